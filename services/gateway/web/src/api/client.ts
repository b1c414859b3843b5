import createClient from "openapi-fetch";
import { useState } from "react";
import useSWR, { mutate, type SWRConfiguration } from "swr";
import type { paths } from "../../schema";

export const api = createClient<paths>();
export const ACCOUNT = ["account"];

export class ApiError extends Error {
  constructor(
    readonly code: string,
    detail: string,
    readonly status = 0,
    readonly maximum?: number,
  ) {
    super(detail);
  }
}

type Reply<Data> = Promise<{ data?: Data; error?: unknown; response: Response }>;

/** The reply's data. Anything else is thrown as an ApiError. */
export async function must<Data>(reply: Reply<Data>): Promise<Data> {
  const { data, error, response } = await reply.catch(() => {
    throw new ApiError("unreachable", "");
  });
  if (response.ok) return data as Data;
  const problem = (error ?? {}) as { code?: string; detail?: string; maximum?: number };
  if (problem.code === "unauthenticated") mutate(ACCOUNT, null, { revalidate: false });
  const code = problem.code ?? (response.status === 413 ? "max_file_bytes" : "unreachable");
  throw new ApiError(code, problem.detail ?? "", response.status, problem.maximum);
}

/** A null key waits. The key must hold whatever the request depends on. */
export function useData<Data>(key: unknown[] | null, request: () => Reply<Data>, options?: SWRConfiguration<Data>) {
  return useSWR<Data, ApiError>(key, () => must(request()), {
    shouldRetryOnError: (error) => ![403, 404, 422].includes(error.status),
    dedupingInterval: 0,
    ...options,
  });
}

/** Runs what a button does, and keeps whether it is under way and why it failed. */
export function useAction() {
  const [state, setState] = useState<{ busy: boolean; error?: Error }>({ busy: false });
  async function run(action: () => Promise<unknown>) {
    setState({ busy: true });
    try {
      await action();
      setState({ busy: false });
    } catch (error) {
      setState({ busy: false, error: error as Error });
    }
  }
  return { ...state, run };
}

/** `crypto.randomUUID` is missing on a school's plain HTTP. */
export function randomId(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** The options of a call whose body is a file's bytes. */
export const bytesOf = (file: File) => ({
  body: "",
  bodySerializer: () => file,
  headers: { "Content-Type": "application/octet-stream" },
});

export function readFile(file: File, query: { language: "en" | "zh"; prompt?: string }) {
  return must(
    api.POST("/api/uploads", {
      params: { query: { name: file.name, ...query } },
      ...bytesOf(file),
    }),
  );
}

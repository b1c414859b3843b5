"""A client of the public API."""

import json
import time
from collections.abc import Iterator, Mapping, Sequence
from typing import Any
from urllib.parse import quote
from uuid import uuid4

import httpx
from bandwise_common.settings import LOOPBACK_HOSTS, SetupError

Json = dict[str, Any]
UNFINISHED = ("pending", "provisional")
RETRY_SECONDS = 60
_IN_A_BATCH = 500


class RefusedError(SetupError):
    def __init__(self, status: int, detail: str) -> None:
        super().__init__(detail)
        self.status = status


def _refusal(response: httpx.Response) -> RefusedError:
    is_problem = response.headers.get("content-type") == "application/problem+json"
    detail = response.json()["detail"] if is_problem else f"{response.url} answered {response.status_code}."
    return RefusedError(response.status_code, detail)


def _events(response: httpx.Response) -> Iterator[Json]:
    """Lines are cut as bytes: a reply may hold characters that Python takes for the end of a line."""
    unread = b""
    for chunk in response.iter_bytes():
        *lines, unread = (unread + chunk).split(b"\n")
        yield from (json.loads(line[5:]) for line in lines if line.startswith(b"data:"))


class Client:
    def __init__(self, url: str, key: str) -> None:
        local = httpx.URL(url).host in LOOPBACK_HOSTS
        self.http = httpx.Client(
            base_url=url, headers={"Authorization": f"Bearer {key}"}, timeout=120, trust_env=not local
        )
        self._has_answered = False

    def call(self, method: str, path: str, body: Mapping[str, Any] | None = None, **query: Any) -> Json:
        """Waits out a busy or restarting gateway. The Idempotency-Key makes the repeats safe."""
        headers, deadline = {"Idempotency-Key": uuid4().hex}, time.monotonic() + RETRY_SECONDS
        while True:
            try:
                response = self.http.request(method, path, json=body, params=query, headers=headers)
            except httpx.TransportError as error:
                if not self._has_answered or time.monotonic() > deadline:
                    raise SetupError(f"The gateway at {self.http.base_url} cannot be reached: {error}") from None
                time.sleep(1)
                continue
            self._has_answered = True
            if response.is_success:
                return response.json() if response.content else {}
            if response.status_code not in (429, 503) or time.monotonic() > deadline:
                raise _refusal(response)
            time.sleep(float(response.headers.get("retry-after", 1)))

    def chat(self, thread: str, message: str, options: Mapping[str, Any] | None = None) -> Iterator[Json]:
        """A turn's AG-UI events. After a break the same request follows the same turn, from RUN_STARTED."""
        said = {"id": uuid4().hex, "role": "user", "content": message.encode(errors="replace").decode()}
        run = {"threadId": thread, "runId": said["id"], "messages": [said], "forwardedProps": options}
        heard_at = time.monotonic()
        while time.monotonic() - heard_at < RETRY_SECONDS:
            try:
                with self.http.stream("POST", "/api/chat", json=run) as response:
                    if response.is_error and response.status_code not in (429, 502, 503):
                        response.read()
                        raise _refusal(response)
                    for event in _events(response) if response.is_success else ():
                        self._has_answered, heard_at = True, time.monotonic()
                        yield event
                        if event["type"] in ("RUN_FINISHED", "RUN_ERROR"):
                            return
            except httpx.TransportError as error:
                if not self._has_answered:
                    raise SetupError(f"The gateway at {self.http.base_url} cannot be reached: {error}") from None
            time.sleep(1)
        raise SetupError(f"The gateway at {self.http.base_url} is busy, or has stopped answering.")

    def stop_chat(self, thread: str) -> None:
        self.call("POST", f"/api/chat/threads/{quote(thread, safe='')}/stop")

    def ended(self, assessment: Json) -> Json:
        while assessment["status"] in UNFINISHED:
            assessment = self.call("GET", f"/api/assessments/{assessment['id']}", wait=30)
        return assessment

    def assess(self, **request: Any) -> Json:
        return self.ended(self.call("POST", "/api/assessments", request, wait=30))

    def assess_each(
        self, requests: Sequence[Mapping[str, Any]], at_a_time: int = _IN_A_BATCH, **shared: Any
    ) -> Iterator[Json | RefusedError]:
        """In order, through the batch lane. An essay that is rejected gives its refusal, and the rest go on."""
        for start in range(0, len(requests), at_a_time):
            batch = self.call("POST", "/api/batches", {"essays": requests[start : start + at_a_time], **shared})
            for item in batch["items"]:
                if item["error"]:
                    yield RefusedError(item["error"]["status"], item["error"]["detail"])
                else:
                    yield self.ended({"id": item["id"], "status": "pending"})

    def assess_many(self, requests: Sequence[Mapping[str, Any]]) -> Iterator[Json]:
        for outcome in self.assess_each(requests):
            if isinstance(outcome, RefusedError):
                raise outcome
            yield outcome

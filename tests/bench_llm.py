"""`make bench`, with an LLM. It lives here because the scripted LLM does."""

import json
import time
from dataclasses import replace
from statistics import median

from scripted_llm import KEY, ScriptedLlm, reading
from support import database, eventually

from benchmarks.essays import full_length
from benchmarks.stacks import Member, client_of, scratch_stack
from benchmarks.timing import milliseconds

CALL_SECONDS = 2
WAITING = 50


def until_provisional(client, essay):
    started = time.perf_counter()
    identity = client.call("POST", "/api/assessments", essay)["id"]
    with client.http.stream("GET", f"/api/assessments/{identity}/events") as events:
        next(line for line in events.iter_lines() if line.startswith("data:") and json.loads(line[5:])["report"])
    return time.perf_counter() - started


def main():
    essays = full_length(11, seed=3)
    with (
        ScriptedLlm() as llm,
        scratch_stack() as plain,
        scratch_stack(llm_base_url=llm.url, llm_model="scripted", llm_api_key=KEY) as stack,
    ):
        client = client_of(stack)
        llm.play(lambda request: replace(reading(request), delay=CALL_SECONDS))
        final = median(milliseconds(Member(stack).assess, **essay) / 1000 for essay in full_length(7, seed=4))
        print(f"With a {CALL_SECONDS} s LLM, the final report takes {final / CALL_SECONDS:.2f} times one call")

        llm.play(lambda request: replace(reading(request), delay=80))
        client.call("POST", "/api/batches", {"essays": full_length(WAITING, seed=5)})
        eventually(lambda: database(stack).assessments.count_documents({"status": "provisional"}) == WAITING)
        pairs = [[until_provisional(Member(each), essay) for each in (plain, stack)] for essay in essays]
        alone, waiting = (median(times) for times in zip(*pairs, strict=True))
        print(f"While {WAITING} essays wait on it, a provisional report takes {waiting * 1000:.0f} ms,", end=" ")
        print(f"{waiting / alone:.2f} times the {alone * 1000:.0f} ms with no LLM")


if __name__ == "__main__":
    main()

"""What an LLM stage adds to marking, with the tests' scripted LLM."""

import json
import time
from dataclasses import replace
from importlib import import_module
from statistics import median

from bandwise_cli.client import Client
from bandwise_cli.launcher.stack import Stack

from benchmarks.essays import full_length
from benchmarks.stacks import Member, client_of, scratch_stack
from benchmarks.timing import milliseconds

CALL_SECONDS = 2
WAITING = 50


def until_provisional(client: Client, essay: dict[str, str]) -> float:
    started = time.perf_counter()
    identity = client.call("POST", "/api/assessments", essay)["id"]
    with client.http.stream("GET", f"/api/assessments/{identity}/events") as events:
        next(line for line in events.iter_lines() if line.startswith("data:") and json.loads(line[5:])["report"])
    return time.perf_counter() - started


def measure(plain: Stack) -> None:
    essays, scripted = full_length(11, seed=3), import_module("scripted_llm")
    with (
        scripted.ScriptedLlm() as llm,
        scratch_stack(llm_base_url=llm.url, llm_model="scripted", llm_api_key=scripted.KEY) as stack,
    ):
        client = client_of(stack)
        llm.play(lambda request: replace(scripted.reading(request), delay=CALL_SECONDS))
        final = median(milliseconds(Member(stack).assess, **essay) / 1000 for essay in full_length(7, seed=4))
        print(f"With a {CALL_SECONDS} s LLM, the final report takes {final / CALL_SECONDS:.2f} times one call")

        llm.play(lambda request: replace(scripted.reading(request), delay=80))
        batch = client.call("POST", "/api/batches", {"essays": full_length(WAITING, seed=5)})
        while (counts := client.call("GET", f"/api/batches/{batch['id']}")["counts"]).get("pending"):
            time.sleep(0.5)
        if counts != {"provisional": WAITING}:
            raise RuntimeError(f"The batch is {counts}.")
        pairs = [[until_provisional(Member(each), essay) for each in (plain, stack)] for essay in essays]
        alone, waiting = (median(times) for times in zip(*pairs, strict=True))
        print(f"While {WAITING} essays wait on it, a provisional report takes {waiting * 1000:.0f} ms,", end=" ")
        print(f"{waiting / alone:.2f} times the {alone * 1000:.0f} ms with no LLM")

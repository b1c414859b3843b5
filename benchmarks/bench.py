"""`make bench`: times through the gateway, each beside its baseline from the same run."""

import random
import time
from statistics import median

from bandwise_cli.client import Client, Json
from bandwise_common.text.segments import count_words

from benchmarks.essays import variations
from benchmarks.stacks import client_of, scratch_stack

BATCH = 500


def timed(client: Client, essay: dict[str, str]) -> tuple[float, Json]:
    started = time.perf_counter()
    assessment = client.assess(**essay)
    return time.perf_counter() - started, assessment


def full_length(count: int, seed: int) -> list[dict[str, str]]:
    return [essay for essay in variations(20 * count, seed) if count_words(essay["essay"]) >= 250][:count]


def _tenfold(essay: dict[str, str], seed: int) -> dict[str, str]:
    """Repeated sentences would be left out, so each copy has a third of its words swapped for others of the essay."""
    rng, words = random.Random(seed), essay["essay"].split(" ")
    plain = [word for word in words if word.isalpha() and word.islower()]
    copies = (
        " ".join(rng.choice(plain) if word in plain and rng.random() < 0.3 else word for word in words)
        for _ in range(10)
    )
    return essay | {"essay": "\n\n".join(copies)}


def main() -> None:
    started = time.perf_counter()
    with scratch_stack() as stack:
        print(f"Start to ready: {time.perf_counter() - started:.1f} s")
        client, essays = client_of(stack), full_length(21, seed=1)
        runs = [timed(client, essay) for essay in essays]
        idle = median(seconds for seconds, _ in runs)
        work = {name: median(found["agents"][name]["ms"] for _, found in runs) for name in runs[0][1]["agents"]}
        floor = max(*work.values(), sum(work.values()) / 2) / 1000
        words = median(found["word_count"] for _, found in runs)
        print(f"A {words}-word essay, POST to report: {idle * 1000:.0f} ms, {idle / floor:.2f} times the floor {work}")

        long = [timed(client, _tenfold(essay, seed)) for seed, essay in enumerate(essays[:5])]
        longer = median(found["word_count"] for _, found in long) / words
        print(f"{longer:.1f} times the words: {median(seconds for seconds, _ in long) / idle:.1f} times the time")

        started = time.perf_counter()
        batch = client.call("POST", "/api/batches", {"essays": variations(BATCH, seed=2)})
        print(f"A batch of {BATCH} is accepted in {time.perf_counter() - started:.1f} s")
        meanwhile = []
        for essay in essays:
            time.sleep(0.7)
            meanwhile.append(timed(client, essay)[0] / idle)
        while (batch := client.call("GET", f"/api/batches/{batch['id']}"))["status"] == "pending":
            time.sleep(1)
        rate = (BATCH + len(essays)) / (time.perf_counter() - started)
        print(f"It ends as {batch['counts']}, at {rate:.1f} essays a second")
        print(
            f"A single essay meanwhile: {median(meanwhile):.2f} times its idle time (the worst: {max(meanwhile):.2f})"
        )


if __name__ == "__main__":
    main()

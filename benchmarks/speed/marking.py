"""An essay's way through the gateway, against the engines' own work and against LangGraph in one process."""

import time
from statistics import fmean, median

from bandwise_cli.client import Client
from bandwise_cli.launcher.stack import Stack
from bandwise_common.partial import Agent
from bandwise_common.text.segments import count_words
from bandwise_gateway.intake.script import prepare

from benchmarks.essays import full_length, tenfold
from benchmarks.peers import engines, engines_graph
from benchmarks.stacks import Member, client_of
from benchmarks.timing import milliseconds

BATCH = 200
Essay = dict[str, str]


def _compute(essays: list[Essay]) -> dict[Agent, int]:
    """Each engine's processor time for an essay, with nothing else running."""
    answers, found = [prepare(essay["essay"], essay["prompt"], None).answer for essay in essays], {}
    for name, engine in engines().items():
        times = []
        for answer in answers:
            started = time.process_time()
            engine(answer)
            times.append(time.process_time() - started)
        found[name] = round(median(times) * 1000)
    return found


def _by_events(client: Client, essay: Essay) -> None:
    client.http.get(f"/api/assessments/{client.call('POST', '/api/assessments', essay)['id']}/events")


def _singles(stack: Stack, essays: list[Essay]) -> float:
    pairs = []
    for essay in essays:
        client, revised = Member(stack), essay | {"essay": essay["essay"].replace(". ", ", on the whole. ", 1)}
        pairs.append((milliseconds(client.assess, **essay), milliseconds(client.assess, **revised)))
    new, revision = (median(times) for times in zip(*pairs, strict=True))
    work, words = _compute(essays), median(count_words(essay["essay"]) for essay in essays)
    floor, both_cores = max(*work.values(), sum(work.values()) / 2), sum(work.values()) / 2
    print(f"A new {words}-word essay, POST to report: {new:.0f} ms; the engines' processor time: {work}")
    print(f"  {new / floor:.2f} times the floor; {new / both_cores:.2f} times half of all the work")
    print(f"  By server-sent events: {median(milliseconds(_by_events, Member(stack), e) for e in essays):.0f} ms")
    print(f"  With one sentence changed: {revision:.0f} ms, {new / revision:.1f} times as fast")
    long = [tenfold(essay, seed) for seed, essay in enumerate(essays[:5])]
    longer = median(count_words(essay["essay"]) for essay in long) / words
    slower = median(milliseconds(Member(stack).assess, **essay) for essay in long) / new
    print(f"  {longer:.1f} times the words: {slower:.1f} times the time")
    return float(new)


def _finish(client: Client, essays: list[Essay]) -> None:
    found = client.call("POST", "/api/batches", {"essays": essays})
    while unfinished := [item for item in found["items"] if item["status"] == "pending"]:
        client.ended(unfinished[-1])
        found = client.call("GET", f"/api/batches/{found['id']}")
    if found["counts"].get("complete") != found["total"]:
        raise RuntimeError(f"The batch ended as {found['counts']}.")


def _batches(client: Client, batch: list[Essay]) -> None:
    """The two take turns, since a machine's speed drifts. LangGraph gets whichever concurrency served it better."""
    graph, states = engines_graph(), [{"request": essay} for essay in batch]
    ours, theirs = [], []
    for at_once in (2, 4):
        ours.append(1000 * len(batch) / milliseconds(_finish, client, batch))
        theirs.append(1000 * len(batch) / milliseconds(graph.batch, states, {"max_concurrency": at_once}))
    print(f"A batch of {len(batch)}: {fmean(ours):.1f} essays a second, {fmean(ours) / max(theirs):.2f} times", end=" ")
    print(f"LangGraph's {max(theirs):.1f} (the rounds: {ours[0]:.1f}, {theirs[0]:.1f}, {ours[1]:.1f}, {theirs[1]:.1f})")


def measure(stack: Stack) -> None:
    client, essays, batch = client_of(stack), full_length(21, seed=1), full_length(BATCH, seed=2)
    idle = _singles(stack, essays)
    _batches(client, batch)

    writers, meanwhile = [Member(stack) for _ in essays], []
    client.call("POST", "/api/batches", {"essays": batch})
    for writer, essay in zip(writers, essays, strict=True):
        time.sleep(0.7)
        meanwhile.append(milliseconds(writer.assess, **essay) / idle)
    print(f"A single essay meanwhile: {median(meanwhile):.2f} times its idle time (the worst: {max(meanwhile):.2f})")

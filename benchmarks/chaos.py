"""`make chaos`: essays are sent at two replicas of each service while everything is killed and paused in turn."""

import argparse
import json
import random
import shutil
import signal
import sys
import time
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

import httpx
from bandwise_cli.launcher.stack import Stack
from bandwise_cli.main import service_names
from bandwise_common.report import CRITERIA
from pymongo import MongoClient

from benchmarks.essays import variations
from benchmarks.stacks import client_of, scratch_stack

DISTINCT_ESSAYS = 60
SETTLE_SECONDS = 600
_BEYOND_ACK_WAIT = 8
_BEYOND_AGENT_TIMEOUT = 18


@dataclass
class Outcome:
    accepted: int
    faults: int
    redeliveries: int
    rerequests: int
    violations: list[str]


def _bands(report: dict[str, Any] | None) -> list[float | None]:
    return [report["overall"], *(report[name]["score"] for name in CRITERIA)] if report else []


def _schedule(rng: random.Random, *, short: bool) -> list[tuple[str, str]]:
    targets = [*service_names(), "nats", "mongod"]
    faults = [(fault, target) for target in targets for fault in ("kill", "pause")]
    if short:
        faults = [("kill", target) for target in ("supervisor", "gateway", "language", "mongod")] + [
            ("pause", "language")
        ]
    rng.shuffle(faults)
    faults.insert(rng.randrange(1, len(faults)), ("wipe", "nats"))
    return faults


def _inflict(stack: Stack, fault: str, target: str, rng: random.Random) -> None:
    child = stack.servers.get(target) or stack.services[rng.choice([target, f"{target}-2"])]
    print(f"  {fault} {child.name}", flush=True)
    if fault == "pause":
        child.send(signal.SIGSTOP)
        time.sleep(_BEYOND_AGENT_TIMEOUT if target in stack.servers else _BEYOND_ACK_WAIT)
        child.send(signal.SIGCONT)
        return
    child.wanted = False
    child.send(signal.SIGKILL)
    if child.process:
        child.process.wait()
    if fault == "wipe":
        shutil.rmtree(stack.folder.path / "nats")
    child.wanted = True


def _send(gateways: list[httpx.Client], number: int, essay: dict[str, str]) -> str:
    """As a careful client would: with the same key, to either gateway, until one accepts it."""
    for attempt in range(300):
        with suppress(httpx.TransportError):
            body, headers = essay | {"reference": str(number)}, {"Idempotency-Key": str(number)}
            response = gateways[(number + attempt) % 2].post("/api/assessments", json=body, headers=headers, timeout=8)
            if response.status_code == 202:
                return str(response.json()["id"])
            if response.status_code not in (429, 503):
                raise RuntimeError(f"essay {number} got {response.status_code}: {response.text}")
        time.sleep(0.5)
    raise RuntimeError(f"essay {number} was never accepted")


def _logged(stack: Stack) -> Iterator[dict[str, Any]]:
    """Counters die with their process, and logs do not."""
    for service in stack.services.values():
        for line in service.log.read_text(errors="replace").splitlines():
            with suppress(ValueError):
                yield json.loads(line)


def _violations(stack: Stack, accepted: list[str], quiet: list[list[float | None]]) -> list[str]:
    with MongoClient[dict[str, Any]](stack.state.mongo_url) as mongo:
        stored, deadline = mongo.bandwise.assessments, time.monotonic() + SETTLE_SECONDS
        while stored.count_documents({"status": {"$ne": "complete"}}) and time.monotonic() < deadline:
            time.sleep(1)
        documents = {document["_id"]: document for document in stored.find({"reference": {"$ne": None}})}
    copies = Counter(document["reference"] for document in documents.values())
    found = []
    for number, identity in enumerate(accepted):
        document = documents.get(identity, {"status": "lost"})
        if document["status"] != "complete" or copies[str(number)] != 1:
            found.append(f"essay {number} is {document['status']}, in {copies[str(number)]} documents")
        elif _bands(document["report"]) != quiet[number % len(quiet)]:
            found.append(f"essay {number} has other bands than in the quiet run")
    return found


def run(essays: int, seed: int, *, short: bool = False) -> Outcome:
    rng, distinct = random.Random(seed), variations(6 if short else DISTINCT_ESSAYS, seed)
    faults = _schedule(rng, short=short)
    with scratch_stack(dict.fromkeys(service_names(), 2)) as stack, ThreadPoolExecutor(4) as senders:
        quiet = [_bands(assessment["report"]) for assessment in client_of(stack).assess_many(distinct)]
        gateways = [client_of(stack, name).http for name in ("gateway", "gateway-2")]
        sending = []
        for turn, (fault, target) in enumerate(faults):
            numbers = range(essays * turn // len(faults), essays * (turn + 1) // len(faults))
            sending += [senders.submit(_send, gateways, number, distinct[number % len(distinct)]) for number in numbers]
            sending[numbers[len(numbers) // 2]].result()  # so that each fault meets work in every state
            _inflict(stack, fault, target, rng)
            time.sleep(rng.uniform(1, 4))
        accepted = [future.result() for future in sending]
        violations, events = _violations(stack, accepted, quiet), list(_logged(stack))
    redeliveries = sum(event.get("delivery", 1) > 1 for event in events)
    rerequests = sum(event.get("event") == "asked again" for event in events)
    violations += [
        f"the run caused no {name}"
        for name, count in (("redelivery", redeliveries), ("re-request", rerequests))
        if not count
    ]
    return Outcome(len(accepted), len(faults), redeliveries, rerequests, violations)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--essays", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    outcome = run(arguments.essays, arguments.seed)
    print(f"{outcome.accepted} essays accepted through {outcome.faults} faults, with seed {arguments.seed}.")
    print(f"Redeliveries: {outcome.redeliveries}. Re-requests: {outcome.rerequests}.")
    print("\n".join(outcome.violations) or "Every essay is complete, in one document, with the bands of the quiet run.")
    return int(bool(outcome.violations))


if __name__ == "__main__":
    sys.exit(main())

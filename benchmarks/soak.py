"""`make soak`: the services' memory after 5,000 essays, against what it was after 1,000."""

import sys

import psutil
from bandwise_cli.launcher.stack import Stack

from benchmarks.essays import variations
from benchmarks.stacks import client_of, scratch_stack

MOST_GROWTH = 0.1
_WORDS = 60  # of each essay; a leak goes with the number of essays and of new words, and long ones only take longer


def _megabytes(stack: Stack) -> dict[str, float]:
    return {
        name: psutil.Process(child.process.pid).memory_info().rss / 1e6
        for name, child in stack.services.items()
        if child.process
    }


def main() -> int:
    essays = [each | {"essay": " ".join(each["essay"].split(" ")[:_WORDS])} for each in variations(5000)]
    with scratch_stack() as stack:
        client, readings = client_of(stack), []
        processes = [child.process for child in stack.services.values()]
        for part in (essays[:1000], essays[1000:]):
            if any(assessment["status"] != "complete" for assessment in client.assess_many(part)):
                sys.exit("An essay was not completed.")
            readings.append(_megabytes(stack))
        if processes != [child.process for child in stack.services.values()]:
            sys.exit("A service restarted, so its memory says nothing.")
    first, last = ({**reading, "all": sum(reading.values())} for reading in readings)
    for name in first:
        print(f"{name:11} {first[name]:5.0f} MB, then {last[name]:5.0f} MB: {last[name] / first[name] - 1:+.1%}")
    return int(any(last[name] > (1 + MOST_GROWTH) * first[name] for name in first))


if __name__ == "__main__":
    sys.exit(main())

"""`make bench`: each module here times one feature, beside its baselines, on a stack of its own."""

import argparse
import importlib
import os
import pkgutil
import sys

from bandwise_cli.commands.serve import ONE_THREAD
from bandwise_cli.launcher.stack import TUNING

from benchmarks import speed
from benchmarks.stacks import scratch_stack


def main() -> None:
    if (tuned := TUNING | ONE_THREAD | dict(os.environ)) != os.environ:  # the baselines run as the services do
        os.execve(sys.executable, sys.orig_argv, tuned)
    features = [module.name for module in pkgutil.iter_modules(speed.__path__) if module.name != "__main__"]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("only", nargs="*", metavar="FEATURE", help=", ".join(features))
    for name in parser.parse_args().only or features:
        print(f"\n{name}", flush=True)
        measure = importlib.import_module(f"benchmarks.speed.{name}").measure
        with scratch_stack(max_requests_per_minute=100_000, max_open_requests_per_minute=100_000) as stack:
            measure(stack)


if __name__ == "__main__":
    main()

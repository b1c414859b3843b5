"""`bandwise serve`. Services are found by entry point, so the command imports none of them."""

import os
from argparse import Namespace
from importlib.metadata import entry_points

from bandwise_common.settings import Settings


def run(arguments: Namespace, _: Settings) -> int:
    # The agents already run side by side; more threads in each would only contend.
    os.environ |= {"OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1", "TOKENIZERS_PARALLELISM": "false"}
    entry_points(group="bandwise.services")[arguments.service].load()()
    return 0

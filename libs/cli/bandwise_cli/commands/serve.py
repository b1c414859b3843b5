"""`bandwise serve`. Services are found by entry point, so the command imports none of them."""

import gc
import os
from argparse import Namespace
from importlib.metadata import entry_points

from bandwise_common.settings import Settings

from bandwise_cli.launcher.folder import DataFolder

# The agents already run side by side; more threads in each would only contend.
ONE_THREAD = {"OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1", "TOKENIZERS_PARALLELISM": "false"}


def run(arguments: Namespace, settings: Settings) -> int:
    os.environ |= ONE_THREAD
    # Tracing that was turned on for another program must not send essays to LangSmith.
    os.environ |= dict.fromkeys(("LANGSMITH_TRACING", "LANGSMITH_TRACING_V2", "LANGCHAIN_TRACING_V2"), "false")
    folder = DataFolder(settings.data_dir)
    if not (settings.nats_url or settings.mongo_url) and (running := folder.running()):
        os.environ |= {"BANDWISE_NATS_URL": running.nats_url or "", "BANDWISE_MONGO_URL": running.mongo_url or ""}
    if arguments.service == "gateway" and not settings.admin_key:
        os.environ["BANDWISE_ADMIN_KEY"] = folder.secret("admin-key")
    gc.disable()  # loading makes many objects and no garbage; the service turns it on again once it has started
    entry_points(group="bandwise.services")[arguments.service].load()()
    return 0

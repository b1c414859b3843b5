"""`bandwise up`."""

import signal
import sys
import time
from argparse import Namespace
from contextlib import suppress
from pathlib import Path

from bandwise_common.settings import Settings

from bandwise_cli.client import Client
from bandwise_cli.commands.link import sign_in_link
from bandwise_cli.display import show
from bandwise_cli.launcher.stack import Stack
from bandwise_cli.main import STOP_SIGNALS

SAMPLE = Path(__file__).parents[1] / "sample"


def _mark_sample(client: Client) -> None:
    essay, prompt = ((SAMPLE / f"{name}.txt").read_text(encoding="utf-8") for name in ("essay", "prompt"))
    assessment = client.assess(essay=essay, prompt=prompt)
    print(f"\n{prompt}\n{essay}")
    show(assessment, "The report on this sample essay")
    client.call("DELETE", f"/api/assessments/{assessment['id']}")  # it is not the user's own work


def _interrupt_once(*_: object) -> None:
    """A second signal, which make passes on after its group got one, would cut the stopping short."""
    for number in STOP_SIGNALS:
        signal.signal(number, lambda *_: None)
    raise KeyboardInterrupt


def run(arguments: Namespace, settings: Settings) -> int:
    for number in STOP_SIGNALS:
        if signal.getsignal(number) is signal.default_int_handler:
            signal.signal(number, _interrupt_once)
    print("Starting NATS, MongoDB and the services ...", file=sys.stderr, flush=True)
    with suppress(KeyboardInterrupt), Stack(settings, dict(arguments.scale)).running() as stack:
        client = Client(stack.state.url or "", stack.state.admin_key or "")
        if arguments.sample:
            _mark_sample(client)
        key = "BANDWISE_ADMIN_KEY" if settings.admin_key else stack.folder.path / "admin-key"
        print(f"Bandwise is ready. The gateway listens on {stack.state.url}")
        print(f"\nOpen this to sign in. It works once, and `bandwise link` prints another.\n  {sign_in_link(client)}\n")
        print(
            f"The admin key is in {key}, and the logs are in {stack.folder.path / 'logs'}. Ctrl-C stops it.", flush=True
        )
        while True:
            time.sleep(3600)
    return 0

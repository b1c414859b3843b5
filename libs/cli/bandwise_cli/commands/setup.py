"""`bandwise setup`."""

from argparse import Namespace

from bandwise_common.settings import Settings

from bandwise_cli import provision


def run(_: Namespace, settings: Settings) -> int:
    provision.everything(settings)
    print(f"The servers and models are in {settings.cache_dir}")
    return 0

"""`bandwise restore`."""

from argparse import Namespace

from bandwise_common.settings import Settings
from bandwise_common.store.archive import restore

from bandwise_cli.commands.backup import transfer


def run(arguments: Namespace, settings: Settings) -> int:
    print(f"Restored {arguments.file} ({transfer(restore, arguments.file, settings)}).")
    return 0

"""`bandwise backup`."""

import asyncio
from argparse import Namespace
from collections import Counter
from collections.abc import Awaitable, Callable
from pathlib import Path

from bandwise_common.settings import Settings, SetupError
from bandwise_common.store.archive import back_up
from bandwise_common.store.connection import Database, connect
from pymongo.errors import PyMongoError

from bandwise_cli.launcher.stack import any_stack


def transfer(move: Callable[[Database, Path], Awaitable[Counter[str]]], path: Path, settings: Settings) -> str:
    """Says what was moved."""

    async def moved(settings: Settings) -> Counter[str]:
        return await move(connect(settings, patient=True), path)

    with any_stack(settings, services=False) as stack:
        try:
            counts = asyncio.run(moved(stack.applied_to(settings)))
        except PyMongoError as error:
            raise SetupError(f"MongoDB failed ({type(error).__name__}). Run `bandwise doctor`.") from None
    return ", ".join(f"{name}: {count}" for name, count in counts.items()) or "nothing"


def run(arguments: Namespace, settings: Settings) -> int:
    if not settings.mongo_url and not (settings.data_dir / "mongodb").exists():
        raise SetupError(f"{settings.data_dir} holds no Bandwise data. Give the folder with --data-dir.")
    if arguments.file.exists():
        raise SetupError(f"{arguments.file} exists. Give a new name, so that no earlier backup is lost.")
    print(f"Wrote {arguments.file} ({transfer(back_up, arguments.file, settings)}).")
    return 0

"""Wires the tutor."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from bandwise_common.agent import run_agent
from bandwise_common.experts.host import hosting
from bandwise_common.experts.kit import Kit
from bandwise_common.llm.reading import Reader
from bandwise_common.service import Checks

from bandwise_tutor.engine import advise
from bandwise_tutor.learning import wiring as learning

READER = Reader(Path(__file__).with_name("prompt.md"), criteria=())


@asynccontextmanager
async def teaching(kit: Kit[None]) -> AsyncIterator[Checks]:
    async with (
        learning.wired(kit) as (own, checks),
        hosting(Path(__file__).with_name("experts"), kit.holding(own)) as experts,
    ):
        yield checks | experts


def serve() -> None:
    run_agent("tutor", lambda: advise, READER, teaching)

"""Wires the knowledge service."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial
from pathlib import Path

from bandwise_common.bus import Bus
from bandwise_common.experts.host import hosting
from bandwise_common.experts.kit import open_kit
from bandwise_common.knowledge.calls import ANSWER, SEARCH, announce_change
from bandwise_common.knowledge.settings import KnowledgeSettings
from bandwise_common.service import probes, run_service
from bandwise_common.settings import Settings
from bandwise_common.store.connection import is_reachable
from starlette.types import ASGIApp

from bandwise_knowledge.answers import Answers
from bandwise_knowledge.embeddings import open_embedder
from bandwise_knowledge.indexer import Indexer
from bandwise_knowledge.mirror import Mirror
from bandwise_knowledge.retriever import Retriever
from bandwise_knowledge.store import Store
from bandwise_knowledge.upkeep import install_course, keeping_up
from bandwise_knowledge.vectors import vector_store


@asynccontextmanager
async def wiring(_: Settings, stopping: asyncio.Event) -> AsyncIterator[ASGIApp]:
    settings = KnowledgeSettings()
    embedder, open_vectors = open_embedder(settings), vector_store(settings)
    async with Bus(settings).connected() as bus:
        kit = await open_kit(settings, bus, stopping)
        store = Store(kit.database, embedder.model)
        mirror = Mirror(store, open_vectors)
        indexer = Indexer(settings, store, embedder, partial(announce_change, bus))
        retriever = Retriever(settings, store, mirror, embedder, kit.llm.client if kit.llm else None)
        answers = Answers(retriever, kit.llm)
        await install_course(store, indexer, mirror)
        async with (
            keeping_up(bus, store, indexer, mirror, server=bool(settings.vector_url)),
            SEARCH.answered(bus, retriever.search),
            ANSWER.answered(bus, answers.to_search),
            hosting(Path(__file__).with_name("experts"), kit.holding(answers)) as checks,
        ):
            yield probes(checks | {"nats": bus.is_connected, "mongodb": lambda: is_reachable(kit.database)})


def serve() -> None:
    run_service("knowledge", wiring)

"""Wires knowledge bases and courses."""

from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass
from functools import partial
from typing import Annotated

from bandwise_common.chat.safety import WordList
from bandwise_common.chat.settings import ChatSettings
from bandwise_common.files.isolated import IsolatedReaders
from bandwise_common.knowledge.calls import announce_change
from bandwise_common.knowledge.settings import KnowledgeSettings
from bandwise_common.store.courses import Courses
from bandwise_common.store.knowledge import Library
from fastapi import Depends, FastAPI, Request

from bandwise_gateway.context import Gateway


@dataclass(frozen=True)
class Knowledge:
    settings: KnowledgeSettings
    library: Library
    courses: Courses
    announce_change: Callable[[], Awaitable[None]]
    readers: IsolatedReaders
    blocked_words: WordList


async def _knowledge(request: Request) -> Knowledge:
    knowledge: Knowledge = request.app.state.knowledge
    return knowledge


Wired = Annotated[Knowledge, Depends(_knowledge)]


@asynccontextmanager
async def wired(gateway: Gateway, app: FastAPI) -> AsyncIterator[None]:
    app.state.knowledge = Knowledge(
        KnowledgeSettings(),
        Library(gateway.database),
        Courses(gateway.database),
        partial(announce_change, gateway.bus),
        gateway.readers,
        WordList.read(ChatSettings().blocked_words_file),
    )
    yield

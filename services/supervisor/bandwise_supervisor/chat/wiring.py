"""Wires the supervisor's part in the chat."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import cached_property, lru_cache

from bandwise_common.background import background_threads
from bandwise_common.bus import TURNS, Bus
from bandwise_common.chat.safety import WordList
from bandwise_common.chat.settings import ChatSettings
from bandwise_common.chat.turn import TurnRef
from bandwise_common.consumer import Consumer
from bandwise_common.encoder import SentenceEncoder
from bandwise_common.experts.kit import voice_for
from bandwise_common.experts.registry import Registry
from bandwise_common.service import Checks, repeat, running
from bandwise_common.store.chat import Turns
from bandwise_common.store.connection import Database

from bandwise_supervisor.chat.conductor import Conductor
from bandwise_supervisor.chat.funnel import Funnel
from bandwise_supervisor.chat.meaning import Encode

SLOTS = 200  # a turn mostly waits
SWEEP_SECONDS = 5
REFIT_SECONDS = 5  # a turn that comes sooner after a change refits the funnel itself


class Funnels:
    """Keeps the funnel fitted to the experts that are running."""

    def __init__(self, registry: Registry, bus: Bus) -> None:
        self._registry, self._bus, self._fitting = registry, bus, asyncio.Lock()
        self._thread = background_threads(1)  # so that the first fit gives way to the services that are starting
        self._funnel: Funnel | None = None

    @cached_property
    def _encode(self) -> Encode:
        return lru_cache(4096)(SentenceEncoder())

    async def current(self) -> Funnel:
        async with self._fitting:
            await self._registry.catch_up(self._bus)
            experts = self._registry.experts()
            if self._funnel is None or experts != self._funnel.experts:
                fitting = self._thread.submit(lambda: Funnel(experts.values(), self._encode))
                self._funnel = await asyncio.wrap_future(fitting)
            return self._funnel


@asynccontextmanager
async def chatting(database: Database, bus: Bus, stopping: asyncio.Event) -> AsyncIterator[Checks]:
    settings, registry = ChatSettings(), Registry()
    funnels, words = Funnels(registry, bus), WordList.read(settings.blocked_words_file)
    conductor = Conductor(settings, bus, Turns(database), registry, funnels.current, voice_for(settings), words)
    turns = Consumer(
        bus, TURNS, "supervisor-turns", "chat.requested.>", TurnRef, conductor.conduct, conductor.give_up, SLOTS
    )
    async with (
        registry.following(bus),
        running(
            turns.run(stopping),
            repeat(conductor.sweep, SWEEP_SECONDS, stopping),
            repeat(funnels.current, REFIT_SECONDS, stopping),
        ),
    ):
        yield {turns.name: turns.is_ready}

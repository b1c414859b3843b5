"""Wires the supervisor."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from bandwise_common.bus import GATHERER, PARTIALS, Bus
from bandwise_common.consumer import Consumer
from bandwise_common.events import PROGRESSED, AgentProgressed, EssayMarked
from bandwise_common.service import probes, repeat, run_service, running
from bandwise_common.settings import Settings
from bandwise_common.store.assessments import Assessments
from bandwise_common.store.connection import is_reachable
from bandwise_common.store.erasures import Erasures
from bandwise_common.store.schema import open_database
from starlette.types import ASGIApp

from bandwise_supervisor.gathering import Silences
from bandwise_supervisor.supervision import TICK_SECONDS, Supervisor


@asynccontextmanager
async def wiring(settings: Settings, stopping: asyncio.Event) -> AsyncIterator[ASGIApp]:
    database, bus, silences = await open_database(settings), Bus(settings), Silences(settings.agent_timeout)
    bus.listen(PROGRESSED, AgentProgressed, lambda event: silences.hear(event.agent))
    supervisor = Supervisor(Assessments(database), bus, silences)
    partials = Consumer(bus, PARTIALS, GATHERER, "essay.marked.>", EssayMarked, supervisor.gather, supervisor.give_up)

    async def can_hear() -> bool:
        reachable = bus.is_connected() and partials.is_ready() and is_reachable(database)
        return reachable and not await partials.waiting()

    async with (
        bus.connected(),
        running(
            partials.run(stopping),
            repeat(lambda: supervisor.tick(can_hear), TICK_SECONDS, stopping),
            repeat(supervisor.sweep, 1, stopping),
            repeat(Erasures(database, bus).repeat_due, 3, stopping),
        ),
    ):
        yield probes(
            {"nats": bus.is_connected, "mongodb": lambda: is_reachable(database), "partials": partials.is_ready}
        )


def serve() -> None:
    run_service("supervisor", wiring)

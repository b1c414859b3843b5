"""Wires the supervisor."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import get_args

from bandwise_common.bus import PARTIALS, Bus
from bandwise_common.consumer import Consumer
from bandwise_common.events import PROGRESSED, AgentProgressed, EssayMarked, Lane, Route, gatherer_name
from bandwise_common.lag import export_lag
from bandwise_common.service import Checks, probes, repeat, run_service, running
from bandwise_common.settings import Settings
from bandwise_common.store.assessments import Assessments
from bandwise_common.store.connection import is_reachable
from bandwise_common.store.erasures import Erasures
from bandwise_common.store.schema import open_database
from starlette.types import ASGIApp

from bandwise_supervisor.chat.wiring import chatting
from bandwise_supervisor.gathering import Silences
from bandwise_supervisor.supervision import TICK_SECONDS, Supervisor


@asynccontextmanager
async def wiring(settings: Settings, stopping: asyncio.Event) -> AsyncIterator[ASGIApp]:
    database, bus, silences = await open_database(settings), Bus(settings), Silences(settings.agent_timeout)
    bus.listen(PROGRESSED, AgentProgressed, lambda event: silences.hear(event.agent))
    supervisor = Supervisor(Assessments(database), bus, silences)
    # A consumer for each lane, so that a single essay's partials do not queue behind a batch's.
    lanes = [
        Consumer(
            bus,
            PARTIALS,
            gatherer_name(lane),
            f"essay.marked.*.*.{lane}.>",
            EssayMarked,
            supervisor.gather,
            lambda subject: supervisor.give_up(Route.of(subject)),
            slots=64 if lane == "batch" else 1,
        )
        for lane in get_args(Lane)
    ]
    checks: Checks = {"nats": bus.is_connected, "mongodb": lambda: is_reachable(database)}
    checks |= {lane.name: lane.is_ready for lane in lanes}

    def is_connected() -> bool:
        return all(passes() for passes in checks.values())

    async def has_unread() -> bool:
        return any([await bus.waiting(PARTIALS, lane.name) for lane in lanes])

    async with (
        bus.connected(),
        chatting(database, bus, stopping) as chat_checks,
        running(
            *(lane.run(stopping) for lane in lanes),
            repeat(lambda: supervisor.tick(is_connected, has_unread), TICK_SECONDS, stopping),
            repeat(supervisor.sweep, 2, stopping),
            repeat(lambda: export_lag(bus), 7, stopping),
            repeat(Erasures(database, bus).repeat_due, 5, stopping),
        ),
    ):
        yield probes(checks | chat_checks)


def serve() -> None:
    run_service("supervisor", wiring)

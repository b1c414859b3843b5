"""Wires the gateway."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager

from bandwise_common.bus import Bus
from bandwise_common.events import UPDATED, AssessmentUpdated
from bandwise_common.files.isolated import IsolatedReaders
from bandwise_common.service import run_service
from bandwise_common.settings import Settings, required
from bandwise_common.store.assessments import Assessments
from bandwise_common.store.connection import is_reachable
from bandwise_common.store.erasures import Erasures
from bandwise_common.store.schema import open_database
from starlette.types import ASGIApp

from bandwise_gateway.accounts.service import Accounts
from bandwise_gateway.api import create_api
from bandwise_gateway.assessments.service import Submissions
from bandwise_gateway.assessments.updates import Updates
from bandwise_gateway.batches.service import Batches
from bandwise_gateway.chat import wiring as chat
from bandwise_gateway.context import Gateway
from bandwise_gateway.dingtalk import wiring as dingtalk
from bandwise_gateway.intake.script import prepare
from bandwise_gateway.knowledge import wiring as knowledge
from bandwise_gateway.learning import wiring as learning
from bandwise_gateway.mcp import wiring as mcp
from bandwise_gateway.throttle import Throttle


@asynccontextmanager
async def wiring(settings: Settings, stopping: asyncio.Event) -> AsyncIterator[ASGIApp]:
    admin_key, bus = required(settings.admin_key, "ADMIN_KEY"), Bus(settings)
    prepare("A first essay ,so that no user waits for the word lists.")
    database = await open_database(settings)
    assessments, throttle = Assessments(database), Throttle(settings, database.name)
    submissions, updates = Submissions(settings, assessments, bus), Updates(assessments, stopping)
    bus.listen(UPDATED, AssessmentUpdated, updates.hear)
    gateway = Gateway(
        settings=settings,
        database=database,
        bus=bus,
        stopping=stopping,
        throttle=throttle,
        accounts=Accounts(database, admin_key, throttle),
        submissions=submissions,
        batches=Batches(settings, database, submissions),
        updates=updates,
        erasures=Erasures(database, bus),
        readers=IsolatedReaders(settings),
    )
    app = create_api(gateway, {"nats": bus.is_connected, "mongodb": lambda: is_reachable(database)})
    async with bus.connected(), AsyncExitStack() as features:
        for feature in (knowledge, chat, learning, mcp, dingtalk):
            await features.enter_async_context(feature.wired(gateway, app))
        yield app


def serve() -> None:
    run_service("gateway", wiring)

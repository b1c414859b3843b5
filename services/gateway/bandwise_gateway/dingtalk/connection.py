"""Keeps this replica's connection in step with the set-up, which an admin may change at any time."""

import asyncio
from contextlib import suppress
from functools import partial
from importlib import import_module

import httpx
from bandwise_common.service import pause
from bandwise_common.telemetry import log
from prometheus_client import Gauge
from pymongo.errors import PyMongoError

from bandwise_gateway.dingtalk.bot import Bot
from bandwise_gateway.dingtalk.schemas import State
from bandwise_gateway.dingtalk.setup import CHECK_SECONDS, Setup, Setups

ENABLED = Gauge("bandwise_dingtalk_enabled", "Whether the DingTalk bot is set up and turned on.")
CONNECTED = Gauge("bandwise_dingtalk_connected", "Whether this gateway holds a connection to DingTalk.")


class Connection:
    def __init__(self, setups: Setups, bot: Bot, http: httpx.AsyncClient) -> None:
        self._setups, self._bot, self._http = setups, bot, http
        self.changed = asyncio.Event()
        self._setup: Setup | None = None
        self._stream: asyncio.Task[None] | None = None
        self._state: State = "connecting"

    def _tell(self, state: State) -> None:
        self._state = state
        self.changed.set()

    async def _connect(self, setup: Setup) -> None:
        try:
            stream = await asyncio.to_thread(import_module, "bandwise_gateway.dingtalk.stream")
        except ImportError:
            self._tell("not_installed")
        else:
            await stream.Stream(setup, self._http, partial(self._bot.accept, setup.settings), self._tell).run()

    async def _disconnect(self) -> None:
        if stream := self._stream:
            self._stream = None
            stream.cancel()
            await asyncio.wait([stream])

    async def _catch_up(self) -> None:
        setup = await self._setups.get()
        setup = setup if setup and setup.settings.enabled else None
        if setup != self._setup:
            await self._disconnect()
            self._setup, self._state = setup, "connecting"
            self._stream = asyncio.create_task(self._connect(setup)) if setup else None
        ENABLED.set(setup is not None)
        CONNECTED.set(self._state == "connected")
        if setup:
            await self._setups.report(setup, self._state)
            await self._bot.resume(setup.settings)

    async def run(self) -> None:
        """Until it is cancelled."""
        try:
            while True:
                self.changed.clear()
                try:
                    await self._catch_up()
                except Exception:
                    log.warning("the DingTalk bot's set-up was not read", exc_info=True)
                await pause(CHECK_SECONDS, self.changed)
        finally:
            await self._disconnect()
            if self._setup:
                with suppress(PyMongoError, TimeoutError):
                    await asyncio.wait_for(self._setups.report(self._setup, None), 1)

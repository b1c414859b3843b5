"""Keeps an expert's manifest in the registry for as long as it runs."""

import asyncio
from typing import Any

from nats.errors import MaxPayloadError

from bandwise_common.bus import BUS_ERRORS
from bandwise_common.experts.discovery import Expert
from bandwise_common.experts.kit import Kit
from bandwise_common.experts.manifest import Intent
from bandwise_common.experts.registry import ANNOUNCE_SECONDS, announce, declare_bucket
from bandwise_common.service import pause, unless
from bandwise_common.telemetry import log

_RETRY_SECONDS = 0.5


class Announcer:
    def __init__(self, expert: Expert, kit: Kit[Any]) -> None:
        self._expert, self._kit = expert, kit
        self._changing_intents: list[Intent] = []
        self.announced = False
        self.asked = asyncio.Event()  # to announce now

    async def run(self) -> None:
        while not self._kit.stopping.is_set():
            self.asked.clear()
            await self._list_intents()
            try:
                await self._announce()
                self.announced = True
            except BUS_ERRORS:
                self.announced = False
            await unless(self._kit.stopping, pause(ANNOUNCE_SECONDS if self.announced else _RETRY_SECONDS, self.asked))

    async def _list_intents(self) -> None:
        """If that fails, the last list stands."""
        try:
            if self._expert.intents:
                self._changing_intents = await asyncio.wait_for(self._expert.intents(self._kit), ANNOUNCE_SECONDS)
        except Exception:
            log.warning("an expert could not list its intents", expert=self._expert.manifest.name, exc_info=True)

    async def _announce(self) -> None:
        bus, manifest = self._kit.bus, self._expert.manifest
        if not self.announced:  # the server may have lost its store
            await declare_bucket(bus, self._kit.settings.nats_replicas)
        try:
            await announce(bus, manifest.model_copy(update={"intents": manifest.intents + self._changing_intents}))
        except MaxPayloadError:
            log.error("an expert has too many intents to announce", expert=manifest.name)
            await announce(bus, manifest)

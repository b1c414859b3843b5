"""The running experts. Each announces its manifest in a bucket that forgets it unless it is announced again."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from typing import NamedTuple

from nats.aio.msg import Msg
from nats.js.errors import NotFoundError
from pydantic import ValidationError

from bandwise_common.bus import BUS_ERRORS, Bus
from bandwise_common.experts.manifest import Manifest
from bandwise_common.service import pause
from bandwise_common.telemetry import log

BUCKET = "experts"
ANNOUNCE_SECONDS, LIFE_SECONDS = 5, 15
_ROLL_CALLS, _ROLL_CALL_SECONDS = 5, 0.5
INTENTS_CHANGED = "experts.changed"
_STREAM, _KEYS = f"KV_{BUCKET}", f"$KV.{BUCKET}."


async def declare_bucket(bus: Bus, replicas: int) -> None:
    try:
        await bus.jetstream.stream_info(_STREAM)
    except NotFoundError:
        await bus.jetstream.create_key_value(bucket=BUCKET, ttl=LIFE_SECONDS, replicas=replicas)


async def announce(bus: Bus, manifest: Manifest) -> None:
    await bus.jetstream.publish(_KEYS + manifest.name, manifest.model_dump_json(exclude_defaults=True).encode())


async def intents_changed(bus: Bus) -> None:
    """Makes every expert list its intents now, and not at its next announcement."""
    if bus.is_connected():
        await bus.client.publish(INTENTS_CHANGED)


async def _announcements(bus: Bus) -> list[bytes]:
    found = []
    with suppress(NotFoundError):
        for key in (await bus.jetstream.stream_info(_STREAM, subjects_filter=">")).state.subjects or ():
            with suppress(NotFoundError):
                found.append((await bus.jetstream.get_last_msg(_STREAM, key)).data or b"")
    return found


async def live_experts(bus: Bus) -> list[Manifest]:
    registry = Registry()
    for body in await _announcements(bus):
        registry.hear(body)
    return list(registry.experts().values())


class _Heard(NamedTuple):
    body: bytes
    manifest: Manifest
    at: float


class Registry:
    """A copy of the bucket, so that routing asks nobody."""

    def __init__(self) -> None:
        self._heard: dict[str, _Heard] = {}  # by name; one that has fallen silent stays, for `catch_up`
        self._caught_up_at: int | None = None
        self._awaited: set[str] = set()
        self._all_back = asyncio.Event()

    def hear(self, body: bytes) -> None:
        unchanged = next((each.manifest for each in self._heard.values() if each.body == body), None)
        try:
            manifest = unchanged or Manifest.model_validate_json(body)
        except ValidationError:
            log.warning("an expert's manifest is not valid")
            return
        self._heard[manifest.name] = _Heard(body, manifest, time.monotonic())
        if self._awaited == {manifest.name}:
            self._all_back.set()
        self._awaited.discard(manifest.name)

    def experts(self) -> dict[str, Manifest]:
        oldest = time.monotonic() - LIFE_SECONDS
        return {name: each.manifest for name, each in sorted(self._heard.items()) if each.at > oldest}

    async def catch_up(self, bus: Bus) -> None:
        """After a start or a reconnection the experts may still be connecting, so those that are known are waited for.

        With none known there is no telling how many will come, and they get the whole time.
        """
        if self._caught_up_at == bus.reconnections or not bus.is_connected():
            return
        self._caught_up_at, self._awaited = bus.reconnections, set(self._heard)
        self._all_back.clear()
        for _ in range(_ROLL_CALLS):
            with suppress(*BUS_ERRORS):
                await intents_changed(bus)
            await pause(_ROLL_CALL_SECONDS, self._all_back)
            if self._all_back.is_set():
                return
        live = self.experts()
        self._heard = {name: each for name, each in self._heard.items() if name in live}

    @asynccontextmanager
    async def following(self, bus: Bus) -> AsyncIterator[None]:
        def hear(message: Msg) -> None:
            self.hear(message.data)

        async with bus.hearing(_KEYS + "*", hear):
            with suppress(TimeoutError):
                for body in await _announcements(bus):
                    self.hear(body)
            yield

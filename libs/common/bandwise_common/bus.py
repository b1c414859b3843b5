"""The connection to NATS, and the streams. It uses only what NATS 2.9 has."""

import asyncio
import json
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from typing import TypeVar

import nats.errors
from faststream.exceptions import IncorrectState
from faststream.nats import NatsBroker
from nats.aio.client import Client
from nats.aio.msg import Msg
from nats.js import JetStreamContext
from nats.js.api import RetentionPolicy, StreamConfig
from nats.js.errors import APIError, NotFoundError
from pydantic import BaseModel

from bandwise_common.events import EssayMarked, EssaySubmitted, Route, gatherer_name
from bandwise_common.settings import Settings, SetupError, required
from bandwise_common.telemetry import log, trace_headers

Event = TypeVar("Event", bound=BaseModel)
BUS_ERRORS = (nats.errors.Error, TimeoutError, ConnectionError, IncorrectState)
REQUEST_SECONDS = 2
_HOUR, _DAY, _MEGABYTE = 3_600, 86_400, 1 << 20

JOBS, PARTIALS, DEAD_LETTERS = "JOBS", "PARTIALS", "DEAD_LETTERS"
TURNS, TASKS, RUNS, ENDINGS = "TURNS", "TASKS", "RUNS", "ENDINGS"
# Whatever a full or expired stream drops is asked for again from MongoDB.
STREAMS = {
    JOBS: ("essay.submitted", RetentionPolicy.WORK_QUEUE, _DAY, 512 * _MEGABYTE),
    PARTIALS: ("essay.marked", RetentionPolicy.WORK_QUEUE, _DAY, 256 * _MEGABYTE),
    TURNS: ("chat.requested", RetentionPolicy.WORK_QUEUE, _HOUR, 16 * _MEGABYTE),
    TASKS: ("chat.tasked", RetentionPolicy.WORK_QUEUE, _HOUR, 64 * _MEGABYTE),
    RUNS: ("chat.logged", RetentionPolicy.LIMITS, _HOUR // 2, 64 * _MEGABYTE),
    ENDINGS: ("chat.ended", RetentionPolicy.LIMITS, _DAY, 16 * _MEGABYTE),
    DEAD_LETTERS: ("dead.*.*", RetentionPolicy.LIMITS, 14 * _DAY, 64 * _MEGABYTE),
}
_CHANGEABLE = ("subjects", "max_age", "max_bytes", "num_replicas")


async def _note_error(error: Exception) -> None:
    log.warning("NATS is not reachable", error=type(error).__name__)


class Bus:
    def __init__(self, settings: Settings, ping_seconds: int = 2) -> None:
        self._broker = NatsBroker(
            required(settings.nats_url, "NATS_URL").split(","),
            logger=None,
            max_reconnect_attempts=-1,
            reconnect_time_wait=1,
            # A node that loses power closes nothing. It must be left well within the agents' timeout.
            ping_interval=ping_seconds,
            max_outstanding_pings=3,
            error_cb=_note_error,
        )
        self._replicas = settings.nats_replicas
        self._declared_at: int | None = None

    @asynccontextmanager
    async def connected(self, seconds: float | None = None) -> AsyncIterator["Bus"]:
        """Waits for the server, by default however long it takes."""
        try:
            self.client: Client = await asyncio.wait_for(self._broker.connect(), seconds)
        except BUS_ERRORS:
            raise SetupError("NATS cannot be reached, or refuses the password. Check BANDWISE_NATS_URL.") from None
        self.jetstream: JetStreamContext = self.client.jetstream(timeout=REQUEST_SECONDS)
        await self._broker.start()
        try:
            yield self
        finally:
            try:
                await asyncio.wait_for(self._broker.stop(), REQUEST_SECONDS)
            except BUS_ERRORS:
                log.warning("NATS was not reachable at shutdown")

    def is_connected(self) -> bool:
        return self.client.is_connected

    @property
    def reconnections(self) -> int:
        return int(self.client.stats["reconnects"])

    async def declare_streams(self, *, again: bool = False) -> None:
        """After a reconnection the server may have lost its store."""
        if not self.is_connected():
            raise ConnectionError
        if again or self._declared_at != self.reconnections:
            reconnections = self.reconnections
            for name, (prefix, retention, age, size) in STREAMS.items():
                config = StreamConfig(name, subjects=[f"{prefix}.>"], retention=retention, max_age=age, max_bytes=size)
                await self._declare(name, config)
            self._declared_at = reconnections

    async def _declare(self, name: str, wanted: StreamConfig) -> None:
        """It never lowers the number of copies, so a command run with the default setting cannot weaken a cluster."""
        try:
            found = (await self.jetstream.stream_info(name)).config
        except NotFoundError:
            await self.jetstream.add_stream(wanted.evolve(num_replicas=self._replicas))
            return
        wanted = wanted.evolve(num_replicas=max(self._replicas, found.num_replicas or 1))
        if any(getattr(found, part) != getattr(wanted, part) for part in _CHANGEABLE):
            await self.jetstream.update_stream(wanted)

    async def store(self, stream: str, subject: str, body: bytes, headers: dict[str, str]) -> None:
        await self.declare_streams()
        try:
            await self._broker.publish(body, subject, headers=headers, stream=stream, timeout=REQUEST_SECONDS)
        except BUS_ERRORS:
            self._declared_at = None
            raise

    async def submit(self, job: EssaySubmitted) -> None:
        headers = {**trace_headers(), "Nats-Msg-Id": f"{job.route.assessment}.{job.route.step}.{job.attempt}"}
        await self.store(JOBS, job.route.subject("submitted"), job.model_dump_json().encode(), headers)

    async def hand_in(self, marked: EssayMarked) -> None:
        await self.store(PARTIALS, marked.route.subject("marked"), marked.model_dump_json().encode(), trace_headers())

    async def waiting(self, stream: str, consumer: str) -> int:
        """How many of a consumer's messages no replica has fetched yet."""
        return (await self.jetstream.consumer_info(stream, consumer)).num_pending or 0

    async def holds(self, stream: str, subject: str) -> bool:
        return await self._newest(stream, subject) is not None

    async def _newest(self, stream: str, subject: str) -> int | None:
        try:
            return (await self.jetstream.get_last_msg(stream, subject)).seq
        except NotFoundError:
            return None

    async def is_queued(self, route: Route) -> bool:
        """Whether the job, or else its result, is still to be delivered. A job leaves only once its result is in."""
        places = (
            (JOBS, route.subject("submitted"), route.consumer),
            (PARTIALS, route.subject("marked"), gatherer_name(route.lane)),
        )
        for stream, subject, consumer in places:
            if (number := await self._newest(stream, subject)) is not None:
                try:
                    floor = (await self.jetstream.consumer_info(stream, consumer)).ack_floor
                except NotFoundError:
                    return True
                if not floor or number > floor.stream_seq:  # else the consumer has passed over it
                    return True
        return False

    async def purge(self, account: str, assessment: str = "*", thread: str = "*") -> None:
        """One message at a time: in NATS 2.9 a purge by subject can make a consumer pass over other accounts' work."""
        await self.declare_streams()
        for name, (prefix, *_) in STREAMS.items():
            # Oldest first: once a subject's newest message has been deleted, 2.9 finds none of its others.
            found = await self.jetstream.stream_info(name, f"{prefix}.*.*.{thread}.{account}.{assessment}")
            for subject in found.state.subjects or ():
                await self._delete_all(name, subject)

    async def _delete_all(self, stream: str, subject: str) -> None:
        while (number := await self._oldest(stream, subject)) is not None:
            try:
                await self.jetstream.delete_msg(stream, number)
            except APIError:
                if await self._oldest(stream, subject) == number:
                    raise  # otherwise it was acknowledged meanwhile

    async def _oldest(self, stream: str, subject: str) -> int | None:
        asked = json.dumps({"seq": 1, "next_by_subj": subject}).encode()
        answer = await self.client.request(f"$JS.API.STREAM.MSG.GET.{stream}", asked, REQUEST_SECONDS)
        if error := (found := json.loads(answer.data)).get("error"):
            with suppress(NotFoundError):
                APIError.from_error(error)
            return None
        return int(found["message"]["seq"])

    async def announce(self, subject: str, event: BaseModel) -> None:
        """A hint, which nobody may depend on."""
        if self.is_connected():
            await self._broker.publish(event, subject)

    def listen(self, subject: str, kind: type[Event], hear: Callable[[Event], None]) -> None:
        """Call it before connecting."""

        @self._broker.subscriber(subject, no_reply=True)
        async def handle(body: dict[str, object]) -> None:
            hear(kind.model_validate(body))

    @asynccontextmanager
    async def hearing(self, subject: str, hear: Callable[[Msg], None]) -> AsyncIterator[None]:
        """Hints for a while, once connected."""

        async def handle(message: Msg) -> None:
            hear(message)

        subscription = await self.client.subscribe(subject, cb=handle)
        try:
            yield
        finally:
            with suppress(*BUS_ERRORS):
                await subscription.unsubscribe()

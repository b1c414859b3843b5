"""The one place that fetches, acknowledges, retries and dead-letters work.

It pulls with nats-py itself, because a FastStream subscriber cannot hold off fetching while another lane has work.
"""

import asyncio
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from nats.aio.msg import Msg
from nats.errors import MaxPayloadError
from nats.js import JetStreamContext
from nats.js.api import AckPolicy, ConsumerConfig
from nats.js.errors import APIError, NotFoundError
from prometheus_client import Counter, Histogram
from pydantic import BaseModel

from bandwise_common.bus import BUS_ERRORS, DEAD_LETTERS, Bus
from bandwise_common.service import GRACE_SECONDS, pause, unless
from bandwise_common.store.connection import is_outage
from bandwise_common.telemetry import SECONDS, exemplar, log, span

Event = TypeVar("Event", bound=BaseModel)
RETRY_DELAYS = (0.5, 1.0, 2.0)
MOST_DELIVERIES = 10  # past this, the message itself is probably what kills the process
ACK_WAIT = 6
POLL_SECONDS = 5
REDECLARE_SECONDS = 30
CAUSE_HEADER = "Bandwise-Cause"

MESSAGES = Counter("bandwise_messages", "Messages handled, by how each ended.", ["consumer", "outcome"])
REDELIVERIES = Counter("bandwise_redeliveries", "Messages that had been delivered before.", ["consumer"])
QUEUE_WAIT = Histogram(
    "bandwise_queue_wait_seconds", "Time from publishing to handling.", ["consumer"], buckets=SECONDS
)
WORK = Histogram("bandwise_work_seconds", "Time spent handling a message.", ["consumer"], buckets=SECONDS)


async def _nothing(*_: object) -> None:
    return


@dataclass
class Consumer(Generic[Event]):
    """A durable consumer, shared by a service's replicas."""

    bus: Bus
    stream: str
    name: str
    subject: str
    kind: type[Event]
    handle: Callable[[Event], Awaitable[None]]
    give_up: Callable[[str], Awaitable[None]] = _nothing  # is given a dead letter's subject
    slots: int = 1
    before_fetch: Callable[[], Awaitable[None]] = _nothing
    poll_seconds: float = POLL_SECONDS  # work arrives at once however long this is

    _subscription: JetStreamContext.PullSubscription | None = None
    _declared: tuple[int, float] | None = None
    _may_be_behind: bool = True
    _in_hand: set[asyncio.Task[None]] = field(default_factory=set)

    def __post_init__(self) -> None:
        for outcome in ("done", "retried", "dead"):
            MESSAGES.labels(self.name, outcome)  # Prometheus sees a first dead letter only as a rise from zero

    def is_ready(self) -> bool:
        return self._declared is not None

    async def has_work(self) -> bool:
        """A free slot takes a message as it comes, so the server is asked only if one has come since it last was."""
        if len(self._in_hand) >= self.slots:
            return True
        self._may_be_behind = self._may_be_behind and bool(await self.bus.waiting(self.stream, self.name))
        return self._may_be_behind

    async def declare(self) -> None:
        await self.bus.declare_streams()
        config = ConsumerConfig(
            durable_name=self.name,
            filter_subject=self.subject,
            ack_policy=AckPolicy.EXPLICIT,
            ack_wait=ACK_WAIT,
            max_ack_pending=-1,  # the replicas' slots bound it; the server's default of 1,000 would bound the replicas
        )
        try:
            await self.bus.jetstream.add_consumer(self.stream, config)  # updates one that exists
        except NotFoundError:
            await self.bus.declare_streams(again=True)
            raise

    async def _subscribed(self) -> JetStreamContext.PullSubscription:
        reconnections, at = self._declared or (-1, 0.0)
        if reconnections != self.bus.reconnections or time.monotonic() - at > REDECLARE_SECONDS:
            declaring = (self.bus.reconnections, time.monotonic())
            await self.declare()
            self._declared = declaring
        self._subscription = self._subscription or await self.bus.jetstream.pull_subscribe_bind(self.name, self.stream)
        return self._subscription

    async def _fetch(self, subscription: JetStreamContext.PullSubscription, stopping: asyncio.Event) -> list[Msg]:
        return await unless(stopping, subscription.fetch(1, self.poll_seconds)) or []

    async def run(self, stopping: asyncio.Event) -> None:
        """Fetches a message only for a free slot, so that none waits without a heartbeat."""
        while not stopping.is_set():
            if len(self._in_hand) >= self.slots:
                await asyncio.wait(self._in_hand, timeout=1, return_when=asyncio.FIRST_COMPLETED)
                continue
            try:
                subscription = await self._subscribed()
                await self.before_fetch()
                for message in await self._fetch(subscription, stopping):
                    self._may_be_behind = True
                    task = asyncio.create_task(self._see_through(message))
                    self._in_hand.add(task)
                    task.add_done_callback(self._in_hand.discard)
            except TimeoutError:
                continue
            except BUS_ERRORS as error:
                if isinstance(error, APIError):
                    log.warning("NATS refused a consumer", consumer=self.name, cause=error.description)
                self._declared = None
                await pause(0.5, stopping)
        if self._subscription:
            with suppress(*BUS_ERRORS):
                await self._subscription.unsubscribe()
        if self._in_hand:
            _, unfinished = await asyncio.wait(self._in_hand, timeout=GRACE_SECONDS - 1)
            for task in unfinished:
                task.cancel()
            await asyncio.gather(*unfinished, return_exceptions=True)

    async def _beat(self, message: Msg) -> None:
        while True:
            await asyncio.sleep(ACK_WAIT / 3)
            with suppress(*BUS_ERRORS):
                await message.in_progress()

    async def _see_through(self, message: Msg) -> None:
        heartbeat = asyncio.create_task(self._beat(message))
        *_, account, assessment = message.subject.split(".")
        try:
            with span(self.name, message.headers, correlation_id=assessment, account=account):
                MESSAGES.labels(self.name, await self._settle(message)).inc()
        except asyncio.CancelledError:
            with suppress(*BUS_ERRORS):
                await message.nak()  # another replica takes it at once
            raise
        except Exception:
            log.warning("a message could not be settled and will be delivered again", exc_info=True)
        finally:
            heartbeat.cancel()

    async def _settle(self, message: Msg) -> str:
        deliveries = message.metadata.num_delivered
        REDELIVERIES.labels(self.name).inc(deliveries > 1)
        QUEUE_WAIT.labels(self.name).observe(max(0, time.time() - message.metadata.timestamp.timestamp()), exemplar())
        cause, started = "too many deliveries", time.perf_counter()
        if deliveries <= MOST_DELIVERIES:
            try:
                await self._outlasting_outages(self.kind.model_validate_json(message.data))
            except Exception as error:
                log.exception("a message failed", consumer=self.name, delivery=deliveries)
                cause = type(error).__name__
                if deliveries <= len(RETRY_DELAYS):
                    await message.nak(RETRY_DELAYS[deliveries - 1])
                    return "retried"
            else:
                await message.ack()
                WORK.labels(self.name).observe(seconds := time.perf_counter() - started, exemplar())
                log.info("handled", consumer=self.name, delivery=deliveries, ms=round(seconds * 1000))
                return "done"
        await self.bus.store(DEAD_LETTERS, f"dead.{message.subject}", message.data, {CAUSE_HEADER: cause})
        with suppress(ValueError):  # a subject that names no assessment
            await self.give_up(message.subject)
        await message.ack()
        log.error("dead letter", consumer=self.name, cause=cause)
        return "dead"

    async def _outlasting_outages(self, event: Event) -> None:
        """That MongoDB or NATS is away is not the message's fault, so it uses up none of its tries."""
        while True:
            try:
                return await self.handle(event)
            except Exception as error:
                if not (is_outage(error) or isinstance(error, BUS_ERRORS)) or isinstance(error, MaxPayloadError):
                    raise
            await asyncio.sleep(1)

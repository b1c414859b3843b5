"""Typed requests between services, for a caller who waits. Work that must outlive a crash goes through a stream."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from typing import Generic, TypeVar

from nats.aio.msg import Msg
from prometheus_client import Histogram
from pydantic import BaseModel

from bandwise_common.bus import BUS_ERRORS, Bus
from bandwise_common.service import GRACE_SECONDS
from bandwise_common.store.connection import SITE, is_outage
from bandwise_common.telemetry import SECONDS, exemplar, log, span, trace_headers

ANSWERED = Histogram("bandwise_call_seconds", "Time to answer another service.", ["call", "outcome"], buckets=SECONDS)
MOST_AT_ONCE = 64  # of one kind of call, in one replica
_REFUSED = "Bandwise-Refused"


class ForAccount(BaseModel):
    account: str


class Refusal(BaseModel):
    status: int  # HTTP's
    code: str
    detail: str
    maximum: int | None = None  # if `code` names a setting that was exceeded


class RefusedError(Exception):
    def __init__(self, status: int, code: str, detail: str, maximum: int | None = None) -> None:
        self.refusal = Refusal(status=status, code=code, detail=detail, maximum=maximum)


Request = TypeVar("Request", bound=BaseModel)
Reply = TypeVar("Reply", bound=BaseModel)


@dataclass(frozen=True)
class Call(Generic[Request, Reply]):
    name: str  # SERVICE.WHAT
    request: type[Request]
    reply: type[Reply]
    seconds: float = 10

    def _unavailable(self, cause: str) -> RefusedError:
        service = self.name.partition(".")[0]
        return RefusedError(503, f"{service}_unavailable", f"The {service} service {cause}.")

    async def ask(self, bus: Bus, request: Request, seconds: float | None = None) -> Reply:
        """Raises RefusedError: with 503 if no replica answers, and at once if none runs."""
        try:
            if not bus.is_connected():
                raise ConnectionError
            account = request.account if isinstance(request, ForAccount) else SITE
            subject, body = f"{self.name}.{account}", request.model_dump_json().encode()
            answer = await bus.client.request(subject, body, seconds or self.seconds, headers=trace_headers() or None)
        except BUS_ERRORS:
            raise self._unavailable("is not answering") from None
        if _REFUSED in (answer.headers or {}):
            raise RefusedError(**dict(Refusal.model_validate_json(answer.data)))
        return self.reply.model_validate_json(answer.data)

    async def _outcome(
        self, message: Msg, handle: Callable[[Request], Awaitable[Reply]], in_hand: int
    ) -> Reply | Refusal:
        try:
            if in_hand > MOST_AT_ONCE:
                raise self._unavailable("is busy")
            return await handle(self.request.model_validate_json(message.data))
        except RefusedError as error:
            return error.refusal
        except Exception as error:
            if is_outage(error):
                return Refusal(status=503, code="database_unavailable", detail="MongoDB cannot be reached.")
            log.exception("a call failed", call=self.name)
            return Refusal(status=500, code="internal_error", detail="Something went wrong. It has been logged.")

    @asynccontextmanager
    async def answered(self, bus: Bus, handle: Callable[[Request], Awaitable[Reply]]) -> AsyncIterator[None]:
        """Each request goes to one replica, and waits for no other request."""
        in_hand: set[asyncio.Task[None]] = set()
        clock = asyncio.get_running_loop().time

        async def answer(message: Msg) -> None:
            with span(self.name, message.headers, account=message.subject.rpartition(".")[2]):
                started, outcome = clock(), await self._outcome(message, handle, len(in_hand))
                code = outcome.code if isinstance(outcome, Refusal) else "done"
                ANSWERED.labels(self.name, code).observe(clock() - started, exemplar())
            headers = {_REFUSED: code} if isinstance(outcome, Refusal) else None
            with suppress(*BUS_ERRORS):
                await bus.client.publish(message.reply, outcome.model_dump_json().encode(), headers=headers)

        async def take(message: Msg) -> None:
            in_hand.add(task := asyncio.create_task(answer(message)))
            task.add_done_callback(in_hand.discard)

        subscription = await bus.client.subscribe(f"{self.name}.*", queue=self.name, cb=take)
        try:
            yield
        finally:
            with suppress(*BUS_ERRORS):
                await subscription.unsubscribe()
            if in_hand:
                _, unfinished = await asyncio.wait(in_hand, timeout=GRACE_SECONDS)
                for task in unfinished:
                    task.cancel()

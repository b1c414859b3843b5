"""What the four marking agents share: two lanes and two stages, each with its consumer."""

import asyncio
import os
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractAsyncContextManager, asynccontextmanager, nullcontext
from functools import partial as bound
from typing import get_args

from starlette.types import ASGIApp

from bandwise_common.answer import Answer
from bandwise_common.background import background_threads
from bandwise_common.bus import JOBS, Bus
from bandwise_common.consumer import REDECLARE_SECONDS, Consumer
from bandwise_common.events import PROGRESSED, AgentProgressed, EssayMarked, EssaySubmitted, Lane, Route, consumer_name
from bandwise_common.experts.kit import Kit, open_kit
from bandwise_common.llm.reading import Reader
from bandwise_common.partial import Agent, Partial, Stage
from bandwise_common.recall import forget_expired, recalling
from bandwise_common.service import Checks, probes, repeat, run_service, running
from bandwise_common.settings import Settings
from bandwise_common.telemetry import log

Engine = Callable[[Answer], Partial]
Beside = Callable[[Kit[None]], AbstractAsyncContextManager[Checks]]
LONGEST_MARKING_SECONDS = 120
_BUSY_SECONDS = 0.03  # of processor time in a second
# It touches every word list, so that no user waits for one to load.
_WARM_UP = Answer(
    text="Cars is cheap. However, they polute. He teached us that many city have problems. " * 3,
    prompt="Why are cars a problem in cities?",
)


class Worker:
    def __init__(
        self, agent: Agent, engine: Engine, bus: Bus, stopping: asyncio.Event, timeout: float, batch_slots: int
    ) -> None:
        self._agent, self._engine, self._bus, self._stopping = agent, engine, bus, stopping
        self._threads = {
            "single": ThreadPoolExecutor(1),
            "batch": background_threads(batch_slots),
        }
        self._llm_follows = False
        single = self._consumer("local", "single", self._mark)
        batch = self._consumer("local", "batch", self._mark)
        single.before_fetch, single.poll_seconds = self._report_progress, min(3, timeout / 5)
        batch.before_fetch = bound(self._after, single)
        batch.slots = batch_slots
        self.consumers = [single, batch]

    def add_llm_stage(self, read: Callable[[EssaySubmitted], Awaitable[Partial | None]], slots: int) -> None:
        async def handle(job: EssaySubmitted) -> None:
            if partial := await read(job):
                await self._bus.hand_in(EssayMarked(route=job.route, partial=partial))

        self._llm_follows = True
        single, batch = self._consumer("llm", "single", handle), self._consumer("llm", "batch", handle)
        single.slots, batch.slots = slots, max(1, slots - max(1, slots // 4))
        batch.before_fetch = bound(self._after, single)
        self.consumers += [single, batch]

    async def declare_llm_stage(self) -> None:
        """With no LLM its consumers stay empty, but an autoscaler that watches them must still find them."""
        if not self._llm_follows:
            for lane in get_args(Lane):
                await self._consumer("llm", lane, self._mark).declare()

    def _consumer(
        self, stage: Stage, lane: Lane, handle: Callable[[EssaySubmitted], Awaitable[None]]
    ) -> Consumer[EssaySubmitted]:
        name, subject = consumer_name(self._agent, stage, lane), f"essay.submitted.{self._agent}.{stage}.{lane}.>"
        return Consumer(self._bus, JOBS, name, subject, EssaySubmitted, handle, self._give_up)

    async def _report_progress(self) -> None:
        """Sent while idle and while computing, so an engine that hangs falls silent."""
        forget_expired()
        await self._bus.announce(PROGRESSED, AgentProgressed(agent=self._agent))

    async def _after(self, single: Consumer[EssaySubmitted]) -> None:
        while not self._stopping.is_set() and await single.has_work():  # noqa: ASYNC110
            await asyncio.sleep(0.05)

    async def _give_up(self, subject: str) -> None:
        await self._bus.hand_in(EssayMarked(route=Route.of(subject), partial=None))

    def _timed(self, job: EssaySubmitted) -> Partial:
        started = time.perf_counter()
        with recalling(job.route.account if job.route.lane == "single" else None):  # a batch holds no revisions
            partial = self._engine(job.answer) if job.answer.markable else Partial()
        partial.ms = round((time.perf_counter() - started) * 1000)
        return partial

    async def _mark(self, job: EssaySubmitted) -> None:
        marking = asyncio.get_running_loop().run_in_executor(self._threads[job.route.lane], self._timed, job)
        deadline, used = time.monotonic() + LONGEST_MARKING_SECONDS, time.process_time()
        while not (await asyncio.wait([marking], timeout=1))[0]:
            if time.monotonic() > deadline:
                log.error("the engine hung; a thread cannot be stopped, so the process ends")
                os._exit(1)
            before, used = used, time.process_time()
            if used - before > _BUSY_SECONDS:  # a long essay, and no deadlock
                await self._report_progress()
        partial = marking.result()
        partial.llm_follows = self._llm_follows and job.answer.markable
        await self._bus.hand_in(EssayMarked(route=job.route, partial=partial))
        if partial.llm_follows:
            route = job.route.model_copy(update={"stage": "llm"})
            await self._bus.submit(job.model_copy(update={"route": route, "local": partial}))


def run_agent(
    agent: Agent, load_engine: Callable[[], Engine], reader: Reader, beside: Beside | None = None, batch_slots: int = 1
) -> None:
    """`beside` is whatever else the agent's process does. `batch_slots` is how many essays it marks at once."""

    @asynccontextmanager
    async def wiring(settings: Settings, stopping: asyncio.Event) -> AsyncIterator[ASGIApp]:
        engine = load_engine()
        engine(_WARM_UP)
        async with Bus(settings).connected() as bus:
            worker = Worker(agent, engine, bus, stopping, settings.agent_timeout, batch_slots)
            kit = await open_kit(settings, bus, stopping) if beside or settings.has_llm else None
            if kit and settings.has_llm:
                from bandwise_common.llm.stage import LlmStage  # imports langchain, which is slow and large

                stage = LlmStage(reader, settings, kit.database, bus)
                worker.add_llm_stage(stage.read, settings.llm_concurrency)
            checks: Checks = {"nats": bus.is_connected} | {each.name: each.is_ready for each in worker.consumers}
            async with (
                beside(kit) if beside and kit else nullcontext(Checks()) as more,
                running(
                    *(consumer.run(stopping) for consumer in worker.consumers),
                    repeat(worker.declare_llm_stage, REDECLARE_SECONDS, stopping),
                ),
            ):
                yield probes(checks | more)

    run_service(agent, wiring)

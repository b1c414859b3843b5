"""Gathers partial reports into stored assessments, skips missing agents, and asks again for lost work."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from datetime import timedelta
from itertools import filterfalse, product
from typing import get_args

from bandwise_common.assessment import UNFINISHED, Assessment, now
from bandwise_common.bus import JOBS, Bus
from bandwise_common.events import UPDATED, AssessmentUpdated, EssayMarked, Lane, Route, Step, consumer_name
from bandwise_common.partial import AGENTS
from bandwise_common.store.assessments import Assessments
from bandwise_common.telemetry import SECONDS, exemplar, log, span
from nats.js.errors import NotFoundError
from prometheus_client import Counter, Histogram

from bandwise_supervisor.bands import shipped_calibration
from bandwise_supervisor.gathering import Silences, advanced

TICK_SECONDS = 1
LONGEST_CHECK_SECONDS = 30
_AT_A_TIME = 100
_BATCH_BEAT_SECONDS = 0.4  # partials that are stored on one beat share their wake-ups and MongoDB's flush
# While batch work is queued, a job that was lost could only join the back, so looking for it may wait this long.
_BEHIND_A_QUEUE = timedelta(minutes=5)

ENDED = Counter("bandwise_assessments_ended", "Assessments that reached an end.", ["status", "lane"])
SKIPPED = Counter("bandwise_agents_skipped", "Steps skipped because their agent was missing.", ["agent"])
ASKED_AGAIN = Counter("bandwise_rerequests", "Jobs asked for again because the bus no longer held them.", ["agent"])
END_TO_END = Histogram(
    "bandwise_assessment_seconds", "Time from submission to the first end.", ["lane"], buckets=SECONDS
)


class Supervisor:
    def __init__(self, assessments: Assessments, bus: Bus, silences: Silences) -> None:
        self._assessments, self._bus, self._silences = assessments, bus, silences
        self._calibration = shipped_calibration()
        self._ticked_at = time.monotonic()
        # Prometheus sees the first event of a kind only as a rise from zero.
        for counter, agent in product((SKIPPED, ASKED_AGAIN), AGENTS):
            counter.labels(agent)
        for status, lane in product(("complete", "partial", "failed"), get_args(Lane)):
            ENDED.labels(status, lane)

    async def gather(self, marked: EssayMarked) -> None:
        route = marked.route
        if route.lane == "batch":
            await asyncio.sleep(-time.monotonic() % _BATCH_BEAT_SECONDS)
        while assessment := await self._assessments.get(route.account, route.assessment):
            if await self._advance(assessment, marked):
                return

    async def give_up(self, route: Route) -> None:
        await self.gather(EssayMarked(route=route, partial=None))

    async def _advance(self, before: Assessment, marked: EssayMarked | None) -> bool:
        """False if another writer came between the read and the write."""
        after = advanced(before, marked, self._silences, now(), self._calibration)
        if after is None:
            return True
        if not await self._assessments.advance(before, after):
            return False
        for step in after.owed:
            SKIPPED.labels(step.agent).inc(str(step) in after.absent and str(step) not in before.absent)
        if before.status in UNFINISHED and after.status not in UNFINISHED:
            ENDED.labels(after.status, after.lane).inc()
            END_TO_END.labels(after.lane).observe((after.updated_at - after.created_at).total_seconds(), exemplar())
            log.info("ended", status=after.status, correlation_id=after.id)
        if after.lane == "single" or after.status != "pending":
            await self._bus.announce(UPDATED, AssessmentUpdated(account=after.account, assessment=after.id))
        return True

    async def tick(self, is_connected: Callable[[], bool], has_unread: Callable[[], Awaitable[bool]]) -> None:
        """Runs the clock, and skips the agents that it shows to be missing."""
        # A longer gap means that this process was held up, and heard nothing meanwhile.
        elapsed, self._ticked_at = min(time.monotonic() - self._ticked_at, 1.5 * TICK_SECONDS), time.monotonic()
        if not is_connected() or (self._silences.any_overdue() and await has_unread()):
            return
        self._silences.pass_time(elapsed)
        for agent in filter(self._silences.is_missing, AGENTS):
            for step in (Step(agent, "local"), Step(agent, "llm")):
                for assessment in await self._assessments.waiting_for(step, _AT_A_TIME):
                    await self._each(assessment, self._skip)

    async def _skip(self, assessment: Assessment) -> None:
        await self._advance(assessment, None)

    async def sweep(self) -> None:
        """MongoDB is the record of what is owed; the bus may have lost any of it."""
        if self._bus.is_connected() and await self._assessments.any_due(moment := now()):
            await self._bus.declare_streams()
            in_batches = moment - _BEHIND_A_QUEUE if await self._batches_are_queued() else moment
            for assessment in await self._assessments.due(moment, in_batches, _AT_A_TIME):
                await self._each(assessment, self._ask_again)

    async def _batches_are_queued(self) -> bool:
        for agent in filterfalse(self._silences.is_missing, AGENTS):
            with suppress(NotFoundError):
                if await self._bus.waiting(JOBS, consumer_name(agent, "local", "batch")):
                    return True
        return False

    async def _each(self, assessment: Assessment, action: Callable[[Assessment], Awaitable[None]]) -> None:
        with span(action.__name__.strip("_"), assessment.trace, correlation_id=assessment.id):
            try:
                await action(assessment)
            except (ValueError, LookupError):  # one assessment that cannot be merged must not hold up the rest
                log.exception("an assessment could not be advanced")

    async def _ask_again(self, assessment: Assessment) -> None:
        present = [step for step in assessment.owed if not self._silences.is_missing(step.agent)]
        jobs = [assessment.job(step, attempt=assessment.checks + 1) for step in present]
        lost = [job for job in jobs if not await self._bus.is_queued(job.route)]
        backoff = timedelta(seconds=min(5 * 2 ** min(assessment.checks, 5), LONGEST_CHECK_SECONDS))
        # The claim fails if a partial was stored meanwhile, so work that has just ended is not taken for lost.
        if await self._assessments.claim_check(assessment, now() + backoff):
            for job in lost:
                await self._bus.submit(job)
                ASKED_AGAIN.labels(job.route.agent).inc()
                log.info("asked again", step=str(job.route.step), attempt=job.attempt)

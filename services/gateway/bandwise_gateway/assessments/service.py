"""Accepts essays: checks them, stores them, and only then publishes them."""

import asyncio
from collections.abc import Mapping, Sequence

from bandwise_common.assessment import Assessment
from bandwise_common.bus import BUS_ERRORS, Bus
from bandwise_common.events import Lane
from bandwise_common.settings import Settings
from bandwise_common.store.assessments import Assessments
from bandwise_common.telemetry import log, span, trace_headers
from prometheus_client import Counter

from bandwise_gateway.assessments.schemas import AssessmentRequest
from bandwise_gateway.fields import digest, new_id
from bandwise_gateway.intake.script import prepare
from bandwise_gateway.problems import ProblemError, not_found, over_limit
from bandwise_gateway.prompts.bank import bank

ACCEPTED = Counter("bandwise_assessments_accepted", "Essays stored for marking.", ["lane"])
_KEPT_AS_GIVEN = {"language", "assignment", "reference", "revises", "prompt_id", "seconds_taken", "test"}


def key_reused() -> ProblemError:
    return ProblemError(422, "idempotency_key_reused", "This Idempotency-Key was already used with another body.")


def _with_bank_prompt(request: AssessmentRequest) -> AssessmentRequest:
    if request.prompt_id is None:
        return request
    if not (prompt := bank().get(request.prompt_id)):
        raise ProblemError(422, "unknown_prompt", "GET /api/prompts has no prompt with this `prompt_id`.")
    return request.model_copy(update={"prompt": prompt.text, "task": prompt.task, "chart": prompt.chart})


class Submissions:
    def __init__(self, settings: Settings, assessments: Assessments, bus: Bus) -> None:
        self._settings, self.assessments, self._bus = settings, assessments, bus

    def check_length(self, essay: str) -> None:
        if len(essay) > (most := self._settings.max_essay_characters):
            raise over_limit(413, "max_essay_characters", most, f"The essay has {len(essay)} characters.")

    async def draft(self, account: str, identity: str, request: AssessmentRequest) -> Assessment:
        """Checks and prepares an essay, and stores nothing."""
        self.check_length(request.essay)
        request_digest, request = digest(request.model_dump_json()), _with_bank_prompt(request)
        has_chart = request.chart or request.chart_image
        if has_chart and request.task not in (None, "task1_academic"):
            raise ProblemError(422, "chart_without_task", "A chart belongs only with the task task1_academic.")
        if request.chart_image and not (self._settings.has_llm and self._settings.llm_vision):
            detail = "No vision model is set up (BANDWISE_LLM_VISION). Send the chart's data as `chart` instead."
            raise ProblemError(422, "no_vision_model", detail)
        earlier = await self.assessments.get(account, request.revises) if request.revises else None
        if request.revises and not earlier:
            raise not_found("assessment to revise")
        task = "task1_academic" if has_chart else request.task
        script = await asyncio.to_thread(prepare, request.essay, request.prompt, task, request.chart)
        if not script.essay:
            raise ProblemError(422, "empty_essay", "The essay is empty.")
        return Assessment(
            id=identity,
            account=account,
            **request.model_dump(include=_KEPT_AS_GIVEN),
            learner=request.learner or (earlier.learner if earlier else None),
            original=request.essay,
            script=script,
            request_digest=request_digest,
            content_digest=digest(script.answer.model_dump_json()),
            trace=trace_headers(),
        )

    async def check_backlog(self, lane: Lane, adding: int) -> None:
        setting = f"max_{lane}_backlog"
        if await self.assessments.unfinished(lane) + adding > (most := getattr(self._settings, setting)):
            raise over_limit(429, setting, most, f"Too many essays are waiting in the {lane} lane.", retry_after=10)

    async def submit(self, account: str, request: AssessmentRequest, idempotency_key: str | None) -> Assessment:
        identity = new_id(account, "assessment", idempotency_key)
        with span("submit", correlation_id=identity, account=account):
            if not (idempotency_key and (earlier := await self.assessments.get(account, identity))):
                assessment = await self.draft(account, identity, request)
                if await self.assessments.unfinished("single", account) >= self._settings.max_singles_in_flight:
                    assessment.lane = "batch"
                await self.check_backlog(assessment.lane, 1)
                if await self.accept([assessment], {identity: request.chart_image} if request.chart_image else {}):
                    return assessment
                earlier = await self.assessments.get(account, identity)
            if not earlier or earlier.request_digest != digest(request.model_dump_json()):
                raise key_reused()
            return earlier

    async def accept(self, assessments: Sequence[Assessment], chart_images: Mapping[str, str]) -> list[Assessment]:
        stored = await self.assessments.insert(assessments, chart_images)
        for assessment in stored:
            ACCEPTED.labels(assessment.lane).inc()
            log.info("accepted", correlation_id=assessment.id, lane=assessment.lane)
        try:
            await asyncio.gather(*(self._bus.submit(item.job(step)) for item in stored for step in item.owed))
        except BUS_ERRORS:
            log.warning("NATS did not take the work; the supervisor's sweep will publish it")
        return stored

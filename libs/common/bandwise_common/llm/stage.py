"""An agent's LLM stage: from a job to a partial report, whatever the LLM does."""

import asyncio
import hashlib
import time
from typing import get_args

from langchain_core.messages import HumanMessage, SystemMessage

from bandwise_common.bus import Bus
from bandwise_common.calls import RefusedError
from bandwise_common.events import EssaySubmitted
from bandwise_common.knowledge.calls import SEARCH
from bandwise_common.knowledge.search import Filters, Format, Passage, Search
from bandwise_common.llm.client import LlmClient, Meter
from bandwise_common.llm.failures import LlmError
from bandwise_common.llm.reading import Reader
from bandwise_common.partial import Partial
from bandwise_common.report import Usage
from bandwise_common.settings import Settings
from bandwise_common.store.assessments import Assessments
from bandwise_common.store.connection import Database
from bandwise_common.telemetry import log

KNOWLEDGE_SECONDS = 2


class LlmStage:
    def __init__(self, reader: Reader, settings: Settings, database: Database, bus: Bus) -> None:
        self._reader, self._settings, self._assessments, self._bus = reader, settings, Assessments(database), bus
        self._client = LlmClient(settings)

    async def _passages(self, topic: str) -> list[Passage]:
        """The school's notes have places of their own, since an admin set them aside for marking."""
        notes = Filters(formats=[kind for kind in get_args(Format) if kind != "lesson"])
        searches = (
            Search(
                query=topic,
                audience="marker",
                filters=filters,
                limit=limit,
                per_document=most,
                only_relevant=False,
                rerank=False,
            )
            for filters, limit, most in ((notes, 3, 3), (Filters(formats=["lesson"]), 2, 1))
        )
        try:
            found = await asyncio.gather(*(SEARCH.ask(self._bus, each, KNOWLEDGE_SECONDS) for each in searches))
        except RefusedError:
            log.warning("the LLM reads without passages: the knowledge service did not answer")
            return []
        return [passage for each in found for passage in each.passages]

    async def read(self, job: EssaySubmitted) -> Partial | None:
        """None if nobody needs the reading any more, so that a deleted essay is sent nowhere."""
        started, route = time.perf_counter(), job.route
        assessment = await self._assessments.get(route.account, route.assessment)
        if assessment is None or assessment.partial(route.step):
            return None
        instructions = self._reader.instructions(job.answer, assessment.language)
        local = job.local or Partial()
        data = self._reader.data(job.answer, local, await self._passages(self._reader.topic(job.answer, local)))
        sees_image = self._reader.sees_chart and self._settings.llm_vision
        image = await self._assessments.chart_image(route.account, route.assessment) if sees_image else None
        asked = (self._settings.llm_base_url, self._settings.llm_model, instructions, data, image)
        cache_key = hashlib.sha256(repr(asked).encode()).hexdigest()

        meter = Meter(Usage())
        partial = await self._assessments.earlier_reading(assessment, route.step, cache_key)
        if partial is None:
            with_image: list[str | dict[str, object]] = [
                {"type": "text", "text": data},
                {"type": "image_url", "image_url": {"url": image}},
            ]
            messages = [SystemMessage(instructions), HumanMessage(with_image if image else data)]
            try:
                reading = await self._client.structured(messages, self._reader.validate, meter)
            except LlmError as error:
                log.warning("the LLM gave no reading", cause=error.cause)
                partial = Partial(llm_failure=error.cause)
            else:
                partial = self._reader.believe(reading, job.answer)
                partial.model, partial.cache_key, partial.saw_image = self._settings.llm_model, cache_key, bool(image)
        partial.usage, partial.ms = meter.usage, round((time.perf_counter() - started) * 1000)
        return partial

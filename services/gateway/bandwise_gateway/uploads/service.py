"""Shows what a file holds, before anything is stored or marked."""

import asyncio
import importlib
from typing import TYPE_CHECKING

from bandwise_common.files.essays import Found
from bandwise_common.files.isolated import IsolatedReaders
from bandwise_common.files.problems import UnreadableError, problem, unreadable
from bandwise_common.messages import Language, render
from bandwise_common.settings import Settings
from pydantic import ValidationError

from bandwise_gateway.assessments.schemas import AssessmentRequest
from bandwise_gateway.intake.script import prepare
from bandwise_gateway.uploads.schemas import UploadedEssay, UploadProblem

if TYPE_CHECKING:
    from bandwise_common.llm.client import LlmClient

_SUBMITTED = {"essay", "prompt", "task", "learner", "reference", "assignment"}


class Uploads:
    def __init__(self, settings: Settings, readers: IsolatedReaders) -> None:
        self._settings, self._readers = settings, readers
        self._llm: LlmClient | None = None

    async def preview(self, name: str, data: bytes, prompt: str | None, language: Language) -> list[UploadedEssay]:
        essays = await self._readers.find_essays(name, data)
        await asyncio.gather(*(self._read_photo(found, found.image) for found in essays if found.image))
        return await asyncio.to_thread(lambda: [self._shown(found, prompt, language) for found in essays])

    async def _read_photo(self, found: Found, image: str) -> None:
        if not (self._settings.has_llm and self._settings.llm_vision):
            found.problem = problem("photo")
            return
        # LangChain takes seconds to import, which a gateway that sees no photo is spared and others must not wait for.
        await asyncio.to_thread(importlib.import_module, "bandwise_gateway.uploads.transcripts")
        from bandwise_common.llm.client import LlmClient

        from bandwise_gateway.uploads.transcripts import transcribe

        self._llm = self._llm or LlmClient(self._settings)
        try:
            found.essay = await transcribe(self._llm, image)
        except UnreadableError as error:
            found.problem = error.notice

    def _word_count(self, found: Found, prompt: str | None) -> int:
        """Raises UnreadableError for whatever a batch would reject."""
        try:
            request = AssessmentRequest.model_validate(found.model_dump(include=_SUBMITTED))
        except ValidationError as error:
            fault = error.errors()[0]
            if most := fault.get("ctx", {}).get("max_length"):
                raise unreadable("field_too_long", field=fault["loc"][0], most=most) from None
            raise unreadable("not_text") from None
        if len(request.essay) > (most := self._settings.max_essay_characters):
            raise unreadable("max_essay_characters", length=len(request.essay), most=most)
        script = prepare(request.essay, request.prompt or prompt, request.task)
        if not script.essay:
            raise unreadable("empty_essay")
        return script.answer.word_count

    def _shown(self, found: Found, prompt: str | None, language: Language) -> UploadedEssay:
        word_count, fault = None, found.problem
        try:
            word_count = None if fault else self._word_count(found, prompt)
        except UnreadableError as error:
            fault = error.notice
        return UploadedEssay(
            **found.model_dump(include={"source", *_SUBMITTED}),
            word_count=word_count,
            transcribed=bool(found.image and found.essay),
            problem=UploadProblem(code=fault.code, message=render(fault.message, language)) if fault else None,
        )

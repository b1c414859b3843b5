"""Answers a question from the knowledge bases, for the chat and for the API alike."""

from collections.abc import Mapping
from contextlib import nullcontext
from typing import TYPE_CHECKING

from bandwise_common.experts import emit
from bandwise_common.experts.task import Task
from bandwise_common.knowledge.search import CitedAnswer, Found, Search
from bandwise_common.llm.failures import LlmError
from bandwise_common.messages import Language

from bandwise_knowledge.composing import cited, composed, nothing_found, quoting
from bandwise_knowledge.retriever import Retriever, without_llm

if TYPE_CHECKING:
    from bandwise_common.experts.voice import Voice

QUOTED = 3
_WORTH_QUOTING = 0.7  # of the best score: no LLM is there to pass over a poor match


def _quoted(found: Found, language: Language) -> CitedAnswer:
    passages = [each for each in found.passages[:QUOTED] if each.score >= found.passages[0].score * _WORTH_QUOTING]
    return CitedAnswer(
        text=quoting(passages, language) if passages else nothing_found(language),
        method="passages" if passages else "nothing_found",
        engine="local",
        citations=passages,
        notes=found.notes,
    )


class Answers:
    def __init__(self, retriever: Retriever, voice: "Voice | None") -> None:
        self._retriever, self._voice = retriever, voice

    async def to_search(self, search: Search) -> CitedAnswer:
        return await self.to_task(Task.outside_a_turn(search.query, search.language), search)

    async def to_task(self, task: Task, search: Search) -> CitedAnswer:
        with emit.step(task.say("knowledge.searching")):
            found = await self._retriever.search(search, to_answer=True)
            if self._voice and not found.passages and not search.expand:
                found = await self._retriever.search(search.model_copy(update={"expand": True}), to_answer=True)
        if not (voice := self._voice) or not found.passages:
            return _quoted(found, task.language)

        async def ask(instructions: str, data: Mapping[str, str], *, last: bool) -> str:
            with nullcontext() if last else emit.emitting(lambda _kind, _text: None):
                return await voice.speak(task, instructions, data)

        try:
            method, text = await composed(
                ask, found.passages, self._retriever.settings.answer_characters, task.language
            )
        except LlmError as error:
            cause = f"llm.{error.cause}"
        else:
            text, citations = cited(text, found.passages)
            if citations:
                return CitedAnswer(text=text, method=method, engine="llm", citations=citations, notes=found.notes)
            if nothing_found(task.language)[:-1] in text:
                text = nothing_found(task.language)
                return CitedAnswer(text=text, method="nothing_found", engine="llm", citations=[], notes=found.notes)
            cause = "knowledge.uncited"
        found.notes.append(without_llm(cause).render(task.language))
        return _quoted(found, task.language)

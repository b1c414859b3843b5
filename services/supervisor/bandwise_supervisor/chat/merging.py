"""Makes one reply of a plan's results."""

import re
from typing import TYPE_CHECKING

from bandwise_common.chat.turn import Planned, Reply, Status, Turn
from bandwise_common.experts import emit
from bandwise_common.experts.task import Citation, Result, Task
from bandwise_common.llm.failures import LlmError

if TYPE_CHECKING:
    from bandwise_common.experts.voice import Voice

_MERGE = """You merge the results of a tutor's experts into one answer to the learner's message, in Markdown.
Keep every fact, and add none. Say nothing twice. Keep citation marks such as [1], links, code and diagrams exactly as
they are. Do not mention the experts."""
_CODE_OR_MARK = re.compile(r"```.*?```|`[^`\n]*`|\[(\d{1,3})\](?!\()", re.DOTALL)


def _renumbered(result: Result, citations: list[Citation]) -> str:
    """Adds the result's citations to the reply's, and points its marks there."""
    citations += [each for each in result.citations if each not in citations]

    def moved(mark: re.Match[str]) -> str:
        if not (mark[1] and 1 <= int(mark[1]) <= len(result.citations)):
            return mark[0]
        return f"[{citations.index(result.citations[int(mark[1]) - 1]) + 1}]"

    return _CODE_OR_MARK.sub(moved, result.text)


def _own(turn: Turn) -> list[Planned]:
    return [task for task in turn.tasks or () if not task.carried]


def status_of(turn: Turn) -> Status:
    if turn.stop:
        return "stopped"
    if not any(task.failure for task in _own(turn)):
        return "complete"
    return "partial" if any(task.result for task in _own(turn)) else "failed"


async def _reworded(texts: list[str], turn: Turn, asked: Task, llm: "Voice") -> str | None:
    try:
        with emit.step(turn.say("chat.step.merging")):
            return await llm.speak(asked, _MERGE, {f"result_{number}": text for number, text in enumerate(texts, 1)})
    except LlmError:
        return None


async def merged(turn: Turn, asked: Task, llm: "Voice | None") -> Reply:
    """With no LLM, or if it fails, the results stand one after another under their experts' names."""
    tasks, citations = _own(turn), list[Citation]()
    results = [task.result for task in tasks if task.result]
    parts = [(task.title, _renumbered(task.result, citations), task.result.verbatim) for task in tasks if task.result]
    parts = [part for part in parts if part[1].strip()]
    free = [text for _, text, verbatim in parts if not verbatim]
    body = await _reworded(free, turn, asked, llm) if llm and len(free) > 1 else None
    if body:
        parts = [part for part in parts if part[2]]
    sections = [f"### {title}\n\n{text}" if body or len(parts) > 1 else text for title, text, _ in parts]
    failures = [
        turn.say("chat.expert_failed", expert=task.title, cause=task.failure.rstrip(".。"))
        for task in tasks
        if task.failure
    ]
    question = "" if turn.stop else "\n\n".join(result.confirm.question for result in results if result.confirm)
    text = "\n\n".join(filter(None, [body, *sections, *failures]))
    if question and question not in text:
        text = f"{text}\n\n{question}".lstrip()
    thoughts = [*(task.thinking for task in tasks), emit.current().thought if turn.think else ""]
    notes = [turn.say("chat.filtered")] if turn.filtered else []
    notes += [*turn.notes, *(note for result in results for note in result.notes)]
    return Reply(
        text=turn.opening + text,
        thinking="\n\n".join(filter(None, thoughts)),
        citations=citations,
        links=list({link.url: link for result in results for link in result.links}.values()),
        notes=list(dict.fromkeys(notes)),
        engine="llm" if body or any(result.engine == "llm" for result in results) else "local",
        question=question or None,
    )

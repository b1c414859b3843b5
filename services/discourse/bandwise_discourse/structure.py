"""Paragraphs and their roles."""

from typing import Literal

from bandwise_common.messages import quoted
from bandwise_common.partial import Partial
from bandwise_common.report import COHERENCE, TASK, Paragraph
from bandwise_common.text.cues import OVERVIEW
from bandwise_common.text.segments import BULLET, Span, count_words, joined

from bandwise_discourse.coverage import concludes
from bandwise_discourse.meaning import Essay

Role = Literal["introduction", "overview", "body", "conclusion", "greeting", "closing"]
_SHORTEST_BLOCK = 100


def _role(essay: Essay, paragraph: list[Span]) -> Role:
    if paragraph[0].start < essay.sentences[0].start:
        return "greeting"
    if paragraph[0].start > essay.sentences[-1].start:
        return "closing"
    if paragraph == essay.paragraphs[0] and len(essay.paragraphs) > 1:
        return "introduction"
    if essay.answer.task == "task1_academic":
        return "overview" if OVERVIEW.match(paragraph[0].text) else "body"
    return "conclusion" if paragraph == essay.paragraphs[-1] and concludes(essay) else "body"


def _judge_format(essay: Essay, partial: Partial) -> None:
    """A short list inside prose is not notes."""
    lines = [joined(paragraph) for paragraph in essay.paragraphs]
    noted = [line for line in lines if BULLET.match(line) or (count_words(line) < 10 and line[-1] not in '.!?"')]
    if len(noted) >= 4 and sum(map(count_words, noted)) > 0.5 * essay.answer.word_count:
        partial.cap(TASK, 4, partial.warn("note_form", count=len(noted), quote=quoted(noted[0])))


def judge_structure(essay: Essay, partial: Partial) -> float:
    """Returns its effect on Coherence, in bands."""
    partial.paragraphs = [
        Paragraph(start=paragraph[0].start, end=paragraph[-1].end, role=_role(essay, paragraph))
        for paragraph in essay.answer.paragraphs
    ]
    _judge_format(essay, partial)
    sizes = [count_words(joined(paragraph)) for paragraph in essay.paragraphs]
    count, longest = len(sizes), essay.paragraphs[sizes.index(max(sizes))]
    if count == 1 and sizes[0] >= _SHORTEST_BLOCK:
        cause = partial.warn("single_block", words=sizes[0])
        if essay.answer.task == "task2":
            partial.cap(COHERENCE, 5, cause)
    if count == 1 or max(sizes) > max(170, 0.7 * sum(sizes)):
        partial.reason(COHERENCE, 0.85, "long_paragraph", words=max(sizes), quote=quoted(longest[0].text))
        if len(longest) > 3:
            partial.suggest(COHERENCE, 0.9, "split_paragraph", quote=quoted(longest[len(longest) // 2].text))
        return -0.8
    lone = [paragraph[0] for paragraph in essay.paragraphs[1:-1] if len(paragraph) == 1]
    if len(lone) >= 3 and len(lone) >= count / 2:
        partial.reason(COHERENCE, 0.8, "lone_sentences", count=len(lone), quote=quoted(lone[0].text))
        return -0.6
    partial.reason(COHERENCE, 0.4, "paragraphs", count=count, sizes=[str(size) for size in sizes[:8]])
    return 0.2 if count >= (4 if essay.answer.task == "task2" else 3) else -0.2

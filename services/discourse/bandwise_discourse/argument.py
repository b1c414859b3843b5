"""Task Response in Task 2: the parts of the question, the position, and support for claims."""

from bandwise_common.messages import Message, quoted, say
from bandwise_common.partial import Partial
from bandwise_common.report import TASK, Question, QuestionPart, notice
from bandwise_common.text.cues import EXAMPLE, POSITION, REASON, unsupported_claims
from bandwise_common.text.question import Asked, Part, read_question
from bandwise_common.text.segments import count_words, joined

from bandwise_discourse.coverage import Covered, body_paragraphs, concludes, cover
from bandwise_discourse.meaning import Essay

_MOST_CLAIMS_MARKED = 3


def _name(part: Part) -> Message:
    return say(f"part.{part.kind}", text=quoted(part.text))


def _judge_part(covered: Covered, partial: Partial, essay: Essay, *, only_part: bool) -> None:
    name, stance = _name(covered.part), covered.part.kind == "opinion"
    if covered.coverage == "developed":
        return
    if covered.sentence:
        # A position may rightly be stated once and left to the body to support.
        partial.deduct(TASK, 0 if stance and (only_part or not covered.part.text) else 0.75)
        partial.reason(TASK, 0.9, "part_mentioned", part=name, quote=quoted(covered.sentence.text))
        partial.suggest(TASK, 0.55 if stance else 0.9, "develop_part", part=name, quote=quoted(covered.sentence.text))
    elif stance:
        partial.deduct(TASK, 0.5)
        partial.reason(TASK, 0.9, "no_position", quote=quoted(essay.sentences[-1].text))
        partial.suggest(TASK, 0.85, "state_position", quote=quoted(essay.paragraphs[0][-1].text))
    else:
        partial.deduct(TASK, 1)
        partial.cap(TASK, 5, partial.warn("part_missing", part=name))
        partial.suggest(TASK, 1, "add_part", part=name, quote=quoted(essay.paragraphs[-1][0].text))


def _judge_parts(essay: Essay, partial: Partial) -> None:
    asked = read_question(essay.answer.prompt) if essay.answer.prompt else Asked("opinion", [Part("opinion")])
    found = cover(essay, asked)
    if essay.answer.prompt:
        parts = [
            QuestionPart(name=_name(item.part), coverage=item.coverage, quote=item.sentence and item.sentence.text)
            for item in found
        ]
        partial.question = Question(type=asked.type, name=say(f"question.{asked.type}"), parts=parts)
        for item in found:
            _judge_part(item, partial, essay, only_part=len(found) == 1)
        if len(found) > 1 and all(item.coverage == "developed" for item in found):
            partial.reason(TASK, 0.6, "parts_developed", parts=[_name(item.part) for item in found])


def judge_argument(essay: Essay, partial: Partial, *, on_topic: bool) -> float:
    """Returns its effect on Task Response, in bands."""
    partial.not_judged.append(notice("logic"))
    if on_topic:
        _judge_parts(essay, partial)
    stated = [sentence for sentence in essay.sentences if POSITION.search(sentence.text)]
    if stated:
        partial.reason(TASK, 0.5, "position", quote=quoted(stated[0].text))
    body = body_paragraphs(essay)
    bare = [claim for paragraph in body for claim in unsupported_claims(paragraph)]
    for claim in bare[:_MOST_CLAIMS_MARKED]:
        partial.mark(claim, "advice", "unsupported_claim", TASK, say("advice.unsupported_claim"))
    if bare:
        partial.reason(TASK, 0.7, "unsupported", count=len(bare), quote=quoted(bare[0].text))
    examples = [sentence for paragraph in body for sentence in paragraph if EXAMPLE.search(sentence.text)]
    reasoned = sum(bool(REASON.search(sentence.text)) for paragraph in body for sentence in paragraph)
    if examples:
        partial.reason(TASK, 0.45, "example", quote=quoted(examples[0].text))
    else:
        partial.reason(TASK, 0.65, "no_example", quote=quoted(body[0][0].text))
    if len(essay.paragraphs) > 2 and not concludes(essay):
        partial.reason(TASK, 0.7, "no_conclusion", quote=quoted(essay.sentences[-1].text))
    depth = sum(count_words(joined(paragraph)) for paragraph in body) / max(2, len(body))
    return (
        0.3 * bool(stated)
        + 0.4 * concludes(essay)
        + 0.15 * min(len(examples), 2)
        + 0.08 * min(reasoned, 5)
        - 0.15 * min(len(bare), 3)
        + min(max((depth - 85) / 60, -0.7), 0.4)
        - 0.8
    )

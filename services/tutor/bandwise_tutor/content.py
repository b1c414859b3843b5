"""Advice on what the answer says: support, examples, comparisons and its ending."""

import re

from bandwise_common.answer import Answer
from bandwise_common.messages import quoted
from bandwise_common.partial import Partial
from bandwise_common.report import TASK
from bandwise_common.text.cues import COMPARISON, CONCLUSION, CONTRAST, EXAMPLE, POSITION, unsupported_claims
from bandwise_common.text.segments import Span, count_words, joined

from bandwise_tutor.sentences import ending, is_courtesy

_NAME = re.compile(r"(?<=[a-z] )(?!Internet|English|Earth|TV|AI)[A-Z][A-Za-z]{2,}")


def _size(paragraph: list[Span]) -> int:
    return sum(count_words(sentence.text) for sentence in paragraph)


def _is_concrete(sentence: Span) -> bool:
    return bool(EXAMPLE.search(sentence.text) or _NAME.search(sentence.text))


def _advise_on_essay(answer: Answer, body: list[list[Span]], partial: Partial) -> None:
    if claims := [claim for paragraph in body for claim in unsupported_claims(paragraph)]:
        gain = min(0.8, 0.5 + 0.1 * len(claims))
        partial.suggest(TASK, gain, "support_claim", quote=quoted(claims[0].text), start=ending(claims[0]))
    if bare := [paragraph for paragraph in body if not any(map(_is_concrete, paragraph))]:
        partial.suggest(TASK, 0.3 + 0.3 * len(bare) / len(body), "add_example", quote=quoted(bare[0][0].text))
    last = joined(answer.paragraphs[-1])
    if not (CONCLUSION.search(last) or POSITION.search(last)) and _size(answer.paragraphs[-1]) > 55:
        partial.suggest(TASK, 0.7, "add_conclusion", quote=quoted(answer.sentences[-1].text))
    stance = next((sentence for sentence in answer.sentences if POSITION.search(sentence.text)), body[0][0])
    gain = 0.15 if CONTRAST.search(answer.text) else 0.4
    partial.suggest(TASK, gain, "answer_objection", quote=quoted(stance.text))


def _advise_on_report(body: list[list[Span]], partial: Partial) -> None:
    sentences = [sentence for paragraph in body for sentence in paragraph]
    alone = [s for s in sentences if "%" in s.text and not COMPARISON.search(s.text)]
    if alone:
        gain = 0.25 + 0.5 * len(alone) / len(sentences)
        partial.suggest(TASK, gain, "compare", quote=quoted(alone[0].text), start=ending(alone[0]))
    else:
        partial.suggest(TASK, 0.15, "group_details", quote=quoted(sentences[-1].text))


def advise_on_content(answer: Answer, partial: Partial) -> None:
    prose = [each for each in answer.prose if _size(each) > 6 and not all(map(is_courtesy, each))] or answer.prose
    body = prose[1 : -1 if answer.task == "task2" else None] or prose
    thinnest = min(body, key=_size)
    said = [sentence for sentence in thinnest if not is_courtesy(sentence)] or thinnest
    if (lacking := answer.minimum_words - answer.word_count) > 0:
        gain = min(1.0, 0.45 + 2 * lacking / answer.minimum_words)
        code = "lengthen_report" if answer.task == "task1_academic" else "lengthen"
        partial.suggest(TASK, gain, code, lacking=lacking, quote=quoted(said[-1].text))
    if answer.task == "task2":
        _advise_on_essay(answer, body, partial)
    elif answer.task == "task1_academic":
        _advise_on_report(body, partial)
    else:
        partial.suggest(TASK, 0.3, "add_detail", quote=quoted(said[0].text), start=ending(said[0]))

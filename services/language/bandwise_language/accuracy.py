"""What an answer's errors add up to."""

from collections import Counter
from statistics import fmean
from typing import Any

import numpy as np
from bandwise_common.answer import Answer
from bandwise_common.messages import Message, quoted, say
from bandwise_common.partial import Partial
from bandwise_common.report import GRAMMAR, LEXIS, UNNAMED_ERROR, Criterion

from bandwise_language.edits import LEXICAL, Correction
from bandwise_language.sentence import Sentence

MOST_HIGHLIGHTS = 800  # more could make a partial too large for the bus
# Where the rest of an answer is right, a word that the tagger doubts and cannot mend is often right too.
_FEWEST_ERRORS_TO_TRUST_A_DOUBT = 2
_MECHANICS = frozenset({"punctuation", "capital", "run_on"})
Found = tuple[Sentence, Correction]


def criterion_of(category: str) -> Criterion:
    return LEXIS if category in LEXICAL else GRAMMAR


def _excerpt(sentence: Sentence, correction: Correction, reach: int) -> tuple[str, str]:
    """The error with `reach` words on each side, as written and as corrected."""
    text, span = sentence.span.text, correction.span
    before, after = text[: span.start - sentence.span.start], text[span.end - sentence.span.start :]
    before = " ".join(before.split(" ")[-reach - before.endswith(" ") :]) if reach else ""
    after = " ".join(after.split(" ")[: reach + after.startswith(" ")]) if reach else ""
    return before + span.text + after, before + (correction.replacement or "") + after


def _change(found: Found) -> Message | str:
    wrong, right = _excerpt(*found, reach=0 if found[1].category == "spelling" else 2)
    return quoted(wrong) if found[1].replacement is None else say("change", wrong=quoted(wrong), right=quoted(right))


def _advise(errors: list[Found], partial: Partial, words: int) -> None:
    fixable = [found for found in errors if found[1].replacement is not None]
    for category, count in Counter(correction.category for _, correction in fixable).most_common(2):
        example = next(found for found in fixable if found[1].category == category)
        wrong, right = _excerpt(*example, reach=5)
        gain = min(0.95, (0.3 + 100 * count / words * 0.3) * (0.7 if category in _MECHANICS else 1))
        if len(fixable) == 1:  # a lone slip is no habit, and in clean writing it may be a false alarm
            gain /= 3
        details: dict[str, Any] = {"kind": say(f"category.{category}"), "count": count, "rule": example[1].message}
        details |= {"wrong": quoted(wrong), "right": quoted(right)}
        partial.suggest(criterion_of(category), gain, "fix_errors", topic=category, **details)


def _features(answer: Answer, sentences: list[Sentence], corrections: list[list[Correction]]) -> dict[str, float]:
    errors = [item for found in corrections for item in found]
    lexical = sum(item.category in LEXICAL for item in errors)
    mechanical = sum(item.category in _MECHANICS for item in errors)
    doubts = np.concatenate([sentence.tagging.doubts for sentence in sentences])
    misspelt = sum(len(sentence.respellings) for sentence in sentences)
    # Square roots, because the first few errors tell more than the next few.
    return {
        "spelling_errors": (misspelt / answer.word_count) ** 0.5,
        "grammar_errors": ((len(errors) - mechanical - min(misspelt, lexical)) / answer.word_count) ** 0.5,
        "punctuation_errors": (mechanical / answer.word_count) ** 0.5,
        "doubt": float(doubts.mean()) ** 0.5,
        "unknown_fixes": fmean(float(sentence.tagging.words[:, 1].mean()) for sentence in sentences) ** 0.5,
        "faultless_sentences": fmean(not found for found in corrections),
    }


def judge_accuracy(
    answer: Answer, sentences: list[Sentence], corrections: list[list[Correction]], partial: Partial
) -> None:
    partial.features |= _features(answer, sentences, corrections)
    errors = [(sentence, item) for sentence, found in zip(sentences, corrections, strict=True) for item in found]
    doubted = [item for _, item in errors if item.category == UNNAMED_ERROR]
    if len(errors) - len(doubted) < _FEWEST_ERRORS_TO_TRUST_A_DOUBT:
        errors = [found for found in errors if found[1].category != UNNAMED_ERROR]
        for item in doubted[:MOST_HIGHLIGHTS]:
            partial.mark(item.span, "advice", item.category, LEXIS, say("advice.wording", word=quoted(item.span.text)))
    for _, item in errors[:MOST_HIGHLIGHTS]:
        partial.mark(item.span, "error", item.category, criterion_of(item.category), item.message, item.replacement)
    lexical = [found for found in errors if found[1].category in LEXICAL]
    grammatical = [found for found in errors if found[1].category not in LEXICAL]
    clean = sum(all(item.category in LEXICAL for item in found) for found in corrections)
    partial.reason(GRAMMAR, 0.65, "faultless", count=clean, sentences=len(sentences))
    for criterion, found in ((GRAMMAR, grammatical), (LEXIS, lexical)):
        if found:
            kinds = Counter(item.category for _, item in found).most_common(3)
            examples = [_change(next(pair for pair in found if pair[1].category == kind)) for kind, _ in kinds[:2]]
            named = [say("times", item=say(f"category.{kind}"), count=count) for kind, count in kinds]
            weight = min(0.95, 0.6 + 8 * len(found) / answer.word_count)
            partial.reason(criterion, weight, "errors", count=len(found), kinds=named, examples=examples)
    if not lexical:
        partial.reason(LEXIS, 0.45, "well_spelt", words=answer.word_count)
    _advise(errors, partial, answer.word_count)

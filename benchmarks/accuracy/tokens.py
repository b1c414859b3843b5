"""Carries corrections of running text over to a corpus's own tokens."""

import re
from collections.abc import Iterable, Sequence
from itertools import accumulate

from bandwise_common.answer import Answer
from bandwise_language.edits import Correction
from bandwise_language.pieces import spaced

Change = tuple[int, int, str | None]  # offsets in the text, and the replacement


def as_answer(tokens: Sequence[str]) -> Answer:
    return Answer(text="".join(spaced(tokens)))


def as_changes(corrections: Iterable[Correction]) -> list[Change]:
    return [(found.span.start, found.span.end, found.replacement) for found in corrections]


def _touched(tokens: Sequence[str], start: int, end: int) -> list[int]:
    ends = accumulate(map(len, spaced(tokens)))
    return [
        at
        for at, (token, stop) in enumerate(zip(tokens, ends, strict=True))
        if stop - len(token) < end and start < stop
    ]


def flagged(tokens: Sequence[str], changes: Iterable[Change]) -> set[int]:
    """Every token that a highlight covers."""
    return {index for start, end, _ in changes for index in _touched(tokens, start, end)}


def corrected(tokens: Sequence[str], changes: Iterable[Change]) -> list[str]:
    text, ends, result = "".join(spaced(tokens)), list(accumulate(map(len, spaced(tokens)))), list(tokens)
    free = len(tokens)
    for start, end, replacement in sorted(changes, key=lambda change: -change[0]):
        touched = _touched(tokens, start, end)
        if replacement is not None and touched and touched[-1] < free:
            first, last = touched[0], touched[-1]
            rewritten = text[ends[first] - len(tokens[first]) : start] + replacement + text[end : ends[last]]
            result[first : last + 1] = re.findall(r"\w+?(?=n't)|n't|'\w+|\d[\d.,]*\d|\w+|\S", rewritten)
            free = first
    return result

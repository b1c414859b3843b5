"""Decides, for each line break, whether it ends a paragraph or only wraps a line."""

import re
from itertools import pairwise
from statistics import median
from typing import NamedTuple

from bandwise_common.lexicon import is_word
from bandwise_common.text.segments import BULLET, CLOSING, GREETING

_ENDS_SENTENCE = re.compile(r"[.!?:。！？][\"')]*$")
_HOLDS_TWO_SENTENCES = re.compile(r"[a-z][.!?] +[A-Z]")
_CANNOT_END = re.compile(r"(?:,|\b(?:the|a|an|of|and|or|in|to|with|for|by|from|that|than|as|at|is|are|was))$")
_OPENS_PARAGRAPH = re.compile(
    r"In conclusion|To conclude|To sum up|In summary|On the (?:one|other) hand|Overall|To begin with|First of all"
    r"|To summari[sz]e|All in all|Regarding|With regard|Turning to|Moving on|As for|In terms of|Looking at"
)
_NARROWEST_WRAP, _WIDEST_WRAP = 25, 200


class _Line(NamedTuple):
    text: str
    indent: int
    after_blank: bool

    @property
    def width(self) -> int:
        return self.indent + len(self.text)


class _Layout:
    """What the text as a whole shows about how it was typed."""

    def __init__(self, lines: list[_Line]) -> None:
        breaks = list(pairwise(lines))
        self.spaced_out = sum(below.after_blank for _, below in breaks) > 0.8 * len(breaks)
        cut = [
            (above, below)
            for above, below in breaks
            if not _ENDS_SENTENCE.search(above.text)
            and below.text[0].islower()
            and _NARROWEST_WRAP <= above.width <= _WIDEST_WRAP
        ]
        self.wrapped = len(cut) >= max(1, 0.25 * len(breaks))
        self.width = max((above.width for above, _ in cut), default=0)
        # In a proportional font, full lines differ in their number of characters.
        if self.wrapped and not all(self.is_full(above, below) for above, below in cut):
            self.width = int(0.93 * median(self._with_next_word(above, below) for above, below in cut))
        starts = (below.after_blank or below.indent > above.indent for above, below in breaks)
        self.marks_paragraphs = sum(starts) >= 2 and not self.spaced_out
        self.sentence_a_line = self.marks_paragraphs and not any(_HOLDS_TWO_SENTENCES.search(x.text) for x in lines)

    @staticmethod
    def _with_next_word(above: _Line, below: _Line) -> int:
        return above.width + 1 + len(below.text.split(" ", 1)[0])

    def is_full(self, above: _Line, below: _Line) -> bool:
        return self.wrapped and above.width <= 1.3 * self.width and self._with_next_word(above, below) > self.width

    def joins(self, above: _Line, below: _Line) -> bool:
        stands_alone = GREETING.fullmatch(above.text) or (CLOSING.fullmatch(above.text) and above.text[0].isupper())
        if below.indent > above.indent and not below.text[0].islower():
            return False
        closes = CLOSING.fullmatch(below.text) and below.text[0].isupper()
        if not _ENDS_SENTENCE.search(above.text) and not stands_alone and not closes:
            listed = BULLET.match(below.text) and (BULLET.match(above.text) or not self.is_full(above, below))
            if not listed and (_CANNOT_END.search(above.text) or (below.text[0].islower() and above.width >= 20)):
                return True
            return not listed and (self.spaced_out or not below.after_blank) and self.is_full(above, below)
        if stands_alone or closes or BULLET.match(below.text) or below.indent > above.indent:
            return False
        if below.after_blank and not (self.spaced_out and self.wrapped):
            return False
        if self.is_full(above, below):
            return self.marks_paragraphs or not _OPENS_PARAGRAPH.match(below.text)
        return self.sentence_a_line and not self.wrapped


def _rejoin(above: str, below: str) -> str:
    """What goes in place of a wrapped line's end."""
    if not (broken := re.search(r"([A-Za-z]{1,30})-$", above[-31:])):
        return f"{above} "
    first, second = broken[1], re.split(r"\W", below, maxsplit=1)[0]
    return above[:-1] if is_word(first + second) else above


def unwrap(text: str) -> list[str]:
    """The paragraphs of a text whose lines end in "\\n"."""
    lines, after_blank = [], False
    for raw in text.split("\n"):
        if stripped := raw.strip():
            lines.append(_Line(stripped, len(raw) - len(raw.lstrip()), after_blank))
        after_blank = not stripped
    layout = _Layout(lines)
    ends = [
        _rejoin(above.text, below.text) if layout.joins(above, below) else f"{above.text}\n"
        for above, below in pairwise(lines)
    ]
    return "".join([*ends, lines[-1].text]).split("\n") if lines else []

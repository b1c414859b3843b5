"""Paragraphs, sentences and words, each with its place in the text."""

import re
from collections.abc import Iterable
from typing import NamedTuple

# A hyphenated word, a contraction, a number and "55%" are one word each.
WORD = re.compile(r"(?:[A-Za-z]\.){2,}|[^\W_]+(?:(?:['-]|(?<=\d)[.,:](?=\d))[^\W_]+)*%?")
BULLET = re.compile(r"(?:[-*–]\s|[•·▪●◦]|\(?\d{1,2}[.)]\s)\s*")
GREETING = re.compile(r"(?:dear|hi|hello|to whom)\b[^\n!?]{0,40}[,:!]?", re.IGNORECASE)
CLOSING = re.compile(
    r"(?:yours(?: \w+)?|sincerely(?: yours)?|faithfully(?: yours)?"
    r"|(?:with )?(?:best |kind |warm\w* )?(?:regards|wishes)"
    r"|(?:lots of |with )?love|all the best|best|cheers|take care|see you soon|your friend)"
    r"(?:[,.!]|$)(?: ?[\w.]+){0,3}",
    re.IGNORECASE,
)
_THANKS = re.compile(r"(?:(?:many )?thanks|thank you)(?:[,.!]|$)(?: ?[\w.]+){0,3}", re.IGNORECASE)
_SENTENCE_END = re.compile(r"(?<![.!?])[.!?]+[\"')]*(?= )")
_ABBREVIATION = re.compile(r"(?:\b(?i:mr|mrs|ms|dr|prof|st|vs|approx|e\.g|i\.e|fig))$")
_ABBREVIATION_THAT_MAY_END = re.compile(
    r"(?:\b(?:etc|[ap]\.m|no|ph\.d|corp|inc|ltd)|\b[A-Z]\.[A-Z]|\.\.)$", re.IGNORECASE
)


class Span(NamedTuple):
    start: int
    end: int
    text: str

    def part(self, start: int, end: int) -> "Span":
        return Span(self.start + start, self.start + end, self.text[start:end])

    def find(self, pattern: re.Pattern[str]) -> list["Span"]:
        return [self.part(*match.span()) for match in pattern.finditer(self.text)]


def signs_off(line: str, first_line: str) -> bool:
    """Thanks alone sign off only what began with a greeting, since some essays end with them too."""
    return bool(CLOSING.fullmatch(line) or (_THANKS.fullmatch(line) and GREETING.fullmatch(first_line)))


def joined(sentences: Iterable[Span]) -> str:
    return " ".join(sentence.text for sentence in sentences)


def whole(text: str) -> Span:
    return Span(0, len(text), text)


def words(text: str) -> list[str]:
    return WORD.findall(text)


def count_words(text: str) -> int:
    return len(words(text))


def paragraphs(text: str) -> list[Span]:
    return whole(text).find(re.compile(r"[^\n]+"))


def sentences(paragraph: Span) -> list[Span]:
    text, found, start = paragraph.text, [], 0
    bullet = BULLET.match(text)
    for end in _SENTENCE_END.finditer(text, bullet.end() if bullet else 0):
        before = text[max(0, end.start() - 8) : end.end() - 1]
        goes_on = not text[end.end() + 1 : end.end() + 2].isupper()
        if end[0] == "." and _ABBREVIATION.search(before):
            continue
        if goes_on and (_ABBREVIATION_THAT_MAY_END.search(before) or end[0][-1] in "\"')"):
            continue
        found.append(paragraph.part(start, end.end()))
        start = end.end() + 1
    return [*found, paragraph.part(start, len(text))] if start < len(text) else found

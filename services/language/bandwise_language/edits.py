"""One correction to a sentence, and how it becomes a span of text with a replacement."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from bandwise_common.messages import Message, say
from bandwise_common.text.segments import Span

from bandwise_language.pieces import spaced
from bandwise_language.sentence import Sentence
from bandwise_language.tags import match_case

LEXICAL = frozenset({"spelling", "word_form", "confused_word", "collocation", "wording"})
_VOWEL_SOUND = re.compile(
    r"(?!uni[^nmd]|unan|u[bcfklrst][aeiou]|eu|ewe|one\b|once)[aeiou]|hour|hono|honest|heir|8|1[18]\b"
)


class Edit(NamedTuple):
    start: int  # in words; an insertion has start == end
    end: int
    words: list[str] | None  # None if something is wrong but the fix is not known
    category: str
    message: Message


class Correction(NamedTuple):
    span: Span
    replacement: str | None
    category: str
    message: Message


def indefinite_article(before: str) -> str:
    if before.isupper() and before.isalpha() and len(before) <= 3:  # said letter by letter
        return "an" if before[0] in "AEFHILMNORSX" else "a"
    return "an" if _VOWEL_SOUND.match(before.lower()) else "a"


def without_clashes(edits: Iterable[Edit]) -> list[Edit]:
    """The earlier edit wins a word. A gap belongs to the word after it."""
    kept: list[Edit] = []
    for edit in edits:
        if all(edit.start >= max(o.end, o.start + 1) or o.start >= max(edit.end, edit.start + 1) for o in kept):
            kept.append(edit)
    return sorted(kept, key=lambda edit: edit.start)


def _with_consequences(sentence: Sentence, edit: Edit) -> Edit:
    """Takes in the neighbours that must change with it: a capital, or "a" and "an"."""
    start, end, words = edit.start, edit.end, list(edit.words or [])
    typed = [word.span.text for word in sentence.words]
    following = sentence.words[end].text if end < len(typed) else ""
    is_name = following == "I" or sentence.tag(end).startswith("NNP") or not following[1:].islower()
    if words and words[-1].lower() in ("a", "an") and following:
        words[-1] = match_case(indefinite_article(following), words[-1])
    first = next(iter(words), following)
    if first.isalpha() and {sentence.lower(start - 1), indefinite_article(first)} == {"a", "an"}:
        start, words = start - 1, [match_case(indefinite_article(first), typed[start - 1]), *words]
    if following and (words[-1:] == ["."] or (start == 0 and not words and sentence.opens)):
        end, words = end + 1, [*words, match_case(following, "A")]
    elif start == end and following:
        end, words = end + 1, [*words, following.lower() if start == 0 and not is_name else following]
    if start == 0 and words and sentence.opens:
        words[0] = match_case(words[0], "A")
    return edit._replace(start=start, end=end, words=words)


def _correction(sentence: Sentence, edit: Edit) -> Correction:
    spans = [word.span for word in sentence.words]
    start, end = spans[edit.start].start, spans[max(edit.start, edit.end - 1)].end
    replacement = None
    if edit.words is not None:
        before = spans[edit.start - 1].end if edit.start else start
        after = spans[edit.end].start if edit.end < len(spans) else end
        first, *others = spaced(["x", *edit.words])[1:] or [""]
        replacement = first.lstrip() + "".join(others)
        if not replacement and before < start:  # one of the spaces beside it goes too
            start, end = (start, after) if after > end else (before, end)
        elif not replacement:
            replacement = " " * (before == start and after == end and edit.start > 0 and edit.end < len(spans))
            end = after if not edit.start else end
        elif edit.start and first[0] != " ":  # punctuation clings to the word before
            start = before
        elif edit.start and before == start and not spans[edit.start].text[0].isalnum():
            replacement = f" {replacement}"
    span = sentence.span.part(start - sentence.span.start, end - sentence.span.start)
    return Correction(span, replacement, edit.category, edit.message)


def corrections(sentence: Sentence, edits: list[Edit]) -> list[Correction]:
    """Edits that touch become one, since half of "has went" → "had gone" is no correction."""
    runs: list[Edit] = []
    for edit in (edit if edit.words is None else _with_consequences(sentence, edit) for edit in edits):
        last = runs[-1] if runs else None
        if last and last.end >= edit.start and last.words is not None and edit.words is not None:
            if last.end > edit.start and not last.words:
                continue
            words = last.words[: len(last.words) - (last.end - edit.start)] + edit.words
            same = last.message == edit.message
            message = last.message if same else say("both", first=last.message, second=edit.message)
            runs[-1] = last._replace(end=edit.end, words=words, message=message)
        elif not last or last.end <= edit.start:
            runs.append(edit)
    found = (_correction(sentence, edit) for edit in runs)
    return [correction for correction in found if correction.replacement != correction.span.text]

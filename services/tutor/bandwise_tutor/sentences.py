"""Advice on sentences: joining short ones, splitting long ones, and linking them less mechanically."""

import re
from itertools import pairwise

from bandwise_common.answer import Answer
from bandwise_common.lexicon import lexicon
from bandwise_common.messages import quoted
from bandwise_common.partial import Partial
from bandwise_common.report import COHERENCE, GRAMMAR
from bandwise_common.text.cues import OPENING_LINKER, POSITION, phrases
from bandwise_common.text.segments import Span, count_words

_LONG = 42
_CHOICES = 4  # of each suggestion with a model sentence, since the merge drops those that hold an error
# How a sentence that opens so can be joined to the one before it.
_JOINS = [
    (re.compile(opening), pattern)
    for opening, pattern in (
        (r"(?:However|But|Nevertheless),? ", "Although {first}, {second}"),
        (r"(?:So|Therefore|Thus|As a result|Consequently|Hence),? ", "Because {first}, {second}"),
        (r"(?:In contrast|By contrast|Meanwhile),? ", "{First}, whereas {second}"),
        (r"This is because ", "{First}, because {second}"),
        (
            r"(?:This|That) (?=(?:means|makes|helps|leads|causes|allows|can|will|would|may|could) )",
            "{First}, which {second}",
        ),
        (r"(?:Then|After that|Next),? ", "{First}, after which {second}"),
    )
]
_SPLITS = {
    ", and ": ". ",
    ", but ": ". However, ",
    ", so ": ". As a result, ",
    ", however, ": ". However, ",
    "; ": ". ",
}
_OWN_SUBJECT = re.compile(r"(?:it|they|this|there|we|I|he|she|people|these) ")
_COURTESY = phrases(r"look(?:ing)? forward to|thanks?|hope (?:you|to hear|this)|sorry|please|let me know")
_ADDS = re.compile(r"(?:Moreover|Furthermore|In addition|Additionally|Besides|Also|And|What is more),? ")


def _lowered(text: str) -> str:
    entry = lexicon().get(re.split(r"\W", text, maxsplit=1)[0].lower())
    return text[0].lower() + text[1:] if entry and entry.spelling.islower() and not re.match(r"I\b", text) else text


def _raised(text: str) -> str:
    return text[:1].upper() + text[1:]


def _in_full(text: str) -> str:
    return f"“{text}”"


def _join(first: Span, second: Span) -> str | None:
    is_plain = "," not in first.text and first.text.endswith(".") and not OPENING_LINKER.match(first.text)
    if is_plain and count_words(first.text) <= 18 and count_words(second.text) <= 20:
        for opening, pattern in _JOINS:
            if link := opening.match(second.text):
                clause = first.text[:-1]
                return pattern.format(First=clause, first=_lowered(clause), second=second.text[link.end() :])
    return None


def _advise_joining(answer: Answer, partial: Partial) -> None:
    short = sum(count_words(sentence.text) <= 14 for sentence in answer.sentences) / len(answer.sentences)
    pairs = [pair for paragraph in answer.paragraphs for pair in pairwise(paragraph)]
    joins = [(first, second, better) for first, second in pairs if (better := _join(first, second))]
    for first, second, better in joins[:_CHOICES]:
        change = {"quote": _in_full(f"{first.text} {second.text}"), "better": _in_full(better)}
        partial.suggest(GRAMMAR, 0.25 + 0.7 * short, "join", reuses=(first.start, second.end), **change)
    statements = [s for paragraph in answer.prose for s in paragraph if _is_plain_statement(s)]
    for plain in sorted(statements or answer.sentences, key=lambda s: abs(count_words(s.text) - 9))[:_CHOICES]:
        change = {"quote": quoted(plain.text), "start": ending(plain)}
        partial.suggest(GRAMMAR, 0.08 + 0.6 * short, "add_clause", topic="join", reuses=plain[:2], **change)


def _is_plain_statement(sentence: Span) -> bool:
    text = sentence.text
    return not (is_courtesy(sentence) or text.endswith("?") or OPENING_LINKER.match(text) or POSITION.search(text))


def is_courtesy(sentence: Span) -> bool:
    return bool(_COURTESY.search(sentence.text))


def ending(sentence: Span) -> str:
    """Its last words, for a model sentence to go on from."""
    found = sentence.text.rstrip(".!?").split(" ")
    return ("… " if len(found) > 8 else "") + " ".join(found[-8:])[-120:]


def _advise_splitting(answer: Answer, partial: Partial) -> None:
    longest = max(answer.sentences, key=lambda sentence: count_words(sentence.text))
    if (length := count_words(longest.text)) < _LONG:
        return None
    text, gain = longest.text, min(0.8, 0.35 + (length - _LONG) / 50)
    cuts = [(found, mark) for link, mark in _SPLITS.items() for found in re.finditer(re.escape(link), text)]
    cuts = [(found, mark) for found, mark in cuts if found.start() > 50 and _OWN_SUBJECT.match(text, found.end())]
    if not cuts:
        return partial.suggest(GRAMMAR, gain, "shorten", words=length, quote=quoted(text))
    found, mark = min(cuts, key=lambda cut: abs(cut[0].start() - len(text) / 2))
    before, after = " ".join(text[: found.start()].split(" ")[-6:]), " ".join(text[found.end() :].split(" ")[:6])
    better = before + mark + (_raised(after) if mark == ". " else after)
    return partial.suggest(
        GRAMMAR, gain, "split", words=length, quote=quoted(before + found[0] + after), better=quoted(better)
    )


def _advise_linking(answer: Answer, partial: Partial) -> None:
    adding = [(s, link) for paragraph in answer.paragraphs for s in paragraph[1:] if (link := _ADDS.match(s.text))]
    opened = sum(bool(OPENING_LINKER.match(sentence.text)) for sentence in answer.sentences)
    if opened >= 3:
        gain = opened / len(answer.sentences)
        for sentence, link in adding[:_CHOICES]:
            change = {"quote": quoted(sentence.text), "better": quoted(_raised(sentence.text[link.end() :]))}
            partial.suggest(COHERENCE, gain, "fewer_linkers", reuses=sentence[:2], count=opened, **change)
    paragraph = max(answer.paragraphs, key=len)
    middle = quoted(paragraph[len(paragraph) // 2].text)
    partial.suggest(COHERENCE, 0.12, "point_back", topic="fewer_linkers", quote=middle)


def advise_on_sentences(answer: Answer, partial: Partial) -> None:
    _advise_joining(answer, partial)
    _advise_splitting(answer, partial)
    _advise_linking(answer, partial)

"""Advice on words: informal ones, vague ones, and those used too often."""

import re
from collections import Counter
from functools import cache
from pathlib import Path
from typing import Any

import yaml
from bandwise_common.answer import Answer
from bandwise_common.messages import quoted, say
from bandwise_common.partial import Partial
from bandwise_common.report import LEXIS
from bandwise_common.text.cues import phrases
from bandwise_common.text.segments import Span, whole
from bandwise_common.text.vocabulary import content_words

_STOCK_PHRASE = phrases(
    r"""every coin has two sides|double-edged sword|bone of contention|(?:hot|heated|burning) (?:topic|debate|issue)
    |in this day and age|since the dawn of time|last but not least|in a nutshell|all walks of life
    |with the (?:rapid )?development of (?:society|science and technology)|as we all know|it goes without saying"""
)
_MOST_MARKED = 4
_REACH = 6  # words shown on each side of a change


@cache
def _table(name: str) -> tuple[re.Pattern[str], dict[str, str]]:
    entries = yaml.safe_load((Path(__file__).parent / "better_words.yaml").read_bytes())[name]
    return phrases("|".join(map(re.escape, sorted(entries, key=len, reverse=True)))), entries


def _with_article(sentence: Span, span: Span, better: str) -> tuple[Span, str]:
    """Keeps the capital, and takes in "a" or "an" where the new word needs the other."""
    if article := re.search(r"\ban? $", sentence.text[: span.start - sentence.start], re.IGNORECASE):
        span = sentence.part(article.start(), span.end - sentence.start)
        better = f"{'an' if better[0] in 'aeiou' else 'a'} {better}"
    return span, better[0].upper() + better[1:] if span.text[0].isupper() else better


def _before_and_after(sentence: Span, span: Span, better: str) -> dict[str, Any]:
    before = " ".join(sentence.text[: span.start - sentence.start].split(" ")[-_REACH:])
    after = " ".join(sentence.text[span.end - sentence.start :].split(" ")[:_REACH])
    return {
        "quote": quoted(before + span.text + after),
        "better": quoted(before + better + after),
        "reuses": (span.start - len(before), span.end + len(after)),
    }


def _uses(answer: Answer, table: str) -> list[tuple[Span, Span, str]]:
    pattern, entries = _table(table)
    return [
        (sentence, *_with_article(sentence, span, entries[span.text.lower()]))
        for sentence in answer.sentences
        for span in sentence.find(pattern)
        if span.text.lower() in entries and not sentence.text[span.end - sentence.start :].startswith(("-", "'"))
    ]


def _advise_from(table: str, answer: Answer, partial: Partial, gain: float) -> None:
    uses = _uses(answer, table)
    for sentence, span, better in uses[:_MOST_MARKED]:
        partial.mark(span, "advice", table, LEXIS, say(f"advice.{table}"), better)
        change = _before_and_after(sentence, span, better)
        partial.suggest(LEXIS, min(0.7, gain + 0.08 * len(uses)), table, count=len(uses), **change)


def _advise_on_repetition(answer: Answer, partial: Partial) -> None:
    alternatives = _table("alternatives")[1]
    counts = Counter(content_words(answer.text)).most_common(8)
    known = [(word, count) for word, count in counts if word in alternatives and count >= 4]
    if not (known or counts) or (known or counts)[0][1] < 2:
        return
    word, count = (known or counts)[0]
    last = whole(answer.text).find(phrases(re.escape(word)))
    sentence = next((s for s in answer.sentences if last and s.start <= last[-1].start < s.end), answer.sentences[-1])
    repeated: dict[str, Any] = {"word": quoted(word), "count": count}
    if known:
        options = alternatives[word].split(", ")
        change = _before_and_after(sentence, *_with_article(sentence, last[-1], options[0]))
        gain = min(0.65, 0.2 + 0.05 * count)
        partial.suggest(LEXIS, gain, "vary_word", **repeated, options=list(map(quoted, options)), **change)
    gain = min(0.4, 0.05 * count)
    partial.suggest(LEXIS, gain, "refer_back", topic="vary_word", **repeated, quote=quoted(sentence.text))


def advise_on_wording(answer: Answer, partial: Partial) -> None:
    for span in whole(answer.text).find(_STOCK_PHRASE)[:_MOST_MARKED]:
        partial.mark(span, "advice", "stock_phrase", LEXIS, say("advice.stock_phrase"))
    if answer.task != "task1_general":  # a letter to a friend should be informal
        _advise_from("informal", answer, partial, 0.25)
    _advise_from("vague", answer, partial, 0.25)
    _advise_on_repetition(answer, partial)

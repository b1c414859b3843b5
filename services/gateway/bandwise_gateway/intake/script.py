"""Turns a submission into the script that is marked."""

import re
from collections.abc import Iterable

from bandwise_common.answer import FEWEST_MARKED_WORDS, Answer, Chart, Task
from bandwise_common.assessment import Script
from bandwise_common.lexicon import lexicon
from bandwise_common.messages import quoted, say
from bandwise_common.report import LeftOut, Notice, notice
from bandwise_common.text.normalise import normalise
from bandwise_common.text.segments import Span, count_words, paragraphs, sentences, words

from bandwise_gateway.intake import task_type
from bandwise_gateway.intake.padding import padding
from bandwise_gateway.intake.surroundings import surroundings

_WARNING_FOR = {
    "prompt": "copied_prompt",
    "repeated": "repeated_text",
    "template": "template_filler",
    "instruction": "marker_instruction",
    "other_language": "other_language",
}
_MOST_QUOTATIONS = 3
_LEAST_ENGLISH = 0.4


def _is_english(text: str) -> bool:
    """Weak writers misspell, but most of their words are still everyday English ones."""
    found = [word for word in words(text.lower()) if word[0].isalpha()]
    # A run of Chinese is one match, but about one word for every two characters.
    total = sum(1 if word.isascii() or ord(word[-1]) < 0x3000 else len(word) / 2 for word in found)
    entries = (lexicon().get(re.split("['-]", word)[0]) for word in found)
    everyday = sum(bool(entry and (entry.level or entry.zipf >= 5.5)) for entry in entries)
    return everyday >= (_LEAST_ENGLISH if total >= FEWEST_MARKED_WORDS else 0.25) * total


def _apart(found: Iterable[LeftOut]) -> list[LeftOut]:
    kept: list[LeftOut] = []
    for item in sorted(found, key=lambda item: (item.start, -item.end)):
        if not kept or item.start >= kept[-1].end:
            kept.append(item)
    return kept


def _blanked(essay: str, left_out: list[LeftOut]) -> str:
    """The essay with a NUL for each character that is left out, so that offsets hold."""
    characters = list(essay)
    for item in left_out:
        characters[item.start : item.end] = "\0" * (item.end - item.start)
    return "".join(characters)


def _remainder(blanked: str) -> tuple[str, list[tuple[int, int]]]:
    """The text that is left, spaced as if the rest had never been there, and its anchors in the essay."""
    text, anchors, end = "", [], 0
    for run in re.finditer(r"[^\0\s](?:[^\0]*[^\0\s])?", blanked):
        if text:
            text += "\n\n" if "\n" in blanked[end : run.start()] else "" if run[0][0] in ",.;:!?)'" else " "
        anchors.append((len(text), run.start()))
        text, end = text + run[0], run.end()
    return text, anchors


def _prose(blanked: str) -> list[list[Span]]:
    blocks = (block for block in paragraphs(blanked) if block.text.strip("\0 "))
    return [[sentence for sentence in sentences(block) if sentence.text.strip("\0 ")] for block in blocks]


def _left_out_warnings(left_out: list[LeftOut]) -> Iterable[Notice]:
    groups: dict[str, list[str]] = {}
    for item in left_out:
        groups.setdefault(_WARNING_FOR.get(item.reason, "left_out"), []).append(item.text)
    for code, texts in groups.items():
        quotes = [quoted(text) for text in texts[:_MOST_QUOTATIONS]]
        yield notice(code, quotes=quotes, words=sum(map(count_words, texts)))


def prepare(raw: str, prompt: str | None = None, task: Task | None = None, chart: Chart | None = None) -> Script:
    essay, slips = normalise(raw)
    prompt = normalise(prompt or "").text or None
    left_out = _apart(surroundings(essay))
    prose = _prose(_blanked(essay, left_out))
    padded = [item.model_copy(update={"text": essay[item.start : item.end]}) for item in padding(prose, prompt or "")]
    left_out = _apart(left_out + padded)
    text, anchors = _remainder(_blanked(essay, left_out))
    # A whole answer with its translation beside it is still an answer in English.
    in_english = _is_english(text) and (count_words(text) >= 100 or _is_english(essay))
    if not in_english:
        left_out, text, anchors = [], essay, [(0, 0)]

    warnings = list(_left_out_warnings(left_out))
    if slips and in_english:
        warnings.append(notice("typing", count=len(slips), quotes=[quoted(slip) for slip in slips[:_MOST_QUOTATIONS]]))
    written = task_type.from_text(text)
    chosen = task or ("task1_academic" if chart else task_type.from_prompt(prompt or "")) or written or "task2"
    if written and written != chosen:
        warnings.append(notice("task_mismatch", chosen=say(f"task.{chosen}"), written=say(f"task.{written}")))
    answer = Answer(text=text, task=chosen, prompt=prompt, chart=chart, in_english=in_english)
    return Script(essay=essay, answer=answer, left_out=left_out, warnings=warnings, anchors=anchors)

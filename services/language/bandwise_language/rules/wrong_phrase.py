"""Wrong collocations and set phrases, from data/wrong_phrases.txt."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

from bandwise_common.messages import quoted, say

from bandwise_language.edits import Edit
from bandwise_language.sentence import Sentence
from bandwise_language.tags import match_case
from bandwise_language.word_forms import reform

_CATEGORIES = {"set_phrase": "collocation", "not_a_verb": "verb_form", "percent": "number"}


class Phrase(NamedTuple):
    wrong: list[str]
    followed_by: list[list[str]]
    right: list[str]
    rule: str


@cache
def _phrases() -> dict[str, list[Phrase]]:
    """By their first word."""
    found: dict[str, list[Phrase]] = {}
    rule = ""
    for line in (Path(__file__).parents[1] / "data/wrong_phrases.txt").read_text(encoding="utf-8").splitlines():
        if line.startswith("["):
            rule = line.strip("[]")
        elif not line.startswith("#"):
            pattern, _, right = line.partition(" > ")
            wrong, _, after = pattern.partition(" / ")
            phrase = Phrase(wrong.split(), [option.split() for option in after.split("|")], right.split(), rule)
            found.setdefault(phrase.wrong[0], []).append(phrase)
    return found


def _stands_at(sentence: Sentence, index: int, words: list[str]) -> bool:
    return all(sentence.lower(index + offset) == word for offset, word in enumerate(words))


def check(sentence: Sentence) -> Iterator[Edit]:
    for index, word in enumerate(sentence.words):
        is_main_verb = word.tag.startswith("VB") and word.dep != "aux"
        for phrase in _phrases().get(word.lower, []) + (_phrases().get(word.lemma.upper(), []) if is_main_verb else []):
            end = index + len(phrase.wrong)
            after = next((option for option in phrase.followed_by if _stands_at(sentence, end, option)), None)
            if after is None or not _stands_at(sentence, index + 1, phrase.wrong[1:]):
                continue
            first, *rest = phrase.right
            if phrase.wrong[0].isupper():
                first = reform(first.lower(), word.tag.replace("VBP", "VB")) or first.lower()
            right = [match_case(first, word.text), *rest]
            whole_phrase = quoted(" ".join([first, *rest, *filter(str.isalpha, after)]))
            message = say(f"error.{phrase.rule}", right=whole_phrase)
            kept = int(right[0] == word.text)  # a first word that is right is not marked
            yield Edit(index + kept, end, right[kept:], _CATEGORIES.get(phrase.rule, phrase.rule), message)

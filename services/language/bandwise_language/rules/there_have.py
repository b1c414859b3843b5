""" "There have many people", from Chinese 有, where English says "there are"."""

from collections.abc import Iterator

from bandwise_common.messages import say

from bandwise_language.edits import Edit
from bandwise_language.sentence import Sentence

_PLURAL_QUANTITIES = frozenset("many several few lots two three four five both numerous various".split())


def _is_plural(sentence: Sentence, start: int) -> bool:
    for index in range(start, len(sentence.words)):
        if sentence.lower(index) in _PLURAL_QUANTITIES or sentence.tag(index) == "NNS":
            return True
        is_head = sentence.tag(index) == "NN" and not sentence.tag(index + 1).startswith("NN")
        if is_head and sentence.lower(index) not in ("lot", "number"):
            return False
    return False


def check(sentence: Sentence) -> Iterator[Edit]:
    for index, word in enumerate(sentence.words):
        if word.lower != "there" or (index and sentence.tag(index - 1) not in (",", "CC", "IN", "VBP", "VBZ", "WRB")):
            continue
        verb = index + 1 + (sentence.tag(index + 1) in ("MD", "RB"))
        is_a_place = sentence.lower(index - 1) in ("over", "out", "from", "up", "in", "live", "work", "go", "lives")
        takes_object = sentence.tag(verb + 1)[:2] in ("DT", "JJ", "NN", "CD") or sentence.lower(verb + 1) in (
            "so",
            "too",
        )
        if sentence.lower(verb) in ("have", "has", "had") and takes_object and not is_a_place:
            forms = ("was", "were") if sentence.lower(verb) == "had" else ("is", "are")
            right = "be" if sentence.tag(verb - 1) == "MD" else forms[_is_plural(sentence, verb + 1)]
            yield Edit(verb, verb + 1, [right], "verb_form", say("error.there_have"))

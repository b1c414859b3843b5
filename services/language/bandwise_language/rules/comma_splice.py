"""Two sentences joined by a comma alone, as Chinese allows. The tagger must doubt the comma too."""

from collections.abc import Iterator

from bandwise_common.messages import say

from bandwise_language.edits import Edit
from bandwise_language.sentence import Sentence

_LEAST_DOUBT = 0.1
_SUBJECTS = frozenset("it they he she we i there this".split())
_FINITE = ("VBZ", "VBP", "VBD", "MD")
_SUBORDINATORS = frozenset(
    "if because although though while whereas since as unless after before once until that".split()
)
_ASIDES = frozenset("think believe guess hope suppose say says said mean know seems admit".split())


def _is_a_main_clause(sentence: Sentence, end: int) -> bool:
    """Whether the words before `end` plainly make a sentence by themselves."""
    before = sentence.words[:end]
    depends = any(word.lower in _SUBORDINATORS or word.tag.startswith("W") for word in before)
    starts = before[0].tag in ("PRP", "DT", "EX", "PRP$", "NN", "NNS", "NNP", "JJ") or sentence.lower(1) == ","
    finite = [word for word in before if word.tag in _FINITE]
    return starts and not depends and len(finite) == 1 and finite[0].lower not in _ASIDES


def check(sentence: Sentence) -> Iterator[Edit]:
    commas = [index for index, word in enumerate(sentence.words) if word.text == ","]
    if not commas or not sentence.opens or (last := commas[-1]) < 4:
        return
    new_clause = sentence.lower(last + 1) in _SUBJECTS and sentence.tag(last + 2) in _FINITE
    doubted = 1 - sentence.tagging.words[last, 0] >= _LEAST_DOUBT
    if new_clause and doubted and sentence.lower(last + 2) not in _ASIDES and _is_a_main_clause(sentence, last):
        yield Edit(last, last + 1, ["."], "run_on", say("error.comma_splice"))

""" "Less cars", where a plural takes "fewer"."""

from collections.abc import Iterator

from bandwise_common.messages import say

from bandwise_language.edits import Edit
from bandwise_language.sentence import Sentence
from bandwise_language.tags import match_case

_NOT_COUNTED = frozenset("news politics economics physics mathematics maths data media means savings earnings".split())


def check(sentence: Sentence) -> Iterator[Edit]:
    for index, word in enumerate(sentence.words):
        counts_next = word.lower == "less" and word.dep == "amod" and word.head == index + 1
        is_plural = sentence.tag(index + 1) == "NNS" and sentence.lower(index + 1) not in _NOT_COUNTED
        # "Much less" and "more or less" would need other words changed too.
        if counts_next and is_plural and sentence.lower(index - 1) not in ("much", "or", "and", "the"):
            yield Edit(index, index + 1, [match_case("fewer", word.text)], "determiner", say("error.fewer"))

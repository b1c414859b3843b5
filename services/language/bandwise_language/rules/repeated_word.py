"""The same word typed twice."""

from collections.abc import Iterator

from bandwise_common.messages import say

from bandwise_language.edits import Edit
from bandwise_language.sentence import Sentence

_MAY_DOUBLE = frozenset("had that very so many far really long no is do in on you her it to bye".split())


def check(sentence: Sentence) -> Iterator[Edit]:
    for index, word in enumerate(sentence.words):
        doubled = word.text == sentence.lower(index - 1) and word.text.isalpha()
        if doubled and word.text not in _MAY_DOUBLE:
            yield Edit(index, index + 1, [], "extra_word", say("error.repeated_word"))

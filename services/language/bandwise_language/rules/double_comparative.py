""" "More" or "most" before a word that is already a comparative or a superlative."""

from collections.abc import Iterator

from bandwise_common.messages import say

from bandwise_language.edits import Edit
from bandwise_language.sentence import Sentence
from bandwise_language.word_forms import reform

_NOT_DEGREES = frozenset("older younger elder lower upper higher later further less more".split())


def check(sentence: Sentence) -> Iterator[Edit]:
    for index, word in enumerate(sentence.words[:-1]):
        following = sentence.lower(index + 1)
        graded = following in ("better", "worse", "best", "worst") or (
            following.endswith(("er", "est"))
            and sentence.tag(index + 1)[:2] in ("JJ", "RB")
            and reform(following, "JJ")
        )
        # In "more older people", "more" counts the people.
        counts = following in _NOT_DEGREES and sentence.tag(index + 2)[:2] in ("NN", "JJ")
        if word.lower in ("more", "most") and graded and not counts:
            yield Edit(index, index + 1, [], "word_form", say("error.double_comparative"))

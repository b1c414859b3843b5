""" "A" before a vowel sound, or "an" before a consonant."""

from collections.abc import Iterator

from bandwise_common.lexicon import is_word
from bandwise_common.messages import say

from bandwise_language.edits import Edit, indefinite_article
from bandwise_language.sentence import Sentence
from bandwise_language.tags import DELETE, WORD_TAGS, match_case

_SAID_BOTH_WAYS = ("histor", "herb", "hotel")


def check(sentence: Sentence) -> Iterator[Edit]:
    for index, word in enumerate(sentence.words[:-1]):
        following = sentence.words[index + 1]
        is_article = word.text in ("a", "an") or (index == 0 and word.text in ("A", "An"))
        # Before a plural or a verb, the mistake is another one.
        fits = following.tag in ("NN", "JJ", "JJR", "RB", "VBN", "VBG") and following.text[1:].islower()
        if is_article and fits and is_word(following.text) and not following.lower.startswith(_SAID_BOTH_WAYS):
            right = indefinite_article(following.text)
            if right != word.lower and sentence.tagging.words[index, WORD_TAGS.index(DELETE)] < 0.5:
                yield Edit(index, index + 1, [match_case(right, word.text)], "article", say("error.a_or_an"))

"""English words that form no English sentences."""

from itertools import pairwise

from bandwise_common.answer import Answer
from bandwise_common.messages import quoted
from bandwise_common.partial import Partial
from bandwise_common.report import CRITERIA

from bandwise_language import tags
from bandwise_language.sentence import Sentence

# The weakest honest writers earn as much doubt from the tagger, but hardly ever write "the of" or "and."
_LEAST_DOUBT, _LEAST_IMPOSSIBLE = 0.45, 0.025
_NEEDS_A_NOUN = frozenset("the a an their your our my its".split())
_NEEDS_MORE = frozenset("of and or than".split())
_IS_NO_NOUN = frozenset("and or but that which it they we , .".split()).union(
    _NEEDS_A_NOUN, tags.PREPOSITIONS, tags.FORMS_OF_BE
)
_CANNOT_GO_ON = frozenset("of and or , .".split())


def _impossible_pairs(sentence: Sentence) -> int:
    return sum(
        (first.lower in _NEEDS_A_NOUN and second.lower in _IS_NO_NOUN)
        or (first.lower in _NEEDS_MORE and second.lower in _CANNOT_GO_ON)
        for first, second in pairwise(sentence.words)
    )


def judge_word_salad(answer: Answer, sentences: list[Sentence], partial: Partial) -> None:
    impossible = sum(map(_impossible_pairs, sentences)) / answer.word_count
    doubt = partial.features["doubt"]
    if doubt > _LEAST_DOUBT and impossible > _LEAST_IMPOSSIBLE * (1 if doubt < 0.55 else 0.4):
        worst = max(sentences, key=lambda sentence: float(sentence.tagging.doubts.sum()))
        cause = partial.warn("word_salad", quote=quoted(worst.span.text))
        for criterion in CRITERIA:
            partial.cap(criterion, 2, cause)
        partial.highlights, partial.candidates = [], []  # no small edit would mend such a text

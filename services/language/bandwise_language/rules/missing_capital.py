"""A small letter at the start of a sentence, on "I", or on a word such as "English" or "Monday"."""

from collections.abc import Iterator

from bandwise_common.lexicon import lexicon
from bandwise_common.messages import quoted, say
from bandwise_common.text.segments import count_words

from bandwise_language.edits import Edit
from bandwise_language.sentence import Sentence

_EITHER_WAY = frozenset("internet wifi covid tv web earth ok id pc dvd cd gps wi fi co de al el la et".split())


def check(sentence: Sentence) -> Iterator[Edit]:
    for index, word in enumerate(sentence.words):
        if not (word.text.islower() and word.text.isalpha()) or index in sentence.respellings:
            continue
        entry = lexicon().get(word.text)
        if index == 0 and sentence.opens and count_words(sentence.span.text) >= 3:
            yield Edit(0, 1, [word.text.capitalize()], "capital", say("error.sentence_capital"))
        elif word.text == "i" and sentence.lower(index + 1) not in (".", ")"):
            yield Edit(index, index + 1, ["I"], "capital", say("error.capital_i"))
        elif entry and not entry.spelling.islower() and word.text not in _EITHER_WAY:
            is_known_name = entry.zipf >= 4 and len(word.text) > 3 and entry.spelling.istitle()
            if is_known_name or word.text in ("uk", "usa"):
                yield Edit(
                    index, index + 1, [entry.spelling], "capital", say("error.capital", right=quoted(entry.spelling))
                )

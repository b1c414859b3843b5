"""A dependent clause, or a list of examples, punctuated as a sentence."""

from collections.abc import Iterator

from bandwise_common.messages import quoted, say

from bandwise_language.edits import Edit
from bandwise_language.sentence import Sentence

_SUBORDINATORS = ("because", "although", "whereas", "which")


def check(sentence: Sentence) -> Iterator[Edit]:
    words = sentence.words
    if not sentence.opens or words[-1].text != "." or len(words) < 5:
        return
    finite = sum(word.tag in ("VBZ", "VBP", "VBD", "MD") for word in words)
    one_clause = finite == 1 and not any(word.text in (",", ";", ":") for word in words)
    if sentence.lower(0) in _SUBORDINATORS and sentence.lower(1) != "of" and one_clause:
        yield Edit(0, 1, None, "fragment", say("error.fragment", word=quoted(words[0].text)))
    elif (sentence.lower(0), sentence.lower(1)) == ("such", "as") and not finite:
        yield Edit(0, 2, None, "fragment", say("error.fragment", word=quoted("Such as")))

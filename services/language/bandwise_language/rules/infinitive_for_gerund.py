""" "Consider to go", where the verb takes "going"."""

from collections.abc import Iterator

from bandwise_common.messages import quoted, say

from bandwise_language.edits import Edit
from bandwise_language.sentence import Sentence
from bandwise_language.word_forms import reform

_TAKE_A_GERUND = frozenset("avoid consider deny enjoy imagine mind postpone recommend risk suggest".split())


def check(sentence: Sentence) -> Iterator[Edit]:
    for index, word in enumerate(sentence.words):
        if word.lemma not in _TAKE_A_GERUND or word.tag not in ("VB", "VBP", "VBZ", "VBD"):
            continue
        # In "the points to consider to win" and "what I consider to be fair", the object stands earlier.
        object_is_earlier = word.dep in ("relcl", "acl") or sentence.children(index, "dobj", "auxpass")
        if sentence.lower(index + 1) != "to" or sentence.tag(index + 2) != "VB" or object_is_earlier:
            continue
        if gerund := reform(sentence.lower(index + 2), "VBG"):
            message = say("error.takes_gerund", word=quoted(word.lemma.capitalize()))
            yield Edit(index + 1, index + 3, [gerund], "verb_form", message)

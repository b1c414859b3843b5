"""A plural of a noun that has none."""

from collections.abc import Iterator

from bandwise_common.messages import quoted, say

from bandwise_language.edits import Edit
from bandwise_language.sentence import Sentence
from bandwise_language.tags import match_case

_UNCOUNTABLE = frozenset(
    """information advice knowledge equipment furniture homework housework luggage baggage software feedback evidence
    research traffic pollution garbage rubbish stuff machinery jewellery scenery progress""".split()
)
_QUANTITIES = {"many": "much", "these": "this", "those": "that", "few": "little", "fewer": "less", "several": "some"}
_SINGULAR_VERBS = {"are": "is", "were": "was", "have": "has"}


def check(sentence: Sentence) -> Iterator[Edit]:
    for index, word in enumerate(sentence.words):
        typed = word.span.text.lower()
        noun = typed.removesuffix("es") if typed.endswith(("ches", "sses")) else typed.removesuffix("s")
        if noun not in _UNCOUNTABLE or noun == typed or (word.tag == "VBZ" and index not in sentence.respellings):
            continue
        if noun in ("progress", "research") and word.tag != "NNS":
            continue
        message = say("error.uncountable", word=quoted(noun))
        yield Edit(index, index + 1, [match_case(noun, word.span.text)], "number", message)
        for at in sentence.children(index, "det", "amod"):
            if quantity := _QUANTITIES.get(sentence.lower(at)):
                yield Edit(at, at + 1, [match_case(quantity, sentence.words[at].text)], "number", message)
        if word.dep.startswith("nsubj") and (verb := _SINGULAR_VERBS.get(sentence.lower(index + 1))):
            yield Edit(index + 1, index + 2, [verb], "number", message)

"""Finds a sentence's errors, by rules and by the tagger."""

from collections.abc import Iterator, Mapping

from bandwise_common.messages import quoted, say

from bandwise_language.decoding import confident_edits
from bandwise_language.edits import Correction, Edit, corrections, without_clashes
from bandwise_language.rules import (
    a_or_an,
    comma_splice,
    disagreement,
    double_comparative,
    double_conjunction,
    fragment,
    infinitive_for_gerund,
    less_for_fewer,
    missing_capital,
    misspelling,
    opener_comma,
    repeated_word,
    there_have,
    uncountable_plural,
    wrong_phrase,
)
from bandwise_language.sentence import Sentence

# These know the rule that was broken, so they go before the tagger.
_EXACT_RULES = (
    uncountable_plural,
    wrong_phrase,
    double_conjunction,
    double_comparative,
    there_have,
    infinitive_for_gerund,
    less_for_fewer,
    a_or_an,
    opener_comma,
    repeated_word,
)
_FALLBACK_RULES = (misspelling, missing_capital, disagreement, comma_splice, fragment)


def _edits(sentence: Sentence, thresholds: Mapping[str, float]) -> Iterator[Edit]:
    tagged = list(confident_edits(sentence, thresholds))
    for rule in _EXACT_RULES:
        yield from rule.check(sentence)
    for edit in tagged:
        # The tagger read a guess at a misspelt word, so its edit stands only if that guess is sure.
        touched = range(edit.start, max(edit.end, edit.start + 1))
        guesses = [sentence.respellings[at].right for at in touched if at in sentence.respellings]
        # It takes the "more" of "more older people" for a double comparative, so the rule alone judges those.
        if edit.words is not None and all(guesses) and edit.message.code != "error.double_comparative":
            spelt = [say("error.spelling", right=quoted(guess)) for guess in guesses if guess]
            yield edit._replace(message=say("both", first=spelt[0], second=edit.message)) if spelt else edit
    for rule in _FALLBACK_RULES:
        yield from rule.check(sentence)
    yield from (edit for edit in tagged if edit.words is None)


def check(sentence: Sentence, thresholds: Mapping[str, float]) -> list[Correction]:
    return corrections(sentence, without_clashes(_edits(sentence, thresholds)))

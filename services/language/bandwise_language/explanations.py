"""Names the kind of error that one of the tagger's edits mends, and the rule behind it."""

from rapidfuzz.distance import OSA

from bandwise_language import tags
from bandwise_language.sentence import Sentence
from bandwise_language.word_forms import DEGREES, NOUN_FORMS, VERB_FORMS, WORD_CLASSES

Rule = tuple[str, str]  # the category, and the code of its explanation

_AGREEING = [{"is", "are", "am"}, {"was", "were"}, {"has", "have"}, {"does", "do"}]
_FINITE = {"is", "are", "am", "was", "were", "has", "have", "had", "do", "does", "did", "will", "would", "can", "could"}
_MODALS = {"will", "would", "can", "could", "should", "must", "may", "might"}
_HELPERS = {*tags.FORMS_OF_BE, *tags.AUXILIARIES}
_SOUND_ALIKE = [{"their", "there", "they"}, {"to", "too"}, {"its", "it"}, {"then", "than"}, {"your", "you"}]


def _helper_before(sentence: Sentence, index: int) -> str:
    before = index - 1
    while sentence.tag(before) == "RB":
        before -= 1
    word = sentence.lower(before)
    return word if word in _HELPERS or word in ("to", "ca", "wo") or sentence.tag(before) == "IN" else ""


def _verb_rule(sentence: Sentence, index: int, form: str) -> Rule:
    helper, tag = _helper_before(sentence, index), sentence.tag(index)
    if not helper and form in ("VB", "VBZ") and tag not in ("VBD", "VBN", "VBG"):
        return "agreement", "agreement"
    if not helper and tag != "VBG" and form in ("VB", "VBZ", "VBD"):
        return "tense", "tense"
    if helper and form == "VB":
        return "verb_form", "base_form"
    if helper and form == "VBG" and helper not in _HELPERS:
        return "verb_form", "gerund"
    return "verb_form", "participle" if form == "VBN" else "verb_form"


def of_insertion(sentence: Sentence, index: int, word: str) -> Rule:
    if word == "a" and sentence.lower(index) == "few":
        return "article", "a_few"
    if word in tags.ARTICLES:
        return "article", "missing_the" if word == "the" else "missing_a"
    if word in tags.PUNCTUATION:
        codes = {
            ",": "missing_comma",
            ".": "run_on",
            ";": "run_on",
            "-": "hyphen",
            "'s": "possessive",
            "'": "possessive",
        }
        return "run_on" if word in ".;" else "punctuation", codes.get(word, "punctuation")
    if word == "to" and sentence.tag(index).startswith("VB"):
        return "verb_form", "missing_to"
    if word in tags.PREPOSITIONS:
        return "preposition", "missing_preposition"
    if word in _HELPERS:
        return ("verb_form", "missing_verb") if word in tags.FORMS_OF_BE else ("tense", "tense")
    return "missing_word", "missing_word"


def _of_deletion(sentence: Sentence, index: int) -> Rule:
    word = sentence.lower(index)
    if word in tags.ARTICLES:
        return "article", "extra_article"
    if not word[0].isalnum():
        return "punctuation", "extra_punctuation"
    if word == "to" and sentence.tag(index + 1).startswith("VB"):
        return "verb_form", "extra_to"
    if word in tags.PREPOSITIONS:
        return "preposition", "extra_preposition"
    if word in ("more", "most") and sentence.tag(index + 1) in ("JJR", "JJS", "RBR"):
        return "word_form", "double_comparative"
    return ("verb_form", "extra_verb") if word in _HELPERS else ("extra_word", "extra_word")


def _of_substitution(sentence: Sentence, index: int, right: str) -> Rule:
    pair = {sentence.lower(index), right.lower()}
    if right in (".", ";") and "," in pair:
        return "run_on", "comma_splice"
    if right in tags.PUNCTUATION:
        return "punctuation", "punctuation"
    if any(pair <= group for group in _SOUND_ALIKE):
        return "confused_word", "confused_word"
    if pair <= _HELPERS:
        if any(pair <= group for group in _AGREEING):
            return "agreement", "agreement"
        return ("tense", "tense") if pair <= _FINITE | _MODALS else ("verb_form", "verb_form")
    if pair & set(tags.ARTICLES):
        return "article", "a_or_an" if pair == {"a", "an"} else "article"
    for words, category in (
        (tags.PREPOSITIONS, "preposition"),
        (tags.DETERMINERS, "determiner"),
        (tags.PRONOUNS, "pronoun"),
    ):
        if right in words:
            return category, category
    return ("confused_word",) * 2 if OSA.distance(sentence.lower(index), right) <= 2 else ("collocation",) * 2


def of_change(sentence: Sentence, index: int, tag: str) -> Rule:
    form = tag[1:]
    if form in VERB_FORMS:
        return _verb_rule(sentence, index, form)
    if form in NOUN_FORMS:
        return "number", "plural" if form == "NNS" else "singular"
    if form in WORD_CLASSES or form in DEGREES:
        return "word_form", "degree" if form in DEGREES else f"needs_{form.lower()}"
    if tag == tags.DELETE:
        return _of_deletion(sentence, index)
    fixed = {
        tags.CAPITAL: ("capital", "capital"),
        tags.LOWER: ("capital", "no_capital"),
        tags.SWAP: ("word_order", "word_order"),
        tags.JOIN: ("spelling", "one_word"),
    }
    return fixed.get(tag) or _of_substitution(sentence, index, tag)

"""Other forms of a word: its inflections and the members of its family."""

from functools import cache, lru_cache
from pathlib import Path

from bandwise_common.lexicon import is_word, zipf
from lemminflect import getAllInflections, getAllLemmas

VERB_FORMS = ("VB", "VBZ", "VBD", "VBG", "VBN")
NOUN_FORMS = ("NN", "NNS")
DEGREES = ("JJ", "JJR", "JJS")
WORD_CLASSES = ("NOUN", "VERB", "ADJ", "ADV")
FORMS = (*VERB_FORMS, *NOUN_FORMS, *DEGREES, *WORD_CLASSES)

_PLURALS = {"person": "people", "child": "children", "man": "men", "woman": "women", "life": "lives"}
_SINGULARS = {plural: singular for singular, plural in _PLURALS.items()} | {"peoples": "people"}
_ADVERB_ENDINGS = (("ic", "ically"), ("le", "ly"), ("y", "ily"), ("", "ly"))


@cache
def _families() -> dict[str, dict[str, str]]:
    lines = (Path(__file__).parent / "data" / "word_families.txt").read_text(encoding="utf-8").splitlines()
    rows = (zip(WORD_CLASSES, line.split(), strict=True) for line in lines if not line.startswith("#"))
    families = [{word_class: word for word_class, word in row if word != "-"} for row in rows]
    return {word: family for family in families for word in family.values()}


def _derive(word: str, word_class: str) -> str | None:
    if derived := _families().get(word, {}).get(word_class):
        return derived
    for adjective, adverb in _ADVERB_ENDINGS:
        old, new = {"ADV": (adjective, adverb), "ADJ": (adverb, adjective)}.get(word_class, (None, ""))
        if old is not None and word.endswith(old):
            candidate = word.removesuffix(old) + new
            if is_word(candidate) and "ADJ" in getAllLemmas(word if word_class == "ADV" else candidate):
                return candidate
    return None


def _inflect(word: str, form: str) -> str | None:
    if irregular := {"NNS": _PLURALS, "NN": _SINGULARS}.get(form, {}).get(word):
        return irregular
    word_class = "VERB" if form in VERB_FORMS else "NOUN" if form in NOUN_FORMS else "ADJ"
    lemmas = getAllLemmas(word, word_class).get(word_class)
    if not lemmas or lemmas[0] == "be":  # "be" has more forms than tags, so its edits name the word
        return None
    forms = getAllInflections(lemmas[0], word_class)
    spellings = forms.get(form) or (forms.get("VBD", ()) if form == "VBN" else ())
    known: list[str] = [spelling for spelling in spellings if is_word(spelling)]
    if form == "NNS":
        known = [spelling for spelling in known if spelling != lemmas[0]]
    return word if word in known else max(known, key=zipf, default=None)


@lru_cache(maxsize=50_000)
def reform(word: str, form: str) -> str | None:
    """The lower-case `word` in `form`, or None if it has no such form or is in it already."""
    changed = _derive(word, form) if form in WORD_CLASSES else _inflect(word, form)
    return changed if changed != word else None

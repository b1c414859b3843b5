"""Puts the errors that learners make into correct sentences."""

import random
from collections.abc import Iterator
from typing import NamedTuple

from bandwise_common.lexicon import is_word, zipf
from bandwise_language.tags import match_case
from bandwise_language.word_forms import reform

from training.tagger import confusions

Tagged = list[tuple[str, str]]  # each word with its Penn tag

_AGREEMENT = {"is": "are", "are": "is", "was": "were", "were": "was", "am": "is"}
_TENSE = {"is": "was", "are": "were", "was": "is", "were": "are", "am": "was"}
_MODALS = frozenset("can could must should will would may might".split())
_CONCESSIVES = {"although": "but", "though": "but", "because": "so", "since": "so", "while": "but"}
_SUBJECTS = frozenset("i it they we you he she this there".split())
_COMPOUNDS = {
    first + second: f"{first} {second}"
    for first, second in (
        pair.split("|")
        for pair in """every|one every|body every|thing some|one some|thing some|times any|thing any|one them|selves
        my|self your|self with|out how|ever more|over further|more there|fore now|adays out|side over|all home|work
        life|style class|mates class|room week|end week|ends work|place web|site may|be no|body where|as
        every|where through|out foot|ball be|cause al|though on|line world|wide team|work""".split()
    )
}


class Slip(NamedTuple):
    chance: float
    text: str
    covers: int = 1  # how many right words it stands for


def _reformed(word: str, chance: float, *forms: str) -> Iterator[Slip]:
    for form in forms:
        if changed := reform(word, form):
            yield Slip(chance / len(forms), changed)


def _confusions(word: str, tag: str) -> Iterator[Slip]:
    tables = ((confusions.GRAMMAR_WORDS, 0.03), (confusions.CONTENT_WORDS, 0.09), (confusions.PREPOSITIONS, 0.085))
    for table, chance in tables:
        if word in ("the", "and", "i", "we", "or", "but", "if", "my", "also", "not", "have"):
            chance /= 3
        if table is confusions.PREPOSITIONS and (tag == "TO" or word == "of"):
            chance /= 2.5
        if word in table and zipf(word) < 6.2:  # a rarer word needs more slips for its tag to be learnt
            chance *= 1.8
        for choice in table.get(word, ()):
            yield Slip(chance / len(table[word]), choice)
    if word in _COMPOUNDS:
        yield Slip(0.08, _COMPOUNDS[word])


def _omissions(word: str, tag: str, before: str, after_tag: str) -> Iterator[Slip]:
    chance = 0.0
    if word in ("a", "an", "the"):
        chance = 0.09 if word == "the" else 0.13
    elif word in confusions.PREPOSITIONS and tag in ("IN", "TO"):
        chance = 0.03 if word in ("to", "for", "at", "with", "on", "about") else 0.012
    elif word in _AGREEMENT or word in ("be", "been"):
        chance = 0.035
    elif word in ("have", "has", "had", "will", "would", "do", "does", "did") and after_tag[:2] in ("VB", "RB"):
        chance = 0.05
    elif tag in ("PRP", "EX"):
        chance = 0.04 if word == "it" else 0.008
    elif word in ("who", "which", "that") and tag.startswith("W"):
        chance = 0.04
    elif tag == "POS":
        chance = 0.12
    elif word == "-" and before.isalpha():
        chance = 0.15
    elif word in ("and", "up", "out") or tag == "PRP$":
        chance = 0.008
    yield Slip(chance, "")


def _verbs(word: str, tag: str, before: str, after: str, after_tag: str) -> Iterator[Slip]:
    if word in _AGREEMENT:
        yield from (Slip(0.05, _AGREEMENT[word]), Slip(0.02 if word[0] == "w" else 0.006, _TENSE[word]))
        yield Slip(0.003, "be")
        if before == "there":
            yield Slip(0.06, "have" if word in ("are", "were") else "has")
        if after_tag == "VBG" and (base := reform(after, "VB")):
            yield Slip(0.015, base, 2)
    elif word in ("be", "been", "being"):
        yield from (Slip(0.02, wrong) for wrong in ("be", "been", "being", "is", "are") if wrong != word)
    elif tag == "VBZ":
        yield from _reformed(word, 0.13, "VB")
        yield from _reformed(word, 0.02, "VBG", "VBD")
        yield Slip(0.008, f"is {reform(word, 'VB') or word}")
    elif tag == "VBP":
        yield from _reformed(word, 0.055, "VBZ")
        yield from _reformed(word, 0.03, "VBG", "VBD")
        yield Slip(0.08 if "agree" in word else 0.012, f"{'am' if before == 'i' else 'are'} {word}")
    elif tag == "VBD":
        yield from _reformed(word, 0.10, "VB", "VB", "VB", "VBZ", "VBN")
        yield from (Slip(0.012, f"{helper} {reform(word, 'VBN') or word}") for helper in ("was", "have", "has"))
    elif tag == "VBN":
        yield from _reformed(word, 0.09, "VB", "VB", "VB", "VBG", "VBD")
        if before in ("have", "has"):
            yield Slip(0.015, f"been {word}")
    elif tag == "VBG":
        yield from _reformed(word, 0.10, "VB")
        yield from _reformed(word, 0.015, "VBN")
        yield Slip(0.02, f"to {reform(word, 'VB') or word}")
    elif tag == "VB":
        yield from _reformed(word, 0.045, "VBG", "VBG", "VBZ", "VBD")
        yield from _reformed(word, 0.04, "NOUN")
        if before in _MODALS or before in ("them", "us", "me", "people"):
            yield from (Slip(0.02, f"to {word}"), Slip(0.005, f"be {word}"))
    if tag == "TO" and after_tag == "VB":
        gerund = reform(after, "VBG") or after
        yield from (Slip(0.015, gerund, 2), Slip(0.015, f"for {gerund}", 2), Slip(0.008, f"for {after}", 2))
    if after_tag[:2] in ("DT", "NN", "PR", "JJ"):
        for preposition in confusions.NEEDLESS_PREPOSITION.get(reform(word, "VB") or word, ()):
            yield Slip(0.05, f"{word} {preposition}")
        yield from (Slip(0.002, f"{word} {preposition}") for preposition in ("to", "for", "with", "in", "of"))


def _nouns_and_modifiers(word: str, tag: str, before_tag: str, after: str, after_tag: str) -> Iterator[Slip]:
    if tag == "NNS":
        yield from _reformed(word, 0.085, "NN")
    elif tag == "NN":
        if word in confusions.UNCOUNTABLE and is_word(f"{word}s"):
            yield Slip(0.06, f"{word}s")
        yield from _reformed(word, 0.022, "NNS")
        yield from _reformed(word, 0.05, "ADJ", "VERB")
    elif tag == "JJ":
        yield from _reformed(word, 0.07, "NOUN")
        yield from _reformed(word, 0.015, "ADV")
        if word.endswith(("ed", "ing")):
            yield from _reformed(word, 0.12, "VBG", "VBN", "VB")
        if after_tag.startswith("NN"):
            yield Slip(0.005, f"{after} {word}", 2)
    elif tag == "JJR" and word not in ("more", "less"):
        yield from (Slip(0.07, f"more {word}"), Slip(0.05, f"more {reform(word, 'JJ') or word}"))
        yield from _reformed(word, 0.04, "JJ", "JJS")
    elif tag == "JJS" and word not in ("most", "least"):
        yield Slip(0.05, f"most {word}")
        yield from _reformed(word, 0.06, "JJ", "JJR")
    elif tag == "RB":
        yield from _reformed(word, 0.10, "ADJ")
    elif tag == "CD" and word in ("million", "thousand", "hundred", "billion"):
        yield Slip(0.15, f"{word}s")
    movable = ("also", "always", "never", "often", "usually", "still", "only", "really", "not", "enough")
    if (word in movable and after_tag[:2] in ("VB", "JJ")) or (after in movable and tag[:2] in ("VB", "MD", "JJ")):
        yield Slip(0.03, f"{after} {word}", 2)
    starts_phrase = before_tag[:2] in ("IN", "VB", "TO", "", "CC", ",")
    if starts_phrase and tag[:2] in ("NN", "JJ"):
        yield Slip(0.025 if tag == "NNP" else 0.06, f"the {word}")
        yield Slip(0.018 if tag in ("NN", "JJ") else 0.004, f"{'an' if word[0] in 'aeiou' else 'a'} {word}")


def _punctuation(sentence: Tagged, index: int, after: str, after_tag: str) -> Iterator[Slip]:
    word, tag = sentence[index]
    if word == ",":
        opener = sentence[0][0].lower()
        first_comma = all(earlier != "," for earlier, _ in sentence[:index])
        yield Slip(0.36 if first_comma and (index <= 4 or after in _SUBJECTS) else 0.14, "")
        if first_comma and opener in _CONCESSIVES and index > 3:
            yield Slip(0.2, f", {_CONCESSIVES[opener]}")
    elif word == "." and after:
        yield from (Slip(0.8, ","), Slip(0.45, ""))
    elif word == ";":
        yield Slip(0.3, ",")
    elif word == "?":
        yield Slip(0.15, ".")
    elif word.isalpha() and after.isalpha():
        yield Slip(
            0.03 if after == "that" or word == "that" else 0.006 if after_tag[:2] == "VB" else 0.001, f"{word} ,"
        )
        if tag.startswith("NN") and after_tag in ("VBZ", "VBP", "MD"):
            yield Slip(0.01, f"{word} {'they' if tag == 'NNS' else 'it'}")


def _slips(sentence: Tagged, index: int) -> Iterator[Slip]:
    typed, tag = sentence[index]
    word = typed.lower()
    before, before_tag = sentence[index - 1] if index else ("", "")
    after, after_tag = sentence[index + 1] if index + 1 < len(sentence) else ("", "")
    before, after = before.lower(), after.lower()
    yield from _confusions(word, tag)
    yield from _omissions(word, tag, before, after_tag)
    yield from _punctuation(sentence, index, after, after_tag)
    if word.isalpha():
        yield from _nouns_and_modifiers(word, tag, before_tag, after, after_tag)
        if tag.startswith("VB") or tag == "TO":
            yield from _verbs(word, tag, before, after, after_tag)
    if tag == "NN" and after == "'s" and after_tag == "POS":
        yield from (slip._replace(covers=2) for slip in _reformed(word, 0.2, "NNS"))
    if word == "it" and after == "'s":
        yield Slip(0.1, "its", 2)


def corrupt(sentence: Tagged, rate: float, rng: random.Random) -> list[str]:
    """`rate` scales every chance; 1 gives about one error in twelve words."""
    words: list[str] = []
    index, starts, runs_on = 0, True, False
    while index < len(sentence):
        typed, tag = sentence[index]
        draw, written, covers = rng.random(), [typed], 1
        for slip in _slips(sentence, index):
            draw -= slip.chance * rate
            if draw < 0:
                originals = {word.lower(): word for word, _ in sentence[index : index + slip.covers]}
                written, covers = [originals.get(word, word) for word in slip.text.split()], slip.covers
                break
        if index == 0 or sentence[index - 1][0] == ".":
            lower = typed if typed == "I" or tag.startswith("NNP") else typed.lower()
            written = [lower if word == typed else word for word in written]
        if written and starts and not runs_on:
            written[0] = match_case(written[0], "A")
        if written == [typed] and typed.isalpha():
            chance = 0.04 if typed == "I" else 0.025 if typed[0].isupper() else 0.004 if tag[:2] == "NN" else 0.0005
            if rng.random() < chance * rate:
                written = [typed[0].swapcase() + typed[1:]]
        words += written
        runs_on = typed == "." and written != ["."]
        starts = typed == "." or (starts and not written)
        index += covers
    return words

"""Finds the word that a misspelling was meant to be."""

import re
from collections.abc import Container, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from bandwise_common.lexicon import is_word, lexicon, zipf
from rapidfuzz import process
from rapidfuzz.distance import OSA

from bandwise_language.tags import match_case
from bandwise_language.word_forms import reform

LONGEST_WORD = 24
_COMMON = 2.3
# Costs. A word that is too far from every English one is more likely a rare term than a misspelling.
_TOO_FAR, _DOUBTFUL, _CLEAR_LEAD = 2.4, 1.0, 0.2
_PREFIXES = (
    "anti bio co counter cyber eco geo hyper inter micro mega mini multi nano non over post pre re semi sub".split()
)
_CONTRACTIONS = {
    contraction.replace("'", "").lower(): contraction
    for contraction in """don't doesn't didn't can't won't isn't aren't wasn't weren't haven't hasn't hadn't couldn't
    shouldn't wouldn't I'm I've you're you'll you've they're they'll they've that's there's what's""".split()
} | {"u": "you", "ur": "your"}
_SOUNDS = [
    (re.compile(pattern), sound)
    for pattern, sound in (
        ("ph", "f"),
        ("[cst]i(?=[aou])|sh", "x"),
        ("c(?=[eiy])|z", "s"),
        ("ck|c|q", "k"),
        ("wh", "w"),
        ("gh", ""),
        (r"(.)\1+", r"\1"),
        ("(?<=.)[aeiouy]+", ""),
        ("^[aeiou]", "a"),
    )
]
_FIRST_OF_TWO = frozenset("a in of at to for the as no each even every more some on all and is it my so any".split())
_NAMES_FOLLOW = frozenset("mr mrs ms miss dr dear called named".split())


@cache
def _candidates() -> dict[int, list[str]]:
    by_length: dict[int, list[str]] = {}
    for word, entry in lexicon().items():
        if entry.zipf >= (_COMMON if entry.spelling == word else 3.6):
            by_length.setdefault(len(word), []).append(word)
    return by_length


def _sound(word: str) -> str:
    for pattern, sound in _SOUNDS:
        word = pattern.sub(sound, word)
    return word


def _undoubled(word: str) -> str:
    return re.sub(r"(.)\1+", r"\1", word)


def _irregular(word: str) -> str | None:
    """The right form of a word that was given a regular ending: "teached", "childs"."""
    for ending, form in (("ed", "VBD"), ("d", "VBD"), ("s", "NNS"), ("s", "VBZ"), ("ing", "VBG")):
        stem = word.removesuffix(ending)
        if stem != word and zipf(stem) >= 4 and len(stem) > 1 and (right := reform(stem, form)):
            return right
    return None


def _commonness(frequency: float) -> float:
    return 0.65 * min(frequency, 6) - 1.0


def _cost(word: str, candidate: str, distance: float) -> float:
    """Learners keep a word's sound and its first letter, and slip on doubled letters."""
    return (
        distance
        + 0.5 * OSA.distance(_sound(word), _sound(candidate))
        + 0.6 * (word[0] != candidate[0])
        + 0.25 * (word[-1] != candidate[-1])
        + 0.2 * (len(candidate) < len(word))
        - 0.6 * (_undoubled(word) == _undoubled(candidate))
        - 0.5 * (sorted(word) == sorted(candidate))
        + 0.5 * (lexicon()[candidate].spelling != candidate)
        - _commonness(zipf(candidate))
    )


@lru_cache(maxsize=20_000)
def _ranked(word: str) -> list[tuple[float, str]]:
    reach = 1 if len(word) <= 3 else 2 if len(word) <= 6 else 3
    options = [
        (_cost(word, candidate, distance), lexicon()[candidate].spelling)
        for length in range(len(word) - reach, len(word) + reach + 1)
        for candidate, distance, _ in process.extract(
            word, _candidates().get(length, []), scorer=OSA.distance, score_cutoff=reach, limit=12
        )
    ]
    for cut in range(1, len(word) - 1):
        first, second = word[:cut], word[cut:]
        rarer = min(zipf(first), zipf(second))
        if rarer >= 4 and first in _FIRST_OF_TWO:
            options.append((1.75 - _commonness(min(rarer, 5.5) - 0.3), f"{first} {second}"))
    if irregular := _irregular(word):
        options.append((0.9 - _commonness(zipf(irregular)), irregular))
    return sorted(options)[:6]


def suggestions(word: str, context: Container[str] = ()) -> list[tuple[float, str]]:
    """Candidates with their costs, best first. Words that the essay or its prompt uses are preferred."""
    ranked = _ranked(word.lower()) if len(word) <= LONGEST_WORD else []
    return sorted((cost - 0.35 * (right in context), match_case(right, word)) for cost, right in ranked)


def is_misspelt(word: str, before: str | None) -> bool:
    """`before` is the previous token, or None at the start of a sentence."""
    if len(word) < 2 or not (word.isascii() and word.isalpha()) or is_word(word) or not word[1:].islower():
        return False
    if word.islower():
        return True
    # With a capital it is a name, unless it is very close to a common word.
    best = suggestions(word)
    if not best or (before or "").lower().rstrip(".") in _NAMES_FOLLOW:
        return False
    cost, right = best[0]
    needs_capital = is_word(right) and not lexicon()[right.lower()].spelling.islower()
    if before and before.istitle() and before != "The":  # a surname
        return False
    if before is None:
        return len(word) >= 5 and cost < (0.3 if len(word) >= 7 else -0.5)
    return len(word) >= 6 and OSA.distance(word, right) == 1 and zipf(right) >= 4.2 and (needs_capital or cost < -0.6)


class Respelling(NamedTuple):
    right: str | None  # None if no candidate is near, or two are about as near
    read_as: str  # what the parser and the tagger are given


def respell(tokens: Sequence[str], context: Container[str] = ()) -> dict[int, Respelling]:
    found = {}
    for index, token in enumerate(tokens):
        following = tokens[index + 1] if index + 1 < len(tokens) else ""
        if token[1:] == token[1:].lower() and token != "U" and (contraction := _CONTRACTIONS.get(token.lower())):
            found[index] = Respelling(match_case(contraction, token), match_case(contraction, token))
        elif following not in ("n't", "-") and is_misspelt(token, tokens[index - 1] if index else None):
            ranked = [*suggestions(token, context), (9.0, token), (9.0, token)]
            (cost, best), (next_cost, _) = ranked[:2]
            if cost > 0.3 and _is_built_of_words(token):
                continue
            if cost < _TOO_FAR:
                sure = cost < _DOUBTFUL and next_cost - cost > _CLEAR_LEAD
                found[index] = Respelling(best if sure else None, best[:40])
            elif token.islower() and len(token) > LONGEST_WORD:
                found[index] = Respelling(None, token)
    return found


def _is_built_of_words(token: str) -> bool:
    """Such as "rideshare": English makes these faster than dictionaries list them."""
    halves = ((token[:cut], token[cut:]) for cut in range(2, min(len(token), LONGEST_WORD) - 2))
    return any(
        zipf(second) >= 3 and (first in _PREFIXES or (min(len(first), len(second)) >= 4 and zipf(first) >= 3.5))
        for first, second in halves
    )

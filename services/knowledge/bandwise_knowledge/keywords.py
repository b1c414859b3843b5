"""A BM25 index that takes passages one at a time, so a new document does not mean building it again."""

import math
import re
from array import array
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence

import numpy as np
from bandwise_common.onnx_model import Floats

from bandwise_knowledge.terms import HAN, terms

K1, B = 1.2, 0.75
_LONE_CHARACTER = 0.4  # of a pair's weight: one Chinese character is seldom the word that was meant
_COMPARING = re.compile(r"\bwhat(?:['’]?s| is) the difference between\b", re.IGNORECASE)  # it names no subject


class KeywordIndex:
    """Passages are numbered as they are added. It is not for several threads at once."""

    def __init__(self) -> None:
        self._postings: dict[str, array[int]] = defaultdict(lambda: array("i"))  # passage, count, passage, count, ...
        self._lengths = array("i")

    def __len__(self) -> int:
        return len(self._lengths)

    def add(self, counts: Counter[str]) -> None:
        for term, count in counts.items():
            self._postings[term].extend((len(self), count))
        self._lengths.append(counts.total())

    def holding(self, term: str) -> int:
        return len(self._postings.get(term, ())) // 2

    def match(self, weights: Mapping[str, float]) -> tuple[Floats, Floats]:
        """Each passage's score, which is 1 if it has an average length and every term once, and its share of terms."""
        lengths = np.array(self._lengths, np.float32)
        scores, shares = np.zeros((2, len(self)), np.float32)
        if known := [term for term in weights if term in self._postings]:
            damping = K1 * (1 - B + B * lengths / lengths.mean())
            for term in known:
                passages, counts = np.array(self._postings[term]).reshape(-1, 2).T
                scores[passages] += weights[term] * (K1 + 1) * counts / (counts + damping[passages])
                shares[passages] += weights[term]
        return scores, shares


def _without_seams(holding: Mapping[str, int]) -> list[str]:
    """Two Chinese characters that no passage has, one of which belongs to a known pair, straddle two words."""
    in_words = {
        each for term, count in holding.items() if count and len(term) == 2 and HAN.match(term) for each in term
    }
    return [term for term, count in holding.items() if count or in_words.isdisjoint(term)]


def weighted_terms(query: str, indexes: Sequence[KeywordIndex]) -> dict[str, float]:
    """Rarity is judged over all the indexes and the weights sum to 1, so scores compare between bases and queries."""
    passages = sum(map(len, indexes))
    holding = {term: sum(index.holding(term) for index in indexes) for term in terms(_COMPARING.sub("", query))}
    weights = {
        term: math.log((passages + 1) / (holding[term] + 0.5)) * (_LONE_CHARACTER if HAN.fullmatch(term) else 1)
        for term in _without_seams(holding)
    }
    total = sum(weights.values())
    return {term: weight / total for term, weight in weights.items()}

"""Picks the bases for a query, and orders their passages by keywords and by meaning together."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from bandwise_common.knowledge.search import Passage, Query
from bandwise_common.onnx_model import Floats

from bandwise_knowledge.index import BaseIndex, Hit
from bandwise_knowledge.keywords import weighted_terms
from bandwise_knowledge.terms import CHINESE_TEXT

MEANING = 0.6  # the vector's share of a score; chosen on SciFact's training queries
ENOUGH_TERMS, ENOUGH_CHINESE_TERMS = 0.85, 0.3
CANDIDATES = 50  # from each index
MOST_BASES = 3
_NEAR_THE_BEST = 0.4  # a base or a passage with less than this share of the best score is left out


@dataclass(frozen=True)
class Wording:
    """One way of putting the query."""

    text: str
    vector: Floats | None
    chinese: float  # the share of its words
    trust: float  # in the vector, which says little of a language that its model does not know

    def score(self, keywords: float, similarity: float) -> float:
        return MEANING * self.trust * similarity + (1 - MEANING * self.trust) * keywords

    def finds_relevant(self, hit: Hit, min_similarity: float) -> bool:
        """It has nearly all the terms, or it is near in meaning. Chinese terms hold much that is not a word."""
        enough = ENOUGH_CHINESE_TERMS if self.vector is None or self.chinese >= CHINESE_TEXT else ENOUGH_TERMS
        return hit.coverage >= enough or self.trust * hit.similarity + 0.2 * hit.keywords >= min_similarity


@dataclass(frozen=True)
class Ranker:
    indexes: Mapping[str, BaseIndex]  # all that the asker may read
    min_similarity: float

    def rank(self, query: Query, wordings: Sequence[Wording]) -> tuple[list[str], list[tuple[float, Hit]]]:
        """The bases that were searched, and hits with their scores, best first."""
        searched: dict[str, None] = {}
        best: dict[int, tuple[float, Hit]] = {}
        for wording in wordings:
            bases, hits = self._search(query, wording)
            searched |= dict.fromkeys(bases)
            if not query.only_relevant or any(wording.finds_relevant(hit, self.min_similarity) for hit in hits):
                for hit in hits:
                    score = wording.score(hit.keywords, hit.similarity)
                    if id(hit.chunk) not in best or score >= best[id(hit.chunk)][0]:
                        best[id(hit.chunk)] = score, hit
        ranked = sorted(best.values(), key=lambda each: -each[0])
        floor = ranked[0][0] * _NEAR_THE_BEST if ranked and query.only_relevant else -1
        return list(searched), [each for each in ranked if each[0] >= floor]

    def weights(self, wording: Wording) -> dict[str, float]:
        return weighted_terms(wording.text, [index.keywords for index in self.indexes.values()])

    def _search(self, query: Query, wording: Wording) -> tuple[list[str], list[Hit]]:
        weights = self.weights(wording)
        wanted = [base for base in self.indexes if not query.bases or base in query.bases]
        matches = {base: self.indexes[base].by_keywords(weights, query.filters) for base in wanted}
        bases = [base for base in wanted if matches[base].allowed.any()]
        if not query.bases and len(bases) > 1:
            bases = self._routed(wording, {base: float(matches[base].scores.max()) for base in bases})
        count = max(CANDIDATES, 3 * query.limit)
        return bases, [hit for base in bases for hit in self.indexes[base].hits(matches[base], wording.vector, count)]

    def _routed(self, wording: Wording, keywords: Mapping[str, float]) -> list[str]:
        fit = {
            base: wording.score(score, 0 if wording.vector is None else self.indexes[base].likeness(wording.vector))
            for base, score in keywords.items()
        }
        first, *others = sorted(fit, key=lambda base: -fit[base])[:MOST_BASES]
        return [first, *(base for base in others if fit[base] >= fit[first] * _NEAR_THE_BEST)]


def best_passages(ranked: Iterable[tuple[float, Hit]], limit: int, per_document: int) -> list[Passage]:
    passages: list[Passage] = []
    taken: Counter[str] = Counter()
    for score, hit in ranked:
        taken[hit.source.id] += 1
        if taken[hit.source.id] <= per_document:
            passages.append(hit.passage(score))
        if len(passages) == limit:
            break
    return passages

"""Puts first, of each lesson that was found, the passage that answers the question.

A summary is searched with its lesson's title and keywords. So it finds the lesson well, but may not hold the answer.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from bandwise_knowledge.index import Hit
from bandwise_knowledge.terms import CHINESE_TEXT, chinese_share, terms

_ILLUSTRATING = {"Examples": 0.6, "Worked case": 0.6}  # they use a question's words without being about them


def _fit(hit: Hit, weights: Mapping[str, float]) -> float:
    """Mostly the share of the question's terms that one paragraph of its own text has."""
    paragraphs = (set(terms(paragraph)) for paragraph in hit.chunk.text.split("\n\n"))
    coverage = max(sum(weight for term, weight in weights.items() if term in found) for found in paragraphs)
    return coverage * _ILLUSTRATING.get(hit.chunk.heading or "", 1) + hit.similarity / 2


def _is_chinese_summary(hit: Hit) -> bool:
    return hit.chunk.heading is None and chinese_share(hit.chunk.text) >= CHINESE_TEXT


def answers_first(
    ranked: Sequence[tuple[float, Hit]], weights: Mapping[str, float], *, in_chinese: bool
) -> list[tuple[float, Hit]]:
    """A lesson's passages trade places and scores, so lessons and files keep their order.

    The Chinese summary leads for a question in Chinese, and is left out for another.
    """
    lessons: dict[str, list[Hit]] = defaultdict(list)
    for _, hit in ranked:
        if hit.source.lesson:
            lessons[hit.source.id].append(hit)
    for hits in lessons.values():
        if not in_chinese:
            hits[:] = [hit for hit in hits if not _is_chinese_summary(hit)] or hits
        hits.sort(key=lambda hit: (not _is_chinese_summary(hit), -_fit(hit, weights)))
    reordered = []
    for score, hit in ranked:
        if not hit.source.lesson:
            reordered.append((score, hit))
        elif waiting := lessons[hit.source.id]:
            reordered.append((score, waiting.pop(0)))
    return reordered

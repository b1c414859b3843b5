"""Whether the answer is about what the prompt asks, and how much of its wording is the prompt's."""

from collections import Counter
from typing import Any

import numpy as np
from bandwise_common.lexicon import zipf
from bandwise_common.messages import quoted, say
from bandwise_common.partial import Partial
from bandwise_common.report import LEXIS, TASK, notice
from bandwise_common.text.segments import WORD, words
from bandwise_common.text.vocabulary import content_words, stem

from bandwise_discourse.meaning import Essay

# Below the first an answer is on another topic, and below the second on a neighbouring one.
THRESHOLDS = {"task2": (0.46, 0.64), "task1_academic": (0.42, 0.58), "task1_general": (0.2, 0.3)}
_BORROWED_WORDS = 8
_FRAMING = frozenset(
    map(
        stem, "people think believe say argue feel claim view opinion discuss advantages disadvantages outweigh".split()
    )
)


def key_words(topic: str) -> list[str]:
    """Rarest first."""
    found = {stem(word): word for word in content_words(topic) if stem(word) not in _FRAMING and zipf(word)}
    return sorted(found.values(), key=zipf)


def relevance(essay: Essay) -> float | None:
    """The gist, the two closest sentences, and the share of the prompt's key words that the answer takes up."""
    if essay.topic_vector is None:
        return None
    closest = np.sort(essay.vectors(essay.sentences) @ essay.topic_vector)[-2:].mean()
    used = {stem(word) for word in content_words(essay.answer.text)}
    weights = {stem(word): 7 - min(zipf(word), 6) for word in key_words(essay.topic)}
    taken_up = sum(weight for word, weight in weights.items() if word in used) / (sum(weights.values()) or 1)
    return float(essay.gist(essay.sentences) @ essay.topic_vector + closest) / 2 + 0.25 * taken_up


def _mark_borrowed(essay: Essay, partial: Partial) -> None:
    asked = words((essay.answer.prompt or "").lower())
    runs = {tuple(asked[at : at + _BORROWED_WORDS]) for at in range(len(asked) - _BORROWED_WORDS + 1)}
    for sentence in essay.sentences:
        found = sentence.find(WORD)
        lowered = [word.text.lower() for word in found]
        starts = [at for at in range(len(found)) if tuple(lowered[at : at + _BORROWED_WORDS]) in runs]
        if starts:
            first, last = found[starts[0]], found[starts[-1] + _BORROWED_WORDS - 1]
            borrowed = sentence.part(first.start - sentence.start, last.end - sentence.start)
            partial.mark(borrowed, "advice", "borrowed", LEXIS, say("advice.borrowed"))


def judge_relevance(essay: Essay, partial: Partial) -> bool:
    """Returns whether the answer may be taken to be on its topic."""
    score = relevance(essay)
    if score is None:
        partial.warn("no_prompt")
        partial.not_judged.append(notice("relevance"))
        return True
    _mark_borrowed(essay, partial)
    unrelated, neighbouring = THRESHOLDS[essay.answer.task]
    if len(key_words(essay.topic)) < 4:  # a bare topic resembles even a good answer less
        unrelated, neighbouring = unrelated - 0.1, neighbouring - 0.12
    if score >= neighbouring:
        return True
    used = Counter(content_words(essay.answer.text))
    own = sorted(used, key=lambda word: -used[word] * (7 - zipf(word)))
    topics: dict[str, Any] = {"asked": quoted(essay.topic), "written": [quoted(word) for word in own[:3]]}
    if score < unrelated:
        partial.cap(TASK, 1 if score < unrelated - 0.15 else 2, partial.warn("off_topic", **topics))
    else:
        partial.cap(TASK, 4, partial.warn("near_topic", **topics))
    partial.suggest(TASK, 1, "answer_the_question", **topics)
    return False

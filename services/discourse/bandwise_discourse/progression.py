"""Whether each sentence follows from those before it."""

from itertools import pairwise

import numpy as np
from bandwise_common.messages import quoted
from bandwise_common.partial import Partial
from bandwise_common.report import COHERENCE

from bandwise_discourse.likeness import Indices, blocks, likeness, paragraph_numbers, shuffles
from bandwise_discourse.meaning import Essay
from bandwise_discourse.order import FEWEST_SENTENCES, orderliness

_DOUBTFUL = 1.2
_SHUFFLES = 200


def flow(essay: Essay) -> float:
    """How much more alike near sentences are than in shuffles of the same answer, in standard deviations."""
    flows = [_flow_of_block(essay, block) for block in blocks(essay)]
    return sum(flows) / float(np.sqrt(len(flows)))


def _flow_of_block(essay: Essay, block: Indices) -> float:
    if len(block) < 4:
        return 0.0
    meaning, wording = likeness(essay, [essay.sentences[index] for index in block])
    alike, paragraph_of = meaning + 0.6 * wording, paragraph_numbers(essay)[block]
    distance = np.abs(block[:, None] - block[None, :])
    nearness = (distance == 1) * 0.6 + (distance == 2) * 0.2 + (paragraph_of[:, None] == paragraph_of[None, :]) * 0.6
    if essay.answer.task == "task2" and paragraph_of[-1] >= 2:  # a conclusion echoes the introduction
        ends = (paragraph_of == 0) | (paragraph_of == len(essay.paragraphs) - 1)
        nearness = np.maximum(nearness, 0.6 * np.outer(ends, ends))
    orders = shuffles(len(block), _SHUFFLES)
    shuffled = (alike[orders[:, :, None], orders[:, None, :]] * nearness).sum((1, 2))
    return float(((alike * nearness).sum() - shuffled.mean()) / max(shuffled.std(), 1e-9))


def judge_progression(essay: Essay, partial: Partial) -> float:
    """Returns its effect on Coherence, in bands."""
    flow_score = flow(essay)
    partial.features["flow"] = flow_score
    if len(essay.sentences) < FEWEST_SENTENCES:
        return 0.0
    order = orderliness(essay)
    partial.features["order"] = order
    pairs = [pair for paragraph in essay.paragraphs for pair in pairwise(paragraph)] or list(pairwise(essay.sentences))
    first, second = min(pairs, key=lambda pair: float(np.dot(*essay.vectors(pair))))
    jump = {"first": quoted(first.text), "second": quoted(second.text)}
    if order < 0:
        partial.cap(
            COHERENCE,
            4 if "single_block" in (each.code for each in partial.warnings) else 5,
            partial.warn("disordered", **jump),
        )
        partial.deduct(COHERENCE, 1.5)
    elif order < _DOUBTFUL:
        partial.deduct(COHERENCE, min(1, 1.5 * (1 - order / _DOUBTFUL)))
    if order < _DOUBTFUL:
        partial.reason(COHERENCE, 0.75, "jump", **jump)
    elif flow_score > 1.5:
        paragraph = max(essay.paragraphs, key=len)
        partial.reason(COHERENCE, 0.35, "flows", count=len(paragraph), quote=quoted(paragraph[0].text))
    return float(np.clip(0.2 * (flow_score - 1), -0.5, 0.5))

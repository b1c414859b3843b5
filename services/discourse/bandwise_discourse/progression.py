"""Whether the sentences are in an order that a writer chose: the log of the odds against a random order."""

import re
from itertools import combinations, pairwise

import numpy as np
from bandwise_common.lexicon import zipf
from bandwise_common.messages import quoted
from bandwise_common.onnx_model import Floats
from bandwise_common.partial import Partial
from bandwise_common.report import COHERENCE
from bandwise_common.text.cues import CONCLUSION
from bandwise_common.text.segments import words
from bandwise_common.text.vocabulary import FUNCTION_WORDS, stem
from numpy.typing import NDArray

from bandwise_discourse.meaning import Essay

FEWEST_SENTENCES = 6
# Letters have few of the cues below, so they need stronger evidence.
DISORDERED = {"task2": -2.5, "task1_academic": -1.4, "task1_general": -4.0}
_DOUBTFUL = 2.8
_NEIGHBOURHOOD = 40  # longer answers are compared in blocks, so that the cost stays linear
_SHUFFLES = 200

FIRST, INTRODUCTION, OPENS_BODY, IN_BODY, OPENS_LAST, IN_LAST = range(6)
# For each way of starting a sentence, the share of such sentences that stands in each of the six places.
_PLACES = [
    (re.compile(start, re.IGNORECASE), np.array(shares) / sum(shares))
    for start, shares in (
        (rf"{CONCLUSION.pattern}", (0.2, 0.5, 3, 3, 88, 5)),
        (r"the (?:second|other|next|third)\b", (0.3, 8, 36, 30, 18, 8)),
        (r"(?:the|this|these|given|here)\b.{0,40}\b(?:chart|graph|table|diagram|map|plan|picture|pie|figure|process"
         r"|drawing|bar)\w*\b.{0,30}\b(?:show|illus|compar|depict|giv|describ|present|provid|demon|display|repres"
         r"|indicat|shed|reveal|explain|outlin|detail)", (80, 5, 7, 4, 3, 1)),
        (r"information (?:is|regarding|about)|(?:in|on) this (?:\w+ )?(?:chart|graph|diagram)", (70, 8, 8, 8, 4, 2)),
        (r".{0,30}\b(?:first (?:step|stage)|(?:process|cycle) (?:begins|starts))", (1, 14, 62, 16, 5, 2)),
        (r"(?:in |at )?the (?:final|last) (?:step|stage)|in the end|eventually", (0.2, 2, 2, 20, 12, 64)),
        (r"overall|in general\b|at (?:a|first) glance", (0.3, 24, 50, 3, 20, 3)),
        (r".*\b(?:this essay|following paragraphs|I will (?:discuss|explain))", (4, 90, 2, 2, 1, 1)),
        (r"on (?:the )?one hand|to (?:begin|start) with|there are (?:\w+ ){1,2}reasons", (0.5, 4, 84, 9, 2, 0.5)),
        (r"on the other (?:hand|side)|turning to|moving (?:on|to)|regarding|as for\b|looking at",
         (0.2, 4, 56, 20, 16, 4)),
        (r"nowadays|these days|in recent|in (?:today's|the modern|this)|it is (?:\w+ )?(?:argued|believed|said)",
         (62, 10, 10, 15, 2, 1)),
        (r"(?:while |although )?(?:some|many) (?:people )?(?:think|believe|argue|say|claim)", (32, 30, 20, 14, 2, 2)),
        (r"(?:personally|in my (?:opinion|view)|from my|I (?:\w+ )?(?:agree|disagree|believe|think))",
         (2, 48, 12, 17, 4, 17)),
        (r"for (?:example|instance)|to illustrate|in other words|take\b", (0.1, 1, 1, 91, 0.3, 7)),
        (r"first(?:ly| of all)?\b", (0.2, 3, 50, 44, 1, 2)),
        (r"(?:second|third)(?:ly)?\b|another\b", (0.1, 1, 30, 60, 4, 5)),
        (r"as a result|therefore|thus|hence|consequently|so\b|this (?:is|means|can|will|would|leads?|\w+s)\b|because"
         r"|they\b|he\b|she\b|and\b|such\b|that\b|these (?!days)", (0.4, 7, 3, 72, 1.6, 16)),
        (r"moreover|furthermore|in addition|additionally|also|besides|similarly|meanwhile|then\b|after|next\b"
         r"|finally|lastly|what is more|by \d", (0.2, 4, 11, 58, 6, 21)),
        (r"however|but\b|nevertheless|in contrast|by contrast|whereas", (0.1, 20, 16, 43, 4, 17)),
    )
]  # fmt: skip
_SEQUENCES = [
    [re.compile(step, re.IGNORECASE) for step in steps]
    for steps in (
        (
            r"first|to (?:begin|start)|the first|initially|one\b",
            r"second|the second|another|next\b",
            r"third|finally|last",
        ),
        (r"on (?:the )?one hand", r"on the other"),
    )
]


def _places(essay: Essay) -> list[int]:
    last = len(essay.paragraphs) - 1
    if last == 0:  # one block: its last sentences stand for the last paragraph
        count = len(essay.sentences)
        return [
            FIRST,
            INTRODUCTION,
            *(OPENS_BODY if at % 3 == 0 else IN_BODY for at in range(count - 4)),
            OPENS_LAST,
            IN_LAST,
        ]
    return [
        (FIRST if index == 0 else OPENS_LAST if index == last else OPENS_BODY) + (at > 0)
        for index, paragraph in enumerate(essay.paragraphs)
        for at in range(len(paragraph))
    ]


def _evidence_of_places(essay: Essay) -> float:
    places = _places(essay)
    sizes = np.bincount(places, minlength=6)
    trust = 0.9 if len(essay.paragraphs) > 2 else 0.5
    evidence = 0.0
    for sentence, place in zip(essay.sentences, places, strict=True):
        if (shares := next((shares for start, shares in _PLACES if start.match(sentence.text)), None)) is not None:
            odds = shares[place] / shares[sizes > 0].sum() / (sizes[place] / len(places))
            evidence += np.log(trust * odds + (1 - trust) * 0.5)
    return float(evidence)


def _evidence_of_sequences(essay: Essay) -> float:
    evidence = 0.0
    for steps in _SEQUENCES:
        firsts = (next((s.start for s in essay.sentences if step.match(s.text)), None) for step in steps)
        evidence += sum(0.6 if a < b else -1.6 for a, b in combinations([at for at in firsts if at is not None], 2))
    return evidence


def _evidence_of_opening(essay: Essay) -> float:
    """Nearly every answer opens by restating the prompt."""
    if essay.topic_vector is None:
        return 0.0
    closeness = essay.vectors(essay.sentences) @ essay.topic_vector
    chances = np.exp(1.6 * (closeness - closeness.mean()) / max(closeness.std(), 0.02))
    return float(np.log(0.05 + 0.95 * chances[0] / chances.mean()))


def _shared_words(texts: list[str]) -> Floats:
    bags = [
        {stem(w): max(1.0, 6.5 - zipf(w)) for w in words(text.lower()) if w not in FUNCTION_WORDS} for text in texts
    ]
    vocabulary = sorted({word for bag in bags for word in bag})
    counts = np.array([[bag.get(word, 0.0) for word in vocabulary] for bag in bags])
    counts /= np.sqrt(np.maximum((counts > 0).sum(0), 1))
    counts /= np.maximum(np.linalg.norm(counts, axis=1, keepdims=True), 1e-9)
    overlap: Floats = counts @ counts.T
    return overlap


def _standardised(likeness: Floats) -> Floats:
    """Takes away how like every other sentence each one is."""
    apart = ~np.eye(len(likeness), dtype=bool)
    means = (likeness * apart).sum(1) / (len(likeness) - 1)
    centred: Floats = (likeness - means[:, None] - means[None, :] + means.mean()) * apart
    return centred / max(float(centred[apart].std()), 1e-9)


def flow(essay: Essay) -> float:
    """How much more alike near sentences are than in shuffles of the same answer, in standard deviations."""
    paragraph_of = np.array([index for index, paragraph in enumerate(essay.paragraphs) for _ in paragraph])
    blocks = np.array_split(np.arange(len(paragraph_of)), -(-len(paragraph_of) // _NEIGHBOURHOOD))
    return sum(_flow_of_block(essay, block, paragraph_of[block]) for block in blocks) / float(np.sqrt(len(blocks)))


def _flow_of_block(essay: Essay, block: NDArray[np.int_], paragraph_of: NDArray[np.int_]) -> float:
    if len(block) < 4:
        return 0.0
    sentences = [essay.sentences[index] for index in block]
    vectors = essay.vectors(sentences)
    likeness = _standardised(vectors @ vectors.T) + 0.6 * _standardised(_shared_words([s.text for s in sentences]))
    distance = np.abs(block[:, None] - block[None, :])
    nearness = (distance == 1) * 0.6 + (distance == 2) * 0.2 + (paragraph_of[:, None] == paragraph_of[None, :]) * 0.6
    if essay.answer.task == "task2" and paragraph_of[-1] >= 2:  # a conclusion echoes the introduction
        ends = (paragraph_of == 0) | (paragraph_of == len(essay.paragraphs) - 1)
        nearness = np.maximum(nearness, 0.6 * np.outer(ends, ends))
    orders = np.random.default_rng(0).permuted(np.tile(np.arange(len(block)), (_SHUFFLES, 1)), axis=1)
    shuffled = (likeness[orders[:, :, None], orders[:, None, :]] * nearness).sum((1, 2))
    return float(((likeness * nearness).sum() - shuffled.mean()) / max(shuffled.std(), 1e-9))


def _orderliness(essay: Essay, flow_score: float) -> float:
    """A report moves from figure to figure, so its neighbouring sentences are less alike than an argument's."""
    of_flow = 0.95 * (flow_score - 0.7) if essay.answer.task == "task2" else 0.6 * (flow_score - 0.4)
    cues = 0.8 * _evidence_of_places(essay) + 0.7 * _evidence_of_sequences(essay) + 0.9 * _evidence_of_opening(essay)
    return of_flow + cues


def judge_progression(essay: Essay, partial: Partial) -> float:
    """Returns its effect on Coherence, in bands."""
    flow_score = flow(essay)
    partial.features["flow"] = flow_score
    if len(essay.sentences) < FEWEST_SENTENCES:
        return 0.0
    order = _orderliness(essay, flow_score)
    partial.features["order"] = order
    pairs = [pair for paragraph in essay.paragraphs for pair in pairwise(paragraph)] or list(pairwise(essay.sentences))
    first, second = min(pairs, key=lambda pair: float(np.dot(*essay.vectors(pair))))
    jump = {"first": quoted(first.text), "second": quoted(second.text)}
    disordered = DISORDERED[essay.answer.task]
    if order < disordered:
        partial.cap(COHERENCE, 5, partial.warn("disordered", **jump))
        partial.deduct(COHERENCE, 1.5)
    elif order < disordered + _DOUBTFUL:
        partial.deduct(COHERENCE, min(1, 1.5 * (1 - (order - disordered) / _DOUBTFUL)))
    if order < disordered + _DOUBTFUL or float(np.dot(*essay.vectors([first, second]))) < 0.08:
        partial.reason(COHERENCE, 0.75, "jump", **jump)
    elif flow_score > 1.5:
        paragraph = max(essay.paragraphs, key=len)
        partial.reason(COHERENCE, 0.35, "flows", count=len(paragraph), quote=quoted(paragraph[0].text))
    return float(np.clip(0.2 * (flow_score - 1), -0.5, 0.5))

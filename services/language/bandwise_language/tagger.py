"""Runs the trained edit tagger on one sentence."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
from bandwise_common.onnx_model import Floats, open_model, open_tokenizer

from bandwise_language.pieces import encode

WEIGHTS = Path(__file__).parent / "weights"


class Tagging(NamedTuple):
    words: Floats  # for each word, the probability of each word tag
    gaps: Floats  # likewise for the gap before it
    states: Floats  # the encoder's states, summed over the pieces
    pieces: int

    @property
    def doubts(self) -> Floats:
        """For each word, the probability that it or the gap before it is wrong."""
        doubts: Floats = 1 - self.words[:, 0] * self.gaps[:, 0]
        return doubts


class Tagger:
    def __init__(self) -> None:
        self._model = open_model(WEIGHTS / "tagger.onnx")
        self._tokenizer = open_tokenizer(WEIGHTS / "tokenizer.json")

    def __call__(self, words: Sequence[str]) -> Tagging:
        ids, firsts = encode(self._tokenizer, words)
        for_words, for_gaps, states = self._model.run(None, {"ids": np.array([ids])})
        return Tagging(np.exp(for_words[0, firsts]), np.exp(for_gaps[0, firsts]), states[0], len(ids))

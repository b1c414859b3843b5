"""The scoring agent's local engine: a holistic vote on all four criteria."""

from functools import cached_property
from pathlib import Path

import numpy as np
from bandwise_common.answer import Answer
from bandwise_common.messages import quoted
from bandwise_common.onnx_model import Floats, open_model, open_tokenizer
from bandwise_common.partial import Partial
from bandwise_common.report import COHERENCE, CRITERIA, GRAMMAR, LEXIS, TASK
from bandwise_common.text.segments import count_words
from bandwise_common.text.vocabulary import content_words
from bandwise_common.traits import TraitModel, vote

from bandwise_scoring.features import surface_features
from bandwise_scoring.windows import windows

WEIGHTS = Path(__file__).parent / "weights"


def _explain(answer: Answer, partial: Partial) -> None:
    """Plain counts, which a report shows only when the specialists are missing."""
    lengths = [count_words(sentence.text) for sentence in answer.sentences]
    content = content_words(answer.text)
    partial.reason(TASK, 0.1, "length", words=answer.word_count, minimum=answer.minimum_words)
    partial.reason(COHERENCE, 0.1, "opening", sentences=len(lengths), quote=quoted(answer.sentences[0].text))
    partial.reason(LEXIS, 0.1, "longest_words", words=[quoted(w) for w in sorted(dict.fromkeys(content), key=len)[-3:]])
    partial.reason(GRAMMAR, 0.1, "sentence_lengths", shortest=min(lengths), longest=max(lengths))


class ScoringEngine:
    def __init__(self) -> None:
        self._encoder = open_model(WEIGHTS / "encoder.onnx")
        self._tokenizer = open_tokenizer(WEIGHTS / "tokenizer.json")

    @cached_property
    def _traits(self) -> TraitModel:
        return TraitModel.load(WEIGHTS / "traits.json")

    def describe(self, answer: Answer) -> tuple[dict[str, float], Floats]:
        """The surface features, and the encoder's traits over every window of the answer."""
        by_window = [
            self._encoder.run(None, {"ids": np.array([ids])})[0][0] for ids in windows(self._tokenizer, answer.text)
        ]
        return surface_features(answer), np.concatenate(by_window).mean(0)

    def vote(self, answer: Answer, features: dict[str, float], encoded: Floats) -> Partial:
        traits = self._traits(features, encoded)
        partial = Partial(votes={name: vote(traits, name) for name in CRITERIA}, features=features | traits)
        partial.features["length"] = answer.relative_length
        _explain(answer, partial)
        return partial

    def __call__(self, answer: Answer) -> Partial:
        return self.vote(answer, *self.describe(answer))

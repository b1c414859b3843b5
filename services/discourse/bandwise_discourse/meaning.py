"""An answer with a vector for the meaning of each sentence."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from bandwise_common.answer import Answer
from bandwise_common.encoder import unit
from bandwise_common.onnx_model import Floats
from bandwise_common.text.question import without_instructions
from bandwise_common.text.segments import Span
from bandwise_common.text.vocabulary import content_words

Encode = Callable[[str], Floats]  # the encoder's state at each word piece


@dataclass
class Essay:
    answer: Answer
    encode: Encode

    def embed(self, text: str) -> Floats:
        return unit(self.encode(text).sum(0))

    @property
    def paragraphs(self) -> list[list[Span]]:
        return self.answer.prose

    @cached_property
    def sentences(self) -> list[Span]:
        return [sentence for paragraph in self.paragraphs for sentence in paragraph]

    @cached_property
    def states(self) -> dict[Span, Floats]:
        return {sentence: self.encode(sentence.text) for sentence in self.sentences}

    @cached_property
    def _vectors(self) -> dict[Span, Floats]:
        return {sentence: unit(states.sum(0)) for sentence, states in self.states.items()}

    def vectors(self, sentences: Sequence[Span]) -> Floats:
        return np.stack([self._vectors[sentence] for sentence in sentences])

    def gist(self, sentences: Sequence[Span]) -> Floats:
        return unit(np.average(self.vectors(sentences), 0, [len(sentence.text) for sentence in sentences]))

    @cached_property
    def topic(self) -> str:
        """The prompt without the instructions that every prompt has."""
        return without_instructions(self.answer.prompt or "")

    @cached_property
    def topic_vector(self) -> Floats | None:
        return self.embed(self.topic) if len(content_words(self.topic)) >= 2 else None

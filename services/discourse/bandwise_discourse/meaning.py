"""An answer with a vector for the meaning of each sentence."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from bandwise_common.answer import Answer
from bandwise_common.assets import sentence_encoder_dir
from bandwise_common.onnx_model import Floats, open_model, open_tokenizer
from bandwise_common.text.segments import CLOSING, GREETING, Span
from bandwise_common.text.vocabulary import content_words

from bandwise_discourse.question import without_instructions

Embed = Callable[[str], Floats]
_LONGEST = 128


def unit(vector: Floats) -> Floats:
    return vector / max(float(np.linalg.norm(vector)), 1e-9)


class SentenceEncoder:
    def __init__(self) -> None:
        folder = sentence_encoder_dir()
        self._model = open_model(folder / "onnx/model_quantized.onnx")
        self._tokenizer = open_tokenizer(folder / "tokenizer.json")

    def __call__(self, text: str) -> Floats:
        ids = self._tokenizer.encode(text).ids
        total = np.zeros(384, np.float32)
        for start in range(0, len(ids), _LONGEST):
            part = np.array([ids[start : start + _LONGEST]])
            feed = {"input_ids": part, "attention_mask": np.ones_like(part), "token_type_ids": np.zeros_like(part)}
            total += self._model.run(None, feed)[0][0].sum(0)
        return unit(total)


def joined(sentences: Sequence[Span]) -> str:
    return " ".join(sentence.text for sentence in sentences)


@dataclass
class Essay:
    answer: Answer
    embed: Embed

    @cached_property
    def paragraphs(self) -> list[list[Span]]:
        """Without a letter's greeting and signature."""
        found = self.answer.paragraphs
        closings = [
            index for index in range(max(1, len(found) - 3), len(found)) if CLOSING.fullmatch(joined(found[index]))
        ]
        greeted = bool(GREETING.fullmatch(joined(found[0])))
        return found[greeted : closings[0] if closings else None] or found

    @cached_property
    def sentences(self) -> list[Span]:
        return [sentence for paragraph in self.paragraphs for sentence in paragraph]

    @cached_property
    def _vectors(self) -> dict[Span, Floats]:
        return {sentence: self.embed(sentence.text) for sentence in self.sentences}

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

"""The language agent's local engine: corrections, and votes on Grammar and Lexical Resource."""

import json
from functools import cached_property

import numpy as np
from bandwise_common.answer import Answer
from bandwise_common.onnx_model import Floats
from bandwise_common.partial import Partial
from bandwise_common.report import GRAMMAR, LEXIS, notice
from bandwise_common.text.segments import GREETING, Span, words
from bandwise_common.traits import TraitModel, vote

from bandwise_language.accuracy import judge_accuracy
from bandwise_language.checker import check
from bandwise_language.edits import Correction
from bandwise_language.sentence import Sentence, SentenceReader
from bandwise_language.structures import judge_structures
from bandwise_language.tagger import WEIGHTS
from bandwise_language.vocabulary import judge_vocabulary
from bandwise_language.word_salad import judge_word_salad


def _prose(answer: Answer) -> list[Span]:
    """A greeting is not a sentence, even where the letter goes on in the same line."""
    found = (sentence for paragraph in answer.prose for sentence in paragraph if words(sentence.text))
    return [sentence for sentence in found if not GREETING.fullmatch(sentence.text)] or answer.sentences


class LanguageEngine:
    def __init__(self) -> None:
        self.reader = SentenceReader()

    @cached_property
    def thresholds(self) -> dict[str, float]:
        return dict(json.loads((WEIGHTS / "thresholds.json").read_bytes()))

    @cached_property
    def _traits(self) -> TraitModel:
        return TraitModel.load(WEIGHTS / "traits.json")

    def read(self, answer: Answer) -> list[Sentence]:
        return self.reader.read(_prose(answer), set(words(f"{answer.text} {answer.prompt or ''}".lower())))

    def correct(self, answer: Answer) -> list[Correction]:
        return [found for sentence in self.read(answer) for found in check(sentence, self.thresholds)]

    def describe(self, answer: Answer, sentences: list[Sentence]) -> tuple[Partial, Floats]:
        """Everything but the votes, and the mean of the encoder's states, from which they are made."""
        partial = Partial(not_judged=[notice("missed_errors")])
        corrections = [check(sentence, self.thresholds) for sentence in sentences]
        judge_accuracy(answer, sentences, corrections, partial)
        judge_structures(sentences, [not found for found in corrections], partial)
        judge_vocabulary(answer, sentences, partial)
        judge_word_salad(answer, sentences, partial)
        states = np.sum([sentence.tagging.states for sentence in sentences], 0)
        return partial, states / sum(sentence.tagging.pieces for sentence in sentences)

    def vote(self, partial: Partial, states: Floats) -> Partial:
        traits = self._traits(partial.features, states)
        partial.features |= traits
        partial.votes = {criterion: vote(traits, criterion) for criterion in (LEXIS, GRAMMAR)}
        return partial

    def __call__(self, answer: Answer) -> Partial:
        return self.vote(*self.describe(answer, self.read(answer)))

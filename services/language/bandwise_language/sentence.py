"""A sentence as the checks see it: its words, respelt and parsed, and the tagger's view of them."""

import math
import re
import threading
from collections.abc import Container, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import NamedTuple

import spacy
from bandwise_common.assets import spacy_model_dir
from bandwise_common.background import in_background
from bandwise_common.recall import recalled_each
from bandwise_common.text.segments import BULLET, Span
from spacy.tokens import Doc

from bandwise_language.spelling import Respelling, respell
from bandwise_language.tagger import Tagger, Tagging

Texts = tuple[str, ...]  # a sentence's tokens, as the models are given them
Parse = list[tuple[str, str, int, str]]  # each token's tag, dependency, head and lemma
TAGGER_THREADS = 2
_PARSED_AT_A_TIME = 24  # bounds the parser's memory
LONGEST_SENTENCE = 80  # tokens; attention costs the square of the length
_TOKEN = re.compile(
    r"\S{60,}|(?:https?://|www\.)\S*[\w/]|\b[\w.-]{1,64}@[\w.-]*\w|(?:[A-Za-z]\.){2,}|\b(?:Mrs?|Ms|Dr|Prof|Ph\.D|Corp|Inc|Ltd|etc|vs|approx)\.(?!$)"
    r"|\d+(?:[.,:]\d+)*[A-Za-z]*|(?i:\bcan(?=not\b)|\b[a-z]{2,6}(?=n't\b)|n't\b|(?<=\w)'(?:s|re|ve|ll|d|m)\b)"
    r"|\w+(?:'(?!(?i:s|re|ve|ll|d|m)\b)\w+)*|\.{2,}|\S"
)


class Word(NamedTuple):
    span: Span  # as it was typed
    text: str  # with its spelling mended
    tag: str
    dep: str
    head: int
    lemma: str

    @property
    def lower(self) -> str:
        return self.text.lower()


@dataclass(frozen=True)
class Sentence:
    span: Span
    words: list[Word]
    respellings: dict[int, Respelling]
    tagging: Tagging
    opens: bool  # False for the later parts of a sentence that was too long to read at once

    def lower(self, index: int) -> str:
        """Empty beyond either end."""
        return self.words[index].lower if 0 <= index < len(self.words) else ""

    def tag(self, index: int) -> str:
        return self.words[index].tag if 0 <= index < len(self.words) else ""

    def children(self, index: int, *deps: str) -> list[int]:
        return [at for at, word in enumerate(self.words) if word.head == index != at and word.dep in deps]


class _Part(NamedTuple):
    """A sentence, or as much of one as the models read at once."""

    span: Span
    tokens: list[Span]
    respellings: dict[int, Respelling]
    opens: bool
    texts: Texts


def _parts(span: Span, context: Container[str]) -> Iterator[_Part]:
    bullet = BULLET.match(span.text)
    everything = span.part(bullet.end() if bullet else 0, len(span.text)).find(_TOKEN)
    size = math.ceil(len(everything) / math.ceil(len(everything) / LONGEST_SENTENCE)) if everything else 1
    for start in range(0, len(everything), size):
        tokens = everything[start : start + size]
        respellings = respell(typed := [token.text for token in tokens], context)
        texts = (respellings[at].read_as if at in respellings else text[:40] for at, text in enumerate(typed))
        yield _Part(span, tokens, respellings, start == 0 and not bullet, tuple(texts))


def _sentence(part: _Part, parse: Parse, tagging: Tagging) -> Sentence:
    words = [Word(token, text, *found) for token, text, found in zip(part.tokens, part.texts, parse, strict=True)]
    return Sentence(part.span, words, part.respellings, tagging, part.opens)


class SentenceReader:
    def __init__(self) -> None:
        self._nlp = spacy.load(spacy_model_dir(), exclude=["ner", "senter"])
        self._parsing = threading.Lock()
        self._tagger = Tagger()
        self._analysed = recalled_each(self._analyse)

    def read(self, spans: Iterable[Span], context: Container[str]) -> list[Sentence]:
        parts = [part for span in spans for part in _parts(span, context)]
        analyses = self._analysed([part.texts for part in parts])
        return [_sentence(part, *analysis) for part, analysis in zip(parts, analyses, strict=True)]

    def _analyse(self, sentences: list[Texts]) -> Iterable[tuple[Parse, Tagging]]:
        if in_background():  # where whole essays run side by side
            return zip(self._parse(sentences), map(self._tagger, sentences), strict=True)
        # The tagger is the slowest model of all, and frees the GIL.
        with ThreadPoolExecutor(TAGGER_THREADS) as threads:
            taggings = threads.map(self._tagger, sentences)
            return zip(self._parse(sentences), taggings, strict=True)

    def _parse(self, sentences: list[Texts]) -> list[Parse]:
        """Together they take half the time, and unlike the tagger's, each result is the same as alone."""
        # Outside a memory zone spaCy keeps every word that it has ever seen.
        with self._parsing, self._nlp.memory_zone():
            vocabulary = self._nlp.vocab
            docs = (Doc(vocabulary, list(each), sent_starts=[at == 0 for at in range(len(each))]) for each in sentences)
            parsed = self._nlp.pipe(docs, batch_size=_PARSED_AT_A_TIME)
            return [[(word.tag_, word.dep_, word.head.i, word.lemma_.lower()) for word in doc] for doc in parsed]

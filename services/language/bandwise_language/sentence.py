"""A sentence as the checks see it: its words, respelt and parsed, and the tagger's view of them."""

import re
import threading
from collections.abc import Container, Iterator
from dataclasses import dataclass
from typing import NamedTuple

import spacy
from bandwise_common.assets import spacy_model_dir
from bandwise_common.recall import recalled
from bandwise_common.text.segments import BULLET, Span
from spacy.tokens import Doc

from bandwise_language.spelling import Respelling, respell
from bandwise_language.tagger import Tagger, Tagging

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


class SentenceReader:
    def __init__(self) -> None:
        self._nlp = spacy.load(spacy_model_dir(), exclude=["ner", "senter"])
        self._parsing = threading.Lock()
        self._tagger = Tagger()
        self._analysed = recalled(self._analyse)
        respell(["teached"])  # loads the word lists now, or two threads would each load them

    def read(self, span: Span, context: Container[str]) -> Iterator[Sentence]:
        bullet = BULLET.match(span.text)
        tokens = span.part(bullet.end() if bullet else 0, len(span.text)).find(_TOKEN)
        size = -(-len(tokens) // (-(-len(tokens) // LONGEST_SENTENCE) or 1)) or 1
        for start in range(0, len(tokens), size):
            yield self._read(span, tokens[start : start + size], context, opens=start == 0 and not bullet)

    def _read(self, span: Span, tokens: list[Span], context: Container[str], *, opens: bool) -> Sentence:
        typed = [token.text for token in tokens]
        respellings = respell(typed, context)
        texts = [respellings[at].read_as if at in respellings else text[:40] for at, text in enumerate(typed)]
        parses, tagging = self._analysed(tuple(texts))
        words = [Word(token, text, *parse) for token, text, parse in zip(tokens, texts, parses, strict=True)]
        return Sentence(span, words, respellings, tagging, opens)

    def _analyse(self, texts: tuple[str, ...]) -> tuple[list[tuple[str, str, int, str]], Tagging]:
        # Outside a memory zone spaCy keeps every word that it has ever seen.
        with self._parsing, self._nlp.memory_zone():
            doc = self._nlp(Doc(self._nlp.vocab, list(texts), sent_starts=[at == 0 for at in range(len(texts))]))
            parses = [(word.tag_, word.dep_, word.head.i, word.lemma_.lower()) for word in doc]
        return parses, self._tagger(texts)

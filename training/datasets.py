"""Readers for the data sets that docs/accuracy.md lists."""

import gzip
import json
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple


class Annotated(NamedTuple):
    """A tokenised sentence with each annotator's edits: (start, end, replacement, type)."""

    words: list[str]
    edits: dict[int, list[tuple[int, int, str, str]]]

    def corrected(self, annotator: int = 0) -> list[str]:
        words = list(self.words)
        for start, end, replacement, _ in sorted(self.edits.get(annotator, []), reverse=True):
            words[start:end] = replacement.split()
        return words

    @property
    def error_free(self) -> bool:
        return not any(self.edits.values())


def read_jsonl(path: Path) -> list[dict[str, Any]]:
    with (gzip.open if path.suffix == ".gz" else open)(path, "rt", encoding="utf-8") as lines:
        return [json.loads(line) for line in lines]


def read_m2(path: Path) -> Iterator[Annotated]:
    for block in path.read_text(encoding="utf-8").strip().split("\n\n"):
        sentence, *annotations = block.split("\n")
        edits: dict[int, list[tuple[int, int, str, str]]] = defaultdict(list)
        for annotation in annotations:
            span, kind, replacement, _, _, annotator = annotation[2:].split("|||")
            start, end = map(int, span.split())
            edits[int(annotator)] += [] if kind == "noop" else [(start, end, replacement, kind)]
        yield Annotated(sentence[2:].split(), dict(edits))


def read_token_labels(path: Path) -> Iterator[tuple[list[str], list[bool]]]:
    """Sentences of a MultiGED file, with True for each wrong token."""
    for block in path.read_text(encoding="utf-8").strip().split("\n\n"):
        rows = [line.rsplit("\t", 1) for line in block.split("\n") if line]
        if rows:
            yield [word.replace('\\"', '"') for word, _ in rows], [label == "i" for _, label in rows]

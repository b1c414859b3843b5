"""The English words of either spelling convention, with how common and how advanced each is."""

import gzip
from functools import cache
from pathlib import Path
from typing import NamedTuple

LEXICON_FILE = Path(__file__).parent / "data" / "lexicon.tsv.gz"
LEVELS = ("A1", "A2", "B1", "B2", "C1", "C2")


class Entry(NamedTuple):
    spelling: str  # has capitals only if the word needs them
    zipf: float  # log10 of uses in a billion words
    level: int  # 1 (A1) to 6 (C2); 0 if no list has the word


@cache
def lexicon() -> dict[str, Entry]:
    """Keyed by the lower-case word, commonest first."""
    with gzip.open(LEXICON_FILE, "rt", encoding="utf-8") as lines:
        rows = (line.split("\t") for line in lines)
        return {word.lower(): Entry(word, float(zipf), int(level)) for word, zipf, level in rows}


def is_word(word: str) -> bool:
    return word.lower() in lexicon()


def zipf(word: str) -> float:
    entry = lexicon().get(word.lower())
    return entry.zipf if entry else 0.0

"""Cuts an essay of any length into windows that the encoder can read."""

import math

from tokenizers import Tokenizer

WINDOW = 160


def windows(tokenizer: Tokenizer, text: str) -> list[list[int]]:
    """Windows are of nearly equal size, so that no stub of a few tokens is judged alone."""
    first, *ids, last = tokenizer.encode(text.replace("\n\n", " ¶ ")).ids
    size = math.ceil(len(ids) / math.ceil(len(ids) / WINDOW)) if ids else 1
    return [[first, *ids[start : start + size], last] for start in range(0, max(len(ids), 1), size)]

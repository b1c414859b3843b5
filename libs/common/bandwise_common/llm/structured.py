"""Reads a JSON object out of whatever an LLM wrapped it in."""

import re
from collections.abc import Callable
from typing import TypeVar

import json_repair
from pydantic import ValidationError

Parsed = TypeVar("Parsed")
_THINKING = re.compile(r"\A.*</think>|<think>.*\Z", re.DOTALL)


def parse(reply: str, validate: Callable[[object], Parsed]) -> Parsed:
    """Raises ValueError with what to tell the LLM. Of several objects, the last valid one is its answer."""
    try:
        found = json_repair.loads(_THINKING.sub("", reply))
    except RecursionError:
        found = ""
    problem = "it holds no JSON object"
    for candidate in reversed(found if isinstance(found, list) else [found]):
        if isinstance(candidate, dict):
            try:
                return validate(candidate)
            except ValidationError as error:
                problem = "; ".join(f"{'.'.join(map(str, e['loc']))}: {e['msg']}" for e in error.errors()[:5])
    raise ValueError(problem)

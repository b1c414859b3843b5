"""Keeps what a model made of each sentence for a while, so that a revision costs only the sentences that changed."""

import threading
from collections.abc import Callable, Hashable, Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from hashlib import blake2b
from typing import Any, TypeVar
from uuid import uuid4

from cachetools import TTLCache

Input = TypeVar("Input", bound=Hashable)
Output = TypeVar("Output")
KEPT_SECONDS = 1800
KEPT_CHARACTERS = 150_000  # some ninety essays, in about 40 MB

_account: ContextVar[str | None] = ContextVar("account", default=None)
_kept: TTLCache[bytes, tuple[int, Any]] = TTLCache(KEPT_CHARACTERS, KEPT_SECONDS, getsizeof=lambda entry: entry[0])
_lock = threading.Lock()


@contextmanager
def recalling(account: str | None) -> Iterator[None]:
    """Each account has its own memory, so that no timing tells what another wrote. With none, nothing is kept."""
    token = _account.set(account)
    try:
        yield
    finally:
        _account.reset(token)


def forget_expired() -> None:
    with _lock:
        _kept.expire()


def recalled_each(model: Callable[[list[Input]], Iterable[Output]]) -> Callable[[list[Input]], list[Output]]:
    """For a model whose output for each input depends on that input alone, and is never changed by a caller."""
    name = uuid4().hex

    def run(inputs: list[Input]) -> list[Output]:
        if (account := _account.get()) is None:
            return list(model(inputs))
        texts = {given: repr(given) for given in inputs}
        keys = {given: blake2b(f"{name} {account} {text}".encode()).digest() for given, text in texts.items()}
        with _lock:
            outputs = {given: entry[1] for given, key in keys.items() if (entry := _kept.get(key))}
        unknown = [given for given in keys if given not in outputs]
        outputs |= zip(unknown, model(unknown), strict=True)
        with _lock:
            for given, text in texts.items():
                if len(text) <= KEPT_CHARACTERS:
                    _kept[keys[given]] = len(text), outputs[given]
        return [outputs[given] for given in inputs]

    return run


def recalled(model: Callable[[Input], Output]) -> Callable[[Input], Output]:
    """The same, for a model that takes one input."""
    each: Callable[[list[Input]], list[Output]] = recalled_each(lambda inputs: map(model, inputs))
    return lambda given: each([given])[0]

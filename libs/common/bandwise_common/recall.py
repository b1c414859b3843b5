"""Keeps what a model made of each sentence for a while, so that a revision costs only the sentences that changed."""

import threading
from collections.abc import Callable, Hashable, Iterator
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


def recalled(model: Callable[[Input], Output]) -> Callable[[Input], Output]:
    """For a model whose output depends on its input alone, and is never changed by a caller."""

    name = uuid4().hex

    def run(given: Input) -> Output:
        if (account := _account.get()) is None or len(text := repr(given)) > KEPT_CHARACTERS:
            return model(given)
        key = blake2b(f"{name} {account} {text}".encode()).digest()
        with _lock:
            entry = _kept.get(key)
        output: Output = entry[1] if entry else model(given)
        with _lock:
            _kept[key] = len(text), output
        return output

    return run

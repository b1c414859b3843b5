"""Why an LLM call failed, and the breaker that stops calling an endpoint that keeps failing."""

import time
from typing import Literal

Cause = Literal[
    "no_credit",
    "bad_key",
    "not_found",
    "refused",
    "rate_limited",
    "server_error",
    "unreachable",
    "timeout",
    "cut_short",
    "unusable",
]
PASSING: tuple[Cause, ...] = ("rate_limited", "server_error", "unreachable")
# One request can earn these from a sound endpoint, so they must not shut other accounts out.
_OF_ONE_REQUEST: tuple[Cause, ...] = ("refused", "cut_short", "unusable")


class LlmError(Exception):
    """It holds a cause and never the endpoint's own words, which may quote the key."""

    def __init__(self, cause: Cause, retry_after: float | None = None) -> None:
        super().__init__(cause)
        self.cause, self.retry_after = cause, retry_after


class CircuitBreaker:
    def __init__(self, failures: int = 5, rest_seconds: float = 30) -> None:
        self._limit, self._rest = failures, rest_seconds
        self._failures, self._open_until = 0, 0.0
        self._cause: Cause = "unreachable"

    def admit(self) -> None:
        """While open it refuses at once, but lets one call through after each rest."""
        if self._failures >= self._limit:
            if time.monotonic() < self._open_until:
                raise LlmError(self._cause)
            self._open_until = time.monotonic() + self._rest

    def record(self, cause: Cause | None) -> None:
        if cause is None or cause in _OF_ONE_REQUEST:
            self._failures = 0
        else:
            self._failures, self._cause = self._failures + 1, cause
            self._open_until = time.monotonic() + self._rest

"""Rate limits. Those that protect accounts are counted in MongoDB, so they hold across replicas."""

import math
import time

from bandwise_common.settings import Settings, required
from bandwise_common.store.connection import CLIENT_OPTIONS
from limits import RateLimitItemPerMinute
from limits.aio.storage import MemoryStorage, MongoDBStorage
from limits.aio.strategies import FixedWindowRateLimiter

from bandwise_gateway.fields import digest
from bandwise_gateway.problems import over_limit

SIGN_IN_MINUTES = 15


class Throttle:
    def __init__(self, settings: Settings, database_name: str) -> None:
        self._settings = settings
        url = required(settings.mongo_url, "MONGO_URL")
        storage = MongoDBStorage(url, database_name, "rate_counters", "rate_windows", **CLIENT_OPTIONS)
        self._shared = FixedWindowRateLimiter(storage)
        self._own = FixedWindowRateLimiter(MemoryStorage())

    def _limit(self, setting: str, minutes: int = 1) -> RateLimitItemPerMinute:
        return RateLimitItemPerMinute(getattr(self._settings, setting), minutes, namespace=setting)

    async def _hit(self, limiter: FixedWindowRateLimiter, setting: str, key: str, what: str, minutes: int = 1) -> None:
        limit = self._limit(setting, minutes)
        if not await limiter.hit(limit, key):
            wait = (await limiter.get_window_stats(limit, key)).reset_time - time.time()
            raise over_limit(429, setting, limit.amount, what, max(1, math.ceil(wait)))

    async def account(self, account: str) -> None:
        await self._hit(self._shared, "max_requests_per_minute", account, "This account sent too many requests.")

    async def address(self, address: str, *, probe: bool = False) -> None:
        """Probes are counted in this process, since they must answer when MongoDB does not."""
        limiter = self._own if probe else self._shared
        await self._hit(
            limiter, "max_open_requests_per_minute", digest(address), "This address sent too many requests."
        )

    async def password_attempt(self, name: str) -> None:
        """Counted before the password is checked, so that parallel guesses gain nothing."""
        what = f"Too many wrong passwords were tried for this name in {SIGN_IN_MINUTES} minutes."
        await self._hit(self._shared, "max_sign_in_attempts", digest(name), what, SIGN_IN_MINUTES)

    async def password_accepted(self, name: str) -> None:
        await self._shared.clear(self._limit("max_sign_in_attempts", SIGN_IN_MINUTES), digest(name))

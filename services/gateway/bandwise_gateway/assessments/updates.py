"""Follows an assessment as it changes. The bus only hints; MongoDB is read each time."""

import asyncio
import time
from collections.abc import AsyncGenerator
from contextlib import aclosing

from bandwise_common.assessment import UNFINISHED, Assessment
from bandwise_common.events import AssessmentUpdated
from bandwise_common.service import pause
from bandwise_common.store.assessments import Assessments

REREAD_SECONDS = 1.0


class Updates:
    def __init__(self, assessments: Assessments, stopping: asyncio.Event) -> None:
        self._assessments, self._stopping = assessments, stopping
        self._followers: dict[str, set[asyncio.Event]] = {}

    def hear(self, hint: AssessmentUpdated) -> None:
        for changed in self._followers.get(hint.assessment, ()):
            changed.set()

    async def follow(self, account: str, identity: str, seconds: float) -> AsyncGenerator[Assessment | None]:
        """Yields each reading, changed or not, until it ends, is deleted (None), or the time is up."""
        deadline, changed = time.monotonic() + seconds, asyncio.Event()
        self._followers.setdefault(identity, set()).add(changed)
        try:
            while True:
                changed.clear()
                yield (assessment := await self._assessments.get(account, identity))
                left = deadline - time.monotonic()
                if not assessment or assessment.status not in UNFINISHED or left <= 0 or self._stopping.is_set():
                    return
                await pause(min(left, REREAD_SECONDS), changed)
        finally:
            self._followers[identity].discard(changed)
            if not self._followers[identity]:
                del self._followers[identity]

    async def ended(self, account: str, identity: str, seconds: float) -> Assessment | None:
        latest = None
        async with aclosing(self.follow(account, identity, seconds)) as readings:
            async for reading in readings:
                latest = reading
        return latest

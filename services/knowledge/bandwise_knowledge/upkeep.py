"""The service's background work. A hint starts it at once; without one it looks every few seconds."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from pathlib import Path

from bandwise_common.bus import Bus
from bandwise_common.course import IELTS_WRITING
from bandwise_common.course_files import files_in, read_course
from bandwise_common.knowledge.calls import CHANGED
from bandwise_common.service import pause
from bandwise_common.telemetry import log

from bandwise_knowledge.indexer import Indexer
from bandwise_knowledge.mirror import Mirror
from bandwise_knowledge.store import Store

SHIPPED_COURSE = Path(__file__).parent / "courses" / IELTS_WRITING
LOOK_SECONDS, SWEEP_SECONDS, START_SECONDS = 5, 120, 20
_BETWEEN_CATCH_UPS = 2  # a search catches up by itself, so a run of uploads need not be followed one by one


async def _forever(action: Callable[[], Awaitable[None]], seconds: float, hint: asyncio.Event, rest: float = 0) -> None:
    while True:
        hint.clear()
        try:
            await action()
        except Exception:
            log.warning("a periodic job failed", job=action.__qualname__, exc_info=True)
        await asyncio.sleep(rest)
        await pause(seconds - rest, hint)


async def install_course(store: Store, indexer: Indexer, mirror: Mirror) -> None:
    """So that a service that is ready can search it. A slow endpoint's work goes on in the background."""
    await store.add_course(read_course(IELTS_WRITING, files_in(SHIPPED_COURSE)))
    await store.queue_outdated()
    with suppress(TimeoutError):
        await asyncio.wait_for(indexer.drain(IELTS_WRITING), START_SECONDS)
    await mirror.reach([base for base in await store.bases() if base.id == IELTS_WRITING], START_SECONDS)


@asynccontextmanager
async def keeping_up(bus: Bus, store: Store, indexer: Indexer, mirror: Mirror, *, server: bool) -> AsyncIterator[None]:
    """`server` says that the vectors are kept outside this process."""

    async def sweep() -> None:
        await store.queue_outdated()
        await store.sweep()
        await mirror.follow(thoroughly=True)
        if server:
            await mirror.sweep_server()

    def hear(_: object) -> None:
        queued.set()
        changed.set()

    queued, changed = asyncio.Event(), asyncio.Event()
    loops = [
        asyncio.create_task(_forever(indexer.drain, LOOK_SECONDS, queued)),
        asyncio.create_task(_forever(mirror.follow, LOOK_SECONDS, changed, _BETWEEN_CATCH_UPS)),
        asyncio.create_task(_forever(sweep, SWEEP_SECONDS, asyncio.Event())),
    ]
    try:
        async with bus.hearing(CHANGED, hear):
            yield
    finally:
        for loop in loops:
            loop.cancel()
        await asyncio.wait(loops)
        if server:
            await mirror.close()

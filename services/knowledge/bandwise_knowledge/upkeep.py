"""The service's background work. A hint starts it at once; since a hint can be lost, it also looks now and then."""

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
LOOK_SECONDS, SWEEP_SECONDS, START_SECONDS = 30, 120, 20
_RETRY_SECONDS = 3  # after a failure, and while a document waits to be tried again or is with another replica
_BETWEEN_CATCH_UPS = 2  # a search catches up by itself, so a run of uploads need not be followed one by one


async def _forever(job: Callable[[], Awaitable[float]], hint: asyncio.Event) -> None:
    """The job gives the seconds until it is next due."""
    while True:
        hint.clear()
        try:
            seconds = await job()
        except Exception:
            log.warning("a periodic job failed", job=job.__qualname__, exc_info=True)
            seconds = _RETRY_SECONDS
        await pause(seconds, hint)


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

    async def index() -> float:
        await indexer.drain()
        return _RETRY_SECONDS if await store.is_indexing() else LOOK_SECONDS

    async def follow() -> float:
        await mirror.follow()
        await asyncio.sleep(_BETWEEN_CATCH_UPS)
        return LOOK_SECONDS

    async def sweep() -> float:
        await store.queue_outdated()
        await store.sweep()
        await mirror.follow(thoroughly=True)
        if server:
            await mirror.sweep_server()
        return SWEEP_SECONDS

    def hear(_: object) -> None:
        queued.set()
        changed.set()

    queued, changed = asyncio.Event(), asyncio.Event()
    hints = {index: queued, follow: changed, sweep: asyncio.Event()}
    loops = [asyncio.create_task(_forever(job, hint)) for job, hint in hints.items()]
    try:
        async with bus.hearing(CHANGED, hear):
            yield
    finally:
        for loop in loops:
            loop.cancel()
        await asyncio.wait(loops)
        if server:
            await mirror.close()

"""Runs a service's process: its HTTP port with probes and metrics, its background loops, and a graceful stop."""

import asyncio
import gc
import os
import signal
import socket
from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine
from contextlib import AbstractAsyncContextManager, asynccontextmanager, suppress
from typing import Any, TypeVar

import prometheus_client
import uvicorn
import uvloop
from prometheus_client.exposition import choose_encoder
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route
from starlette.types import ASGIApp

from bandwise_common.roll_call import answering_roll_calls
from bandwise_common.settings import Settings
from bandwise_common.telemetry import log, start_telemetry

PROBE_PATHS = ("/healthz", "/readyz", "/metrics")
GRACE_SECONDS = 5
Outcome = TypeVar("Outcome")
Checks = dict[str, Callable[[], bool]]


def probe_routes(checks: Checks) -> list[Route]:
    async def alive(_: Request) -> Response:
        return JSONResponse({"status": "alive"})

    async def ready(_: Request) -> Response:
        waiting = [name for name, passes in checks.items() if not passes()]
        return JSONResponse(
            {"status": "waiting" if waiting else "ready", "waiting_for": waiting}, 503 if waiting else 200
        )

    async def metrics(request: Request) -> Response:
        if "x-forwarded-for" in request.headers:  # it came through a proxy, and so from the public
            raise HTTPException(404)
        encode, media_type = choose_encoder(request.headers.get("accept", ""))  # only OpenMetrics has exemplars
        return Response(encode(prometheus_client.REGISTRY), media_type=media_type)

    return [Route(path, answer) for path, answer in zip(PROBE_PATHS, (alive, ready, metrics), strict=True)]


def probes(checks: Checks) -> ASGIApp:
    return Starlette(routes=probe_routes(checks))


async def pause(seconds: float, until: asyncio.Event) -> None:
    with suppress(TimeoutError):
        await asyncio.wait_for(until.wait(), seconds)


async def unless(event: asyncio.Event, work: Coroutine[Any, Any, Outcome]) -> Outcome | None:
    """The work's outcome, or None if the event came first and cancelled it."""
    working, waiting = asyncio.create_task(work), asyncio.create_task(event.wait())
    try:
        await asyncio.wait([working, waiting], return_when=asyncio.FIRST_COMPLETED)
    finally:
        waiting.cancel()
        if working.cancel():
            await asyncio.wait([working])
    return None if working.cancelled() else working.result()


async def repeat(action: Callable[[], Awaitable[object]], seconds: float, stopping: asyncio.Event) -> None:
    """A failure is logged, and the next round tries again."""
    while not stopping.is_set():
        try:
            await action()
        except Exception:
            log.warning("a periodic job failed", job=action.__qualname__, exc_info=True)
        await pause(seconds, stopping)


@asynccontextmanager
async def running(*loops: Coroutine[Any, Any, None]) -> AsyncIterator[None]:
    """Runs loops that end by themselves once the service is stopping. One that crashes ends the process."""
    async with asyncio.TaskGroup() as group:
        tasks = [group.create_task(loop) for loop in loops]
        yield
        for late in (await asyncio.wait(tasks, timeout=GRACE_SECONDS + 2))[1] if tasks else ():
            late.cancel()


Wiring = Callable[[Settings, asyncio.Event], AbstractAsyncContextManager[ASGIApp]]


async def _serve(name: str, wiring: Wiring, settings: Settings, port: int) -> None:
    stopping = asyncio.Event()
    async with wiring(settings, stopping) as app, answering_roll_calls(name, app, settings):
        config = uvicorn.Config(
            app,
            log_config=None,
            access_log=False,
            lifespan="off",
            server_header=False,
            timeout_graceful_shutdown=GRACE_SECONDS,
            timeout_keep_alive=75,
        )

        class Server(uvicorn.Server):
            def handle_exit(self, sig: int, frame: object) -> None:
                self.should_exit = True
                loop.call_soon_threadsafe(stopping.set)

            async def main_loop(self) -> None:
                """Its own wakes ten times a second to look for a signal."""
                while not await self.on_tick(0):
                    await pause(2, stopping)

        while settings.held_by and settings.held_by.exists():  # noqa: ASYNC110
            await asyncio.sleep(0.03)
        loop = asyncio.get_running_loop()
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, signal.SIG_IGN)  # stays so after the server ends, while the loops finish
        family = socket.AF_INET6 if ":" in settings.host else socket.AF_INET
        listener = socket.create_server((settings.host, port), family=family)
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        gc.freeze()  # the models and modules stay for good, so no collection need walk them
        gc.set_threshold(20_000)  # at the default of 700, collecting takes most of the time to read many reports
        gc.enable()
        log.info("started", port=listener.getsockname()[1], pid=os.getpid())
        await Server(config).serve([listener])


def run_service(name: str, wiring: Wiring) -> None:
    settings = Settings()
    tracing = start_telemetry(name, settings.log_level)
    uvloop.run(_serve(name, wiring, settings, settings.port if name == "gateway" else settings.probe_port))
    tracing.shutdown()
    log.info("stopped")

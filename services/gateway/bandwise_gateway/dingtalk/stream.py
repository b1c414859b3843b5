"""One replica's connection to DingTalk. Only this module imports dingtalk-stream, which is an extra."""

import asyncio
import json
import logging
import time
from collections.abc import Awaitable, Callable, Mapping
from typing import Any

import dingtalk_stream
import httpx
from bandwise_common.telemetry import log
from websockets.asyncio.client import connect

from bandwise_gateway.dingtalk.schemas import State
from bandwise_gateway.dingtalk.setup import Setup

TOPIC = dingtalk_stream.ChatbotMessage.TOPIC
FIRST_PAUSE, LONGEST_PAUSE = 0.5, 60
Accept = Callable[[Mapping[str, Any]], Awaitable[None]]

_SILENT = logging.Logger("dingtalk_stream", logging.CRITICAL)  # the SDK logs whole frames, with what users wrote


class _Handler(dingtalk_stream.ChatbotHandler):  # type: ignore[misc]
    def __init__(self, accept: Accept) -> None:
        super().__init__()
        self._accept = accept

    async def process(self, callback: Any) -> tuple[int, str]:
        try:
            await self._accept(callback.data)
        except Exception:
            log.warning("a DingTalk message was not stored", exc_info=True)
            return dingtalk_stream.AckMessage.STATUS_SYSTEM_EXCEPTION, "not stored"
        return dingtalk_stream.AckMessage.STATUS_OK, "OK"


class Stream:
    """The SDK reads, routes and acknowledges frames. Its own loop is not used: it blocks, cannot be stopped, logs the
    ticket, and opens a socket to a public address to learn this machine's."""

    def __init__(self, setup: Setup, http: httpx.AsyncClient, accept: Accept, tell: Callable[[State], None]) -> None:
        self._setup, self._http, self._tell = setup, http, tell
        credential = dingtalk_stream.Credential(setup.settings.client_id, setup.secret)
        self._client = dingtalk_stream.DingTalkStreamClient(credential, _SILENT)
        self._client.register_callback_handler(TOPIC, _Handler(accept))

    async def _address(self) -> str:
        """It holds a ticket that works once."""
        request = {
            "clientId": self._setup.settings.client_id,
            "clientSecret": self._setup.secret,
            "subscriptions": [{"type": "CALLBACK", "topic": TOPIC}],
            "ua": f"dingtalk-sdk-python/v{dingtalk_stream.version.VERSION_STRING}-union",
        }
        reply = await self._http.post(f"{self._setup.settings.api_url}/v1.0/gateway/connections/open", json=request)
        opened = reply.raise_for_status().json()
        return str(httpx.URL(opened["endpoint"], params={"ticket": opened["ticket"]}))

    async def _listen(self) -> None:
        async with connect(await self._address(), close_timeout=1, logger=_SILENT) as self._client.websocket:
            self._tell("connected")
            async for frame in self._client.websocket:
                await self._client.background_task(json.loads(frame))

    async def run(self) -> None:
        """Until it is cancelled. DingTalk closes connections now and then, so the first return is quick."""
        pause = FIRST_PAUSE
        while True:
            started = time.monotonic()
            try:
                await self._listen()
                self._tell("connecting")
            except Exception as error:
                refused = isinstance(error, httpx.HTTPStatusError) and error.response.status_code in (400, 401, 403)
                self._tell("refused" if refused else "unreachable")
                log.warning("DingTalk is not connected", error=type(error).__name__)
            pause = FIRST_PAUSE if time.monotonic() - started > LONGEST_PAUSE else pause
            await asyncio.sleep(pause)
            pause = min(2 * pause, LONGEST_PAUSE)

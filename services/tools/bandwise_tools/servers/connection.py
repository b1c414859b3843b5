"""Talks to an MCP server over Streamable HTTP. Each use has a connection of its own, so a restart breaks nothing."""

import asyncio
import json
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from functools import cache
from ssl import SSLContext
from typing import TYPE_CHECKING, Any, cast

from bandwise_common.telemetry import span
from bandwise_common.toolbox import Server, State, Tool

from bandwise_tools.metrics import measured

if TYPE_CHECKING:
    import httpx2
    from mcp import Client, types

MOST_TOOLS, LONGEST_SCHEMA, LONGEST_RESULT = 100, 20_000, 20_000


class ServerError(Exception):
    """It never holds the server's own words or address, which may quote the secret."""

    def __init__(self, state: State, *, sent: bool = False) -> None:
        super().__init__(state)
        self.state, self.sent = state, sent


@dataclass(frozen=True)
class Result:
    text: str
    failed: bool = False
    structured: Any = None


@cache
def _library() -> SSLContext:
    """Importing the SDK takes a second, and an installation with no servers never needs it."""
    import httpx2
    import mcp  # noqa: F401

    return httpx2.create_ssl_context()


@asynccontextmanager
async def _connected(server: Server) -> AsyncIterator["Client"]:
    trusted, statuses = await asyncio.to_thread(_library), set()
    import httpx2
    from mcp import Client
    from mcp.client.streamable_http import streamable_http_client

    async def note(response: "httpx2.Response") -> None:
        statuses.add(response.status_code)

    try:
        async with (
            asyncio.timeout(server.timeout),
            httpx2.AsyncClient(
                headers=server.secret.headers,
                timeout=None,
                verify=trusted,
                trust_env=not server.secret.is_local,
                event_hooks={"response": [note]},
            ) as http,
            Client(streamable_http_client(server.secret.url, http_client=http), validate_tool_results=False) as client,
        ):
            yield client
    except TimeoutError:
        raise ServerError("slow") from None
    except Exception:
        answered: State = "not_mcp" if statuses and max(statuses) < 500 else "unreachable"
        raise ServerError("refused" if statuses & {401, 403} else answered) from None


def _strings(value: object) -> list[str]:
    return [item[:200] for item in value[:30] if isinstance(item, str)] if isinstance(value, list) else []


def _described(tool: "types.Tool") -> Tool:
    hints, meta = tool.annotations, tool.meta or {}
    return Tool(
        name=tool.name,
        title=(tool.title or (hints and hints.title) or tool.name.replace("_", " ").replace("-", " "))[:100],
        description=(tool.description or "").strip()[:1024],
        read_only=bool(hints and hints.read_only_hint),
        schema_json_text=json.dumps(tool.input_schema),
        examples=_strings(meta.get("examples")),
        keywords=_strings(meta.get("keywords")),
        title_zh=str(meta.get("title_zh", ""))[:100],
        wants_dingtalk_user=meta.get("dingtalk") is True,
    )


async def list_tools(server: Server) -> list[Tool]:
    tools: list[Tool] = []
    async with _connected(server) as client:
        page = await client.list_tools()
        tools += map(_described, page.tools)
        while page.next_cursor and len(tools) < MOST_TOOLS:
            page = await client.list_tools(cursor=page.next_cursor)
            tools += map(_described, page.tools)
    return [tool for tool in tools if len(tool.schema_json_text) <= LONGEST_SCHEMA][:MOST_TOOLS]


def _read(result: "types.CallToolResult") -> Result:
    parts = (getattr(getattr(part, "resource", part), "text", None) or f"({part.type})" for part in result.content)
    text = "\n\n".join(parts) or json.dumps(result.structured_content or "", ensure_ascii=False).strip('"')
    return Result(text[:LONGEST_RESULT], result.is_error, result.structured_content)


async def call_tool(server: Server, name: str, arguments: dict[str, Any], meta: dict[str, str] | None = None) -> Result:
    """One try. A ServerError says whether the call may have reached the server."""
    sent, result = False, None
    with span("mcp call", server=server.name, tool=name), measured("mcp") as outcome:
        try:
            async with _connected(server) as client:
                from mcp import MCPError, types

                sent = True
                try:
                    result = _read(await client.call_tool(name, arguments, meta=cast(Any, meta)))
                except MCPError as error:
                    if error.code not in (types.INVALID_PARAMS, types.METHOD_NOT_FOUND):
                        raise
                    result = Result(error.message[:LONGEST_RESULT], failed=True)
        except ServerError as error:
            if result is None:  # otherwise only the goodbye failed
                raise ServerError(error.state, sent=sent) from None
        assert result
        outcome.failed = result.failed
    secret = server.secret.token
    return Result(result.text.replace(secret, "***"), result.failed, result.structured) if len(secret) > 7 else result

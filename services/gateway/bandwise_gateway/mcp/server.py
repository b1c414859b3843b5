"""Serves the tools over Streamable HTTP. It keeps no session, so any replica may take any request."""

from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from functools import wraps
from typing import Any

from bandwise_common.assessment import ENGINE_VERSION
from bandwise_common.calls import RefusedError
from bandwise_common.store.connection import is_outage
from mcp.server.mcpserver import MCPServer
from mcp.server.mcpserver.exceptions import ToolError
from mcp.server.transport_security import TransportSecuritySettings
from mcp.types import CallToolResult, ToolAnnotations
from prometheus_client import Counter
from pydantic import ValidationError
from starlette.types import ASGIApp

from bandwise_gateway.context import Gateway
from bandwise_gateway.mcp.tools import Tools
from bandwise_gateway.problems import ProblemError, invalid

CALLS = Counter("bandwise_mcp_endpoint_calls", "Calls of the tools at /mcp.", ["tool", "outcome"])
INSTRUCTIONS = "Bandwise marks IELTS Writing answers and tutors the writer. Its bands are estimates, not IELTS results."
Tool = Callable[..., Awaitable[CallToolResult]]


def _cause(error: Exception) -> str | None:
    if isinstance(error, ValidationError):
        error = invalid(error.errors())
    if isinstance(error, ProblemError):
        return f"{error.document.detail} ({error.document.code})"
    if isinstance(error, RefusedError):
        return error.refusal.detail
    return "MongoDB cannot be reached. Try again." if is_outage(error) else None


def _naming_causes(tool: Tool) -> Tool:
    @wraps(tool)
    async def call(**arguments: Any) -> CallToolResult:
        try:
            result = await tool(**arguments)
        except Exception as error:
            CALLS.labels(tool.__name__, "failed").inc()
            if cause := _cause(error):
                raise ToolError(cause) from None
            raise
        CALLS.labels(tool.__name__, "done").inc()
        return result

    return call


@asynccontextmanager
async def serving(gateway: Gateway) -> AsyncIterator[ASGIApp]:
    server = MCPServer[None](
        "bandwise", "Bandwise", instructions=INSTRUCTIONS, version=ENGINE_VERSION, log_level=None, subscriptions=False
    )
    tools = Tools(gateway)
    offered: list[tuple[Tool, str, bool]] = [
        (tools.assess_essay, "Assess an essay", False),
        (tools.get_assessment, "Read an assessment", True),
        (tools.search_course, "Search the course", True),
        (tools.read_progress, "Read progress", True),
    ]
    for tool, title, read_only in offered:
        hints = ToolAnnotations(read_only_hint=read_only, destructive_hint=False, open_world_hint=False)
        server.add_tool(_naming_causes(tool), title=title, annotations=hints)
    by_the_guard = TransportSecuritySettings(enable_dns_rebinding_protection=False)  # it has checked Host and Origin
    server.streamable_http_app(json_response=True, stateless_http=True, transport_security=by_the_guard)
    async with server.session_manager.run():
        yield server.session_manager.handle_request

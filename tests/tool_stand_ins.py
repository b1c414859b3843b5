"""MCP servers, search engines and skills of the tests' own, all on loopback."""

import asyncio
import socket
import zipfile
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path
from types import SimpleNamespace
from uuid import uuid4

from dingtalk_stand_in import serving
from fastapi import FastAPI, Request, Response
from fastapi.responses import HTMLResponse, RedirectResponse
from mcp.server.mcpserver import MCPServer
from mcp.types import ToolAnnotations
from support import eventually

WORD_CARDS = Path(__file__).parents[1] / "examples/skills/word-cards"
READS = ToolAnnotations(read_only_hint=True)
KEY = "library-key-7c1e9a40"


def zipped(files):
    with zipfile.ZipFile(data := BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


def manifest(name="sample", description="Does a thing."):
    return f"---\nname: {name}\ndescription: {description}\n---\nFollow these steps."


def word_cards():
    paths = ("SKILL.md", "scripts/cards.py")
    return zipped({f"word-cards/{path}": (WORD_CARDS / path).read_bytes() for path in paths})


@contextmanager
def dead_address():
    """A port that is ours, and on which nothing listens."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield f"http://127.0.0.1:{held.getsockname()[1]}"


@contextmanager
def library_server():
    """A real MCP server. `calls` is what reached it; `delay` slows its tools, and `down` makes it answer 503."""
    held, server = SimpleNamespace(calls=[], delay=0, down=False), MCPServer("library")

    async def note(*call):
        held.calls.append(call)
        await asyncio.sleep(held.delay)

    @server.tool(annotations=READS)
    async def find_shelf(title: str) -> str:
        """Says on which shelf of the library a book stands."""
        await note("find_shelf", title)
        return f"{title} is on shelf 12."

    @server.tool()
    async def reserve_book(title: str) -> str:
        """Reserves a book at the library."""
        await note("reserve_book", title)
        return f"Reserved {title}."

    @server.tool(annotations=READS)
    async def web_search(query: str) -> str:
        """Searches the web."""
        await note("web_search", query)
        return "Title: From MCP\nDescription: Oslo closed its centre to cars.\nURL: https://mcp.example/oslo"

    app = server.streamable_http_app()

    async def guarded(scope, receive, send):
        if scope["type"] == "http" and (
            held.down or (b"authorization", f"Bearer {KEY}".encode()) not in scope["headers"]
        ):
            return await Response(status_code=503 if held.down else 401)(scope, receive, send)
        return await app(scope, receive, send)

    with serving(guarded) as address:
        held.url = f"{address}/mcp"
        yield held


@contextmanager
def web():
    """SearXNG's JSON, the markup that `ddgs` reads from DuckDuckGo and Bing, and a host of skills."""
    held, app = SimpleNamespace(asked=[], hosts=[]), FastAPI()

    @app.get("/{kind}/search")
    async def searxng(kind: str, q: str, format: str):
        held.asked.append((kind, q))
        await asyncio.sleep(1 if kind == "slow" else 0)
        results = [
            {"title": "Cars <b>out</b>", "url": "https://news.example/cars", "content": "Ghent [cut](x) its traffic."},
            {"title": "No page", "url": "javascript:alert(1)", "content": "Left out."},
        ]
        return {"query": q, "results": [] if kind == "empty" else results}

    @app.get("/duckduckgo", response_class=HTMLResponse)
    def duckduckgo(q: str):
        held.asked.append(("duckduckgo", q))
        link = "//duckduckgo.com/l/?uddg=https%3A%2F%2Fduck.example%2Fa&amp;rut=1"
        return f'<html><div class="result__body"><h2>From the duck</h2><a href="{link}">A snippet.</a></div></html>'

    @app.get("/bing", response_class=HTMLResponse)
    def bing(q: str):
        held.asked.append(("bing", q))
        item = '<div class="newsitem" url="https://bing.example/b" data-title="From Bing">'
        return f'<html>{item}<div class="snippet">A story.</div></div></html>'

    @app.get("/skill.zip")
    def skill(request: Request):
        held.hosts.append(request.headers["host"])
        return Response(word_cards())

    @app.get("/moved")
    def moved(to: str = "/moved"):
        return RedirectResponse(to)

    with serving(app) as held.url:
        held.port = held.url.rpartition(":")[2]
        yield held


def intents(admin):
    return {intent for expert in admin.call("GET", "/api/admin/experts") for intent in expert["intents"]}


@contextmanager
def connected(admin, url, secret=KEY, **more):
    """Adds an MCP server, and takes it away again."""
    body = {"name": f"server {uuid4().hex[:6]}", "url": url, "secret": secret} | more
    server = admin.call("POST", "/api/admin/mcp-servers", body)
    own = {f"{server['name']}/{tool['name']}" for tool in server["tools"]}
    try:
        eventually(lambda: own <= intents(admin))
        yield server
    finally:
        admin.call("DELETE", f"/api/admin/mcp-servers/{server['id']}")
        eventually(lambda: not own & intents(admin))


@contextmanager
def searching(admin, *providers):
    added = [admin.call("POST", "/api/admin/search-providers", provider) for provider in providers]
    try:
        yield added
    finally:
        for provider in added:
            admin.call("DELETE", f"/api/admin/search-providers/{provider['id']}")

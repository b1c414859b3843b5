"""The kinds of search provider. Each gives the pages that it found, or raises."""

import asyncio
import json
import math
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any, NamedTuple

import httpx
from bandwise_common.messages import Language
from bandwise_common.toolbox import Provider, Server

from bandwise_tools.servers.connection import ServerError, call_tool

_URL = r"https?://[^\s<>\"]+"
_FIELDS = (("title", "name"), ("url", "href", "link"), ("snippet", "content", "body", "description", "summary", "text"))


class Page(NamedTuple):
    title: str
    url: str
    snippet: str


def pages_in(value: object) -> Iterator[Page]:
    """Every record with a web address, however a provider names its fields or nests its list."""
    if isinstance(value, dict):
        named = {str(name).lower(): " ".join(item.split()) for name, item in value.items() if isinstance(item, str)}
        title, url, snippet = (next((named[name] for name in names if named.get(name)), "") for names in _FIELDS)
        if re.fullmatch(_URL, url) and len(url) <= 2000:
            yield Page((title or url)[:200], url, snippet[:600])
            return
    for item in value.values() if isinstance(value, dict) else value if isinstance(value, list) else ():
        yield from pages_in(item)


def _records_in(text: str) -> Iterator[Any]:
    """An MCP server may answer in JSON, in lines such as "Title: ..." and "URL: ...", or with links in prose."""
    with suppress(ValueError):
        yield json.loads(text)
        return
    for block in re.split(r"\n\s*\n", text):
        try:
            yield json.loads(block)
        except ValueError:
            if link := re.search(rf"\[([^\]]+)\]\(({_URL})\)|({_URL})", block):
                first, _, rest = block.replace(link[0], link[1] or "").strip().partition("\n")
                labelled = {name.lower(): said for name, said in re.findall(r"^\W*(\w+): +(.+)$", block, re.MULTILINE)}
                yield {"title": link[1] or first, "text": rest or first} | labelled | {"url": link[2] or link[3]}


async def from_mcp(server: Server, tool_name: str, query: str) -> list[Page]:
    if not ((tool := server.tool(tool_name)) and tool.read_only):
        raise ServerError("not_mcp")
    schema = json.loads(tool.schema_json_text)
    names = [*schema.get("required", []), *schema.get("properties", {})] or ["query"]
    parameter = next((name for name in names if re.search("query|^q$|keyword", name)), names[0])
    if (result := await call_tool(server, tool.name, {parameter: query})).failed:
        raise ServerError("refused")
    return list(pages_in(result.structured)) or list(pages_in(list(_records_in(result.text))))


async def from_searxng(provider: Provider, query: str, language: Language) -> list[Page]:
    access = provider.secret
    url = httpx.URL(access.url)
    url = url.copy_with(path=url.path.rstrip("/").removesuffix("/search") + "/search")
    asked = {"q": query, "format": "json", "language": language, "safesearch": "2"}
    async with httpx.AsyncClient(timeout=None, trust_env=not access.is_local, headers=access.headers) as http:
        response = await http.get(url.copy_merge_params(asked))
    return list(pages_in(response.raise_for_status().json()["results"]))


def _scrape(provider: Provider, query: str, language: Language) -> list[Page]:
    """Not through `DDGS`: asked for an engine that it has switched off, it sends the query to all the others."""
    from ddgs.engines import ENGINES

    kind = ENGINES["text"].get(provider.kind) or ENGINES["news"][provider.kind]
    engine = kind(timeout=math.ceil(provider.timeout))
    engine.search_url = provider.secret.url or engine.search_url
    found = engine.search(query, region="cn-zh" if language == "zh" else "uk-en", safesearch="on")
    if found is None:
        raise ServerError("refused")
    return list(pages_in([vars(result) for result in found]))


async def from_ddgs(provider: Provider, query: str, language: Language) -> list[Page]:
    return await asyncio.to_thread(_scrape, provider, query, language)

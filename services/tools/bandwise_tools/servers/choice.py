"""One tool of one MCP server, as the chat is offered it."""

import json
from dataclasses import dataclass
from typing import Any

from bandwise_common.experts.manifest import Intent
from bandwise_common.toolbox import Server, Tool


@dataclass(frozen=True)
class Choice:
    server: Server
    tool: Tool

    @property
    def target(self) -> str:
        return f"{self.server.name}/{self.tool.name}"

    @property
    def schema(self) -> dict[str, Any]:
        return dict(json.loads(self.tool.schema_json_text))

    @property
    def intent(self) -> Intent:
        tool = self.tool
        return Intent(
            name=self.target,
            target=self.target,
            description=f"{tool.title}: {tool.description}"[:400],
            examples=[tool.title, *tool.examples],
            keywords=tool.keywords,
            uses_earlier=not tool.read_only,
        )

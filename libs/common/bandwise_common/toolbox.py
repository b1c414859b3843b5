"""MCP servers, search providers and skills, as the gateway and the tools service both know them."""

import re
from datetime import datetime
from typing import Any, Literal
from urllib.parse import urlsplit
from uuid import uuid4

from pydantic import BaseModel, Field

from bandwise_common.assessment import now
from bandwise_common.messages import Language, say
from bandwise_common.settings import LOOPBACK_HOSTS

FILE_LINK = re.compile(r"\[[^\]\n]{0,300}\]\(/api/files/([0-9a-f]{32})\)")

State = Literal["untested", "ok", "unreachable", "slow", "refused", "not_mcp"]
ProviderKind = Literal["mcp", "searxng", "bing", "duckduckgo"]


class ToolboxError(Exception):
    """Something to tell the admin or the learner. Its code is that of a message under "tools."."""

    def __init__(self, code: str, /, **args: Any) -> None:
        super().__init__(code)
        self.code, self.message = code, say(f"tools.{code}", **args)


class Stored(BaseModel):
    id: str = Field(default_factory=lambda: uuid4().hex)
    created_at: datetime = Field(default_factory=now)


class Tool(BaseModel):
    name: str
    title: str
    description: str
    read_only: bool
    # As text, since MongoDB does not take every JSON Schema: "$ref" is special to it, and its integers have 64 bits.
    schema_json_text: str
    examples: list[str] = []
    keywords: list[str] = []
    title_zh: str = ""
    wants_dingtalk_user: bool = False

    def title_in(self, language: Language) -> str:
        return (language == "zh" and self.title_zh) or self.title


class Access(BaseModel):
    """The address is here too, since many servers take their key in it."""

    url: str = Field("", repr=False)
    header: str = "Authorization"
    token: str = Field("", repr=False)

    @property
    def is_local(self) -> bool:
        return urlsplit(self.url).hostname in LOOPBACK_HOSTS

    @property
    def headers(self) -> dict[str, str]:
        bare = self.header.lower() == "authorization" and " " not in self.token
        return {self.header: f"Bearer {self.token}" if bare else self.token} if self.token else {}


class Server(Stored):
    name: str
    secret: Access
    timeout: float
    state: State = "untested"
    checked_at: datetime | None = None
    ms: int | None = None
    tools: list[Tool] = []  # kept while the server is away, so that a request for one gets a note and not silence

    def tool(self, name: str | None) -> Tool | None:
        return next((tool for tool in self.tools if tool.name == name), None)


class Provider(Stored):
    kind: ProviderKind
    timeout: float
    position: int = 0
    secret: Access = Access()
    server: str | None = None
    tool: str | None = None


class SkillCard(BaseModel):
    """What is known of a skill before it is used."""

    name: str
    description: str
    metadata: dict[str, str] = {}
    scripts: list[str] = []
    shipped: bool = False

    def description_in(self, language: Language) -> str:
        return self.metadata.get(f"description-{language}", self.description)[:1024]

    def in_brief(self, language: Language) -> "SkillCard":
        """For an admin's list, which must fit one message on the bus."""
        return self.model_copy(
            update={"description": self.description_in(language), "metadata": {}, "scripts": self.scripts[:10]}
        )

    def listed(self, key: str) -> list[str]:
        """Metadata holds only strings, so a list has an item to a line."""
        return [line.strip() for line in self.metadata.get(key, "")[:2000].splitlines() if line.strip()]


class Skills(BaseModel):
    skills: list[SkillCard]
    removed: list[str] = Field(description="Shipped skills that can be restored.")
    sandbox: bool = Field(description="Whether scripts can run.")

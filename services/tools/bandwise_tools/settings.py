"""The settings of the tools service."""

from bandwise_common.settings import Hosts, Settings
from pydantic import Field, PositiveFloat, PositiveInt


class ToolsSettings(Settings):
    skill_hosts: Hosts = Field([])
    skill_seconds: PositiveFloat = 20
    skill_memory_bytes: PositiveInt = 512_000_000
    max_tool_steps: PositiveInt = 6

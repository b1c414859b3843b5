"""What the admin's routes share: the store, the tools service, and their refusals as problems."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Annotated

from bandwise_common.calls import Call, Reply
from bandwise_common.experts.registry import intents_changed
from bandwise_common.messages import Language
from bandwise_common.store.connection import SITE
from bandwise_common.store.toolbox import Toolbox
from bandwise_common.toolbox import Server, ToolboxError
from bandwise_common.toolbox_calls import About
from fastapi import Depends

from bandwise_gateway.context import Services
from bandwise_gateway.problems import ProblemError, not_found

_STATUSES = {"file_too_large": 413, "files_full": 413, "server_name_taken": 409}


def refusal(error: ToolboxError, language: Language) -> ProblemError:
    return ProblemError(_STATUSES.get(error.code, 422), error.code, error.message.render(language))


@contextmanager
def refusing(language: Language) -> Iterator[None]:
    try:
        yield
    except ToolboxError as error:
        raise refusal(error, language) from None


@dataclass
class _Desk:
    gateway: Services
    language: Language = "en"

    @property
    def toolbox(self) -> Toolbox:
        return Toolbox(self.gateway.database)

    async def server(self, server_id: str) -> Server:
        if server := await self.toolbox.server(server_id):
            return server
        raise not_found("MCP server")

    async def ask(self, call: Call[About, Reply], target: str = "") -> Reply:
        return await call.ask(self.gateway.bus, About(account=SITE, language=self.language, target=target))

    async def announce_change(self) -> None:
        await intents_changed(self.gateway.bus)


Desk = Annotated[_Desk, Depends(_Desk)]

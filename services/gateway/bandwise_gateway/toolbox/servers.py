"""An admin's calls for MCP servers."""

from contextlib import suppress

from bandwise_common import toolbox_calls as calls
from bandwise_common.calls import RefusedError
from bandwise_common.toolbox import Server, ToolboxError
from fastapi import APIRouter

from bandwise_gateway.fields import Id
from bandwise_gateway.problems import ProblemError, not_found
from bandwise_gateway.toolbox.asking import Desk, refusal
from bandwise_gateway.toolbox.schemas import SecretRequest, ServerRequest, ServerView

router = APIRouter(prefix="/mcp-servers")
MOST_SERVERS = 20


@router.get("")
async def list_servers(desk: Desk) -> list[ServerView]:
    return [ServerView.of(server) for server in await desk.toolbox.servers()]


@router.post("", status_code=201)
async def add_server(body: ServerRequest, desk: Desk) -> ServerView:
    """It is tested at once, and kept whatever its state."""
    if len(await desk.toolbox.servers()) >= MOST_SERVERS:
        raise refusal(ToolboxError("too_many", most=MOST_SERVERS), desk.language)
    server = Server(name=body.name, secret=body.access_to(body.url), timeout=body.timeout)
    if not await desk.toolbox.add_server(server):
        raise refusal(ToolboxError("server_name_taken"), desk.language)
    with suppress(ProblemError, RefusedError):  # the tools service tests it once it is back
        return await test_server(server.id, desk)
    return ServerView.of(server)


@router.post("/{server_id}/test")
async def test_server(server_id: Id, desk: Desk) -> ServerView:
    """Connects, and lists its tools afresh."""
    await desk.ask(calls.TEST_SERVER, (await desk.server(server_id)).id)
    await desk.announce_change()
    return ServerView.of(await desk.server(server_id))


@router.put("/{server_id}/secret")
async def replace_server_secret(server_id: Id, body: SecretRequest, desk: Desk) -> ServerView:
    """The address cannot be changed, so nobody can have a stored secret sent elsewhere."""
    server = await desk.server(server_id)
    await desk.toolbox.change_server(server.id, secret=body.access_to(server.secret.url).model_dump())
    return await test_server(server.id, desk)


@router.delete("/{server_id}", status_code=204)
async def remove_server(server_id: Id, desk: Desk) -> None:
    """Its search providers go with it."""
    if not await desk.toolbox.remove_server(server_id):
        raise not_found("MCP server")
    await desk.announce_change()

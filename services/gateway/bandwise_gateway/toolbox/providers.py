"""An admin's calls for the chain of search providers."""

from bandwise_common import toolbox_calls as calls
from bandwise_common.toolbox import Provider, ToolboxError
from bandwise_common.toolbox_calls import Trial
from fastapi import APIRouter

from bandwise_gateway.fields import Id
from bandwise_gateway.problems import ProblemError, not_found
from bandwise_gateway.toolbox.asking import Desk, refusal
from bandwise_gateway.toolbox.schemas import OrderRequest, ProviderRequest, ProviderView

router = APIRouter(prefix="/search-providers")
MOST_PROVIDERS = 8


@router.get("")
async def list_providers(desk: Desk) -> list[ProviderView]:
    """In the order in which they are tried. With none, web search is off."""
    return [ProviderView.of(provider) for provider in await desk.toolbox.providers()]


@router.post("", status_code=201)
async def add_provider(body: ProviderRequest, desk: Desk) -> ProviderView:
    """At the end of the chain."""
    if len(chain := await desk.toolbox.providers()) >= MOST_PROVIDERS:
        raise refusal(ToolboxError("too_many", most=MOST_PROVIDERS), desk.language)
    if body.server and body.kind == "mcp":
        tool = (await desk.server(body.server)).tool(body.tool)
        if not (tool and tool.read_only):
            raise refusal(ToolboxError("not_a_search_tool"), desk.language)
    provider = Provider(
        **body.model_dump(include={"kind", "timeout", "server", "tool"}),
        secret=body.access_to(body.url or ""),
        position=chain[-1].position + 1 if chain else 0,
    )
    await desk.toolbox.add_provider(provider)
    await desk.announce_change()
    return ProviderView.of(provider)


@router.put("")
async def order_providers(body: OrderRequest, desk: Desk) -> list[ProviderView]:
    if sorted(body.ids) != sorted(provider.id for provider in await desk.toolbox.providers()):
        raise ProblemError(409, "chain_changed", "Give the id of each provider once. The chain may have changed.")
    await desk.toolbox.order_providers(body.ids)
    return await list_providers(desk)


@router.post("/{provider_id}/test")
async def test_provider(provider_id: Id, desk: Desk) -> Trial:
    """Searches for "IELTS writing"."""
    if provider_id not in [provider.id for provider in await desk.toolbox.providers()]:
        raise not_found("search provider")
    return await desk.ask(calls.TEST_PROVIDER, provider_id)


@router.delete("/{provider_id}", status_code=204)
async def remove_provider(provider_id: Id, desk: Desk) -> None:
    if not await desk.toolbox.remove_provider(provider_id):
        raise not_found("search provider")
    await desk.announce_change()

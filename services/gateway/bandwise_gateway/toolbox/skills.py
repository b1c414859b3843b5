"""An admin's calls for skills."""

import asyncio

from bandwise_common import toolbox_calls as calls
from bandwise_common.toolbox import SkillCard, Skills
from fastapi import APIRouter, Request

from bandwise_gateway.bodies import RAW_BODY
from bandwise_gateway.fields import Id
from bandwise_gateway.problems import not_found
from bandwise_gateway.toolbox.asking import Desk, refusing
from bandwise_gateway.toolbox.schemas import SkillAddress

router = APIRouter(prefix="/skills")


@router.get("")
async def list_skills(desk: Desk) -> Skills:
    return await desk.ask(calls.LIST_SKILLS)


@router.post("", status_code=201, openapi_extra=RAW_BODY)
async def install_skill(request: Request, desk: Desk) -> SkillCard:
    """The body is a zip or a SKILL.md. It replaces a skill of the same name."""
    from bandwise_common.skill_package import unpack_skill

    with refusing(desk.language):
        skill = await asyncio.to_thread(unpack_skill, await request.body())
        await desk.toolbox.put_skill(skill.card.name, skill.card, skill.files)
    await desk.announce_change()
    return skill.card.in_brief(desk.language)


@router.post("/fetch", status_code=201)
async def fetch_skill(body: SkillAddress, desk: Desk) -> SkillCard:
    """Private and link-local addresses are refused, unless their host is in BANDWISE_SKILL_HOSTS."""
    card = await desk.ask(calls.FETCH_SKILL, body.url)
    await desk.announce_change()
    return card


@router.delete("/{skill_name}", status_code=204)
async def remove_skill(skill_name: Id, desk: Desk) -> None:
    """If it had replaced a shipped skill, that one is back."""
    card = next((card for card in (await list_skills(desk)).skills if card.name == skill_name), None)
    if not card:
        raise not_found("skill")
    await (desk.toolbox.put_skill(card.name, None, {}) if card.shipped else desk.toolbox.forget_skill(card.name))
    await desk.announce_change()


@router.post("/{skill_name}/restore", status_code=204)
async def restore_skill(skill_name: Id, desk: Desk) -> None:
    """Brings back a shipped skill that was removed."""
    if skill_name not in (await list_skills(desk)).removed:
        raise not_found("removed skill")
    await desk.toolbox.forget_skill(skill_name)
    await desk.announce_change()

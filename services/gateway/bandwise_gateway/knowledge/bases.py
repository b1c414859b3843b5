"""An admin's calls on knowledge bases."""

from typing import Annotated, get_args

from bandwise_common.knowledge.records import Base, Status
from fastapi import APIRouter, Depends

from bandwise_gateway.context import admin_only
from bandwise_gateway.fields import Id, IdempotencyKey, new_id
from bandwise_gateway.knowledge.schemas import BaseChange, BaseView, NewBase
from bandwise_gateway.knowledge.wiring import Knowledge, Wired
from bandwise_gateway.problems import ProblemError, over_limit

router = APIRouter(prefix="/admin/knowledge", dependencies=[Depends(admin_only)])


async def _named(base_id: Id, knowledge: Wired) -> Base:
    if base := await knowledge.library.base(base_id):
        return base
    raise ProblemError(404, "not_found", "There is no such knowledge base.")


Named = Annotated[Base, Depends(_named)]


def refuse_for_course(base: Base) -> None:
    if base.is_course:
        raise ProblemError(409, "is_a_course", "This is a course. Change its files and add it again, or remove it.")


async def check_room(knowledge: Knowledge, base_id: str) -> None:
    others = [base for base in await knowledge.library.bases() if base.id != base_id]
    if len(others) >= (most := knowledge.settings.max_knowledge_bases):
        raise over_limit(409, "max_knowledge_bases", most, "There are too many knowledge bases and courses.")


async def _views(knowledge: Knowledge, *bases: Base) -> list[BaseView]:
    counts = await knowledge.library.counts()
    return [
        BaseView(**dict(base), documents={status: counts.get((base.id, status), 0) for status in get_args(Status)})
        for base in bases
    ]


@router.get("")
async def list_bases(knowledge: Wired) -> list[BaseView]:
    return await _views(knowledge, *await knowledge.library.bases())


@router.post("", status_code=201)
async def add_base(new: NewBase, knowledge: Wired, idempotency_key: IdempotencyKey = None) -> BaseView:
    """Unless its flags say otherwise, only admins can search it."""
    await check_room(knowledge, base_id := new_id("site", "base", idempotency_key))
    await knowledge.library.add_base(Base(id=base_id, **dict(new)))
    return await get_base(await _named(base_id, knowledge), knowledge)


@router.get("/{base_id}")
async def get_base(base: Named, knowledge: Wired) -> BaseView:
    return (await _views(knowledge, base))[0]


@router.patch("/{base_id}")
async def change_base(base: Named, change: BaseChange, knowledge: Wired) -> BaseView:
    """It holds from the next search on. Of a course, only `for_marking` can be changed."""
    if (fields := change.model_dump(exclude_none=True)).keys() - {"for_marking"}:
        refuse_for_course(base)
    await knowledge.library.change_base(base.id, fields)
    return await get_base(base.model_copy(update=fields), knowledge)


@router.post("/{base_id}/retry", status_code=202)
async def retry_failed_documents(base: Named, knowledge: Wired) -> BaseView:
    await knowledge.library.queue_again({"base": base.id, "status": "failed"})
    await knowledge.announce_change()
    return await get_base(base, knowledge)


@router.delete("/{base_id}", status_code=204)
async def delete_base(base: Named, knowledge: Wired) -> None:
    """With all its documents."""
    refuse_for_course(base)
    await knowledge.library.remove_base(base.id)
    await knowledge.announce_change()

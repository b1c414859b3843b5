"""The routes of practice, packs, the path and the profile. The tutor does the work."""

from datetime import date
from typing import Annotated

from bandwise_common.learning import calls
from bandwise_common.learning.markdown import pack_markdown
from bandwise_common.learning.pack import Pack, PackOutline
from bandwise_common.learning.path import LearningPath
from bandwise_common.learning.practice import Marking, Practice
from bandwise_common.learning.profile import Evaluation, Profile
from bandwise_common.messages import Language
from bandwise_common.store.learning import Packs
from fastapi import APIRouter, Depends, Query, Response

from bandwise_gateway.context import Caller, Services
from bandwise_gateway.fields import Id, IdempotencyKey, Label, new_id
from bandwise_gateway.learning.schemas import AnswerRequest, EntryRequest, ExercisesRequest, PackRequest
from bandwise_gateway.problems import not_found

router = APIRouter(prefix="/api", tags=["learning"])
Today = Annotated[date | None, Query(ge=date(2000, 1, 1), lt=date(3000, 1, 1), description="By default, in UTC.")]


@router.get("/profile")
async def get_profile(caller: Caller, gateway: Services, language: Language = "en") -> Profile:
    """The account holder's. Essays with a `learner` label have no part in it."""
    return await calls.PROFILE.ask(gateway.bus, calls.ForLearner(account=caller.id, language=language))


@router.post("/profile/entries")
async def add_profile_entry(
    body: EntryRequest, caller: Caller, gateway: Services, language: Language = "en"
) -> Profile:
    adds = (body.dimension, body.text)
    change = calls.ProfileChange(account=caller.id, language=language, adds=adds, removes=body.replaces)
    return await calls.CHANGE_PROFILE.ask(gateway.bus, change)


@router.delete("/profile/entries/{entry_id}")
async def remove_profile_entry(entry_id: Id, caller: Caller, gateway: Services, language: Language = "en") -> Profile:
    """It stays away until there is new evidence for it."""
    change = calls.ProfileChange(account=caller.id, language=language, removes=entry_id)
    return await calls.CHANGE_PROFILE.ask(gateway.bus, change)


@router.get("/evaluation")
async def get_evaluation(caller: Caller, gateway: Services, language: Language = "en") -> Evaluation:
    return await calls.EVALUATION.ask(gateway.bus, calls.ForLearner(account=caller.id, language=language))


@router.get("/path")
async def get_path(
    caller: Caller, gateway: Services, course: Label | None = None, today: Today = None, language: Language = "en"
) -> LearningPath:
    """Through `course`, or else the one that was studied last."""
    wanted = calls.PathWanted(account=caller.id, language=language, course=course, today=today)
    return await calls.PATH.ask(gateway.bus, wanted)


@router.get("/practice")
async def get_practice(
    caller: Caller, gateway: Services, topic: Label | None = None, language: Language = "en"
) -> Practice:
    """Reviews that are due, and then the weak points. With a `topic`, only that, due or not."""
    return await calls.PRACTICE.ask(
        gateway.bus, calls.PracticeWanted(account=caller.id, language=language, topic=topic)
    )


@router.post("/practice/exercises")
async def write_exercises(
    body: ExercisesRequest, caller: Caller, gateway: Services, language: Language = "en"
) -> Practice:
    """Has the LLM write new ones for this learner."""
    wanted = calls.PracticeWanted(account=caller.id, language=language, topic=body.topic)
    return await calls.WRITE_EXERCISES.ask(gateway.bus, wanted)


@router.post("/practice/answers")
async def answer_exercise(
    body: AnswerRequest,
    caller: Caller,
    gateway: Services,
    language: Language = "en",
    idempotency_key: IdempotencyKey = None,
) -> Marking:
    key = new_id(caller.id, "answer", idempotency_key)
    return await calls.MARK.ask(
        gateway.bus, calls.Answered(account=caller.id, language=language, key=key, **dict(body))
    )


async def _owned_pack(pack_id: Id, caller: Caller, gateway: Services) -> Pack:
    if not (pack := await Packs(gateway.database).get(caller.id, pack_id)):
        raise not_found("pack")
    return pack


OwnedPack = Annotated[Pack, Depends(_owned_pack)]


@router.post("/packs", status_code=201)
async def make_pack(
    body: PackRequest, caller: Caller, gateway: Services, idempotency_key: IdempotencyKey = None
) -> Pack:
    """Answers once it is made. It is saved even if the caller has gone by then."""
    identity = new_id(caller.id, "pack", idempotency_key and f"{idempotency_key} {body.model_dump_json()}")
    await calls.MAKE_PACK.ask(gateway.bus, calls.PackWanted(account=caller.id, id=identity, **dict(body)))
    return await _owned_pack(identity, caller, gateway)


@router.get("/packs")
async def list_packs(caller: Caller, gateway: Services) -> list[PackOutline]:
    return await Packs(gateway.database).outlines(caller.id)


@router.get("/packs/{pack_id}")
async def get_pack(pack: OwnedPack) -> Pack:
    return pack


@router.get("/packs/{pack_id}/markdown", response_class=Response, responses={200: {"content": {"text/markdown": {}}}})
async def export_pack(pack: OwnedPack) -> Response:
    headers = {"Content-Disposition": f'attachment; filename="{pack.topic.rpartition(".")[2]}.md"'}
    return Response(pack_markdown(pack, whole=True), media_type="text/markdown", headers=headers)


@router.delete("/packs/{pack_id}", status_code=204)
async def delete_pack(pack: OwnedPack, gateway: Services) -> None:
    await Packs(gateway.database).delete(pack.account, pack.id)

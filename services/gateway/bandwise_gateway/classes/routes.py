"""A class's results, and the files in which they are handed back."""

import asyncio
from collections.abc import Callable
from typing import Annotated, Any

from bandwise_common.assessment import Assessment
from bandwise_common.handback.gradebook import as_csv, as_xlsx
from bandwise_common.messages import Language
from fastapi import APIRouter, Depends, Response
from fastapi.responses import JSONResponse

from bandwise_gateway.assessments.lookup import Owned
from bandwise_gateway.assessments.schemas import view
from bandwise_gateway.bodies import download
from bandwise_gateway.classes.summary import ClassSummary, summarise
from bandwise_gateway.context import Caller, Services
from bandwise_gateway.fields import Id, in_language

router = APIRouter(prefix="/api", tags=["classes"])
_OFFICE = "application/vnd.openxmlformats-officedocument"
_MEDIA_TYPES = {
    "csv": "text/csv",
    "xlsx": f"{_OFFICE}.spreadsheetml.sheet",
    "docx": f"{_OFFICE}.wordprocessingml.document",
    "zip": "application/zip",
}


async def _members(batch_id: Id, caller: Caller, gateway: Services) -> list[Assessment]:
    """In the order in which they were sent."""
    batch = await gateway.batches.owned(caller.id, batch_id)
    found = {item.id: item for item in await gateway.submissions.assessments.results(caller.id, {"batch": batch.id})}
    return [found[entry.id] for entry in batch.entries if entry.id in found]


Members = Annotated[list[Assessment], Depends(_members)]


def _gives(extension: str) -> dict[str, Any]:
    return {"response_class": Response, "responses": {200: {"content": {_MEDIA_TYPES[extension]: {}}}}}


async def _of_class(
    members: list[Assessment],
    language: Language,
    extension: str,
    write: Callable[[list[dict[str, Any]], Language], bytes],
) -> Response:
    name = next((item.assignment for item in members if item.assignment), "bandwise")
    data = await asyncio.to_thread(lambda: write([view(item, language) for item in members], language))
    return download(f"{name}.{extension}", data, _MEDIA_TYPES[extension])


@router.get("/batches/{batch_id}/class", response_model=ClassSummary)
async def get_class(members: Members, language: Language = "en") -> JSONResponse:
    return in_language(await asyncio.to_thread(summarise, members), language)


@router.get("/batches/{batch_id}/gradebook.csv", **_gives("csv"))
async def get_csv_gradebook(members: Members, language: Language = "en") -> Response:
    return await _of_class(members, language, "csv", as_csv)


@router.get("/batches/{batch_id}/gradebook.xlsx", **_gives("xlsx"))
async def get_xlsx_gradebook(members: Members, language: Language = "en") -> Response:
    return await _of_class(members, language, "xlsx", as_xlsx)


@router.get("/batches/{batch_id}/reports.zip", **_gives("zip"))
async def get_reports(members: Members, language: Language = "en") -> Response:
    from bandwise_common.handback.word_report import as_zip  # python-docx is left out of the gateway's start

    return await _of_class(members, language, "zip", as_zip)


@router.get("/assessments/{assessment_id}/report.docx", **_gives("docx"))
async def get_word_report(owned: Owned, language: Language | None = None) -> Response:
    from bandwise_common.handback.word_report import as_docx, file_stem

    shown = view(owned, chosen := language or owned.language)
    data = await asyncio.to_thread(as_docx, shown, chosen)
    return download(f"{file_stem(shown, chosen)}.docx", data, _MEDIA_TYPES["docx"])

"""An admin's calls on the documents of a knowledge base."""

import asyncio
from typing import Annotated

from bandwise_common.files.archives import Unpacker
from bandwise_common.files.formats import format_of
from bandwise_common.files.problems import UnreadableError, explaining_failures, unreadable
from bandwise_common.knowledge.records import Source, Status
from bandwise_common.messages import Language
from bandwise_common.settings import Settings
from bandwise_common.store.knowledge import source_of
from fastapi import APIRouter, Depends, Query, Request, Response

from bandwise_gateway.bodies import BYTES, RAW_BODY, download
from bandwise_gateway.context import admin_only
from bandwise_gateway.fields import Id, Label
from bandwise_gateway.knowledge.bases import Named, refuse_for_course
from bandwise_gateway.knowledge.schemas import DocumentPreview, DocumentView
from bandwise_gateway.knowledge.wiring import Knowledge, Wired
from bandwise_gateway.problems import ProblemError

router = APIRouter(prefix="/admin/knowledge/{base_id}/documents", dependencies=[Depends(admin_only)])
Offset = Annotated[int, Query(ge=0, le=10**9)]
_FORMATS = {"csv": "excel", "workbook": "excel", "jsonl": "text"}


async def _stored(base: Named, document_id: Id, knowledge: Wired) -> Source:
    if source := await knowledge.library.source(base.id, document_id):
        return source
    raise ProblemError(404, "not_found", "This knowledge base has no such document.")


Stored = Annotated[Source, Depends(_stored)]


def _format(name: str, data: bytes, settings: Settings) -> str:
    with explaining_failures():
        kind = format_of(name, data, Unpacker(settings))
    if kind in ("zip", "photo"):
        raise unreadable("not_a_document")
    return _FORMATS.get(kind, kind)


async def _original(knowledge: Knowledge, source: Source) -> bytes:
    if (data := await knowledge.library.original(source)) is None:
        raise ProblemError(404, "not_found", "The stored file is incomplete. Upload it again.")
    return data


@router.post("", status_code=202, openapi_extra=RAW_BODY)
async def add_document(
    request: Request,
    base: Named,
    knowledge: Wired,
    name: Annotated[Label, Query(description="The file's name.")],
    tags: Annotated[list[Label], Query(max_length=20, description="For a search's filters.")] = [],  # noqa: B006
    language: Language = "en",
) -> DocumentView:
    """Stores the file and queues it. The same name, tags and contents give the same document."""
    refuse_for_course(base)
    data = await request.body()
    try:
        kind = await asyncio.to_thread(_format, name, data, knowledge.settings)
    except UnreadableError as error:
        raise ProblemError(422, error.code, error.message.render(language)) from None
    source = await knowledge.library.add_source(source_of(base.id, data, name=name, format=kind, tags=tags), data)
    if not await knowledge.library.base(base.id):
        await knowledge.library.remove_base(base.id)
        raise ProblemError(404, "not_found", "The knowledge base was deleted meanwhile.")
    if source.status == "failed":
        await knowledge.library.queue_again({"_id": source.id, "status": "failed"})
    await knowledge.announce_change()
    return DocumentView.of(await _stored(base, source.id, knowledge) if source.problem else source, language)


@router.get("")
async def list_documents(
    base: Named,
    knowledge: Wired,
    status: Status | None = None,
    offset: Offset = 0,
    limit: Annotated[int, Query(ge=1, le=1000)] = 100,
    language: Language = "en",
) -> list[DocumentView]:
    """Newest first."""
    query = {"base": base.id} | ({"status": status} if status else {})
    return [DocumentView.of(source, language) for source in await knowledge.library.sources(query, offset, limit)]


@router.get("/{document_id}")
async def get_document(source: Stored, language: Language = "en") -> DocumentView:
    return DocumentView.of(source, language)


@router.get("/{document_id}/preview")
async def preview_document(
    base: Named,
    source: Stored,
    knowledge: Wired,
    offset: Offset = 0,
    limit: Annotated[int, Query(ge=1, le=2000)] = 300,
    language: Language = "en",
) -> DocumentPreview:
    """Its headings, paragraphs and rows, as the indexer reads them."""
    refuse_for_course(base)
    try:
        blocks = await knowledge.readers.read_document(source.name, await _original(knowledge, source))
    except UnreadableError as error:
        raise ProblemError(422, error.code, error.message.render(language)) from None
    return DocumentPreview(blocks=blocks[offset : offset + limit], total=len(blocks))


@router.get("/{document_id}/original", response_class=Response, responses={200: RAW_BODY["requestBody"]})
async def download_document(source: Stored, knowledge: Wired) -> Response:
    return download(source.name, await _original(knowledge, source), BYTES)


@router.delete("/{document_id}", status_code=204)
async def delete_document(base: Named, source: Stored, knowledge: Wired) -> None:
    refuse_for_course(base)
    await knowledge.library.remove_source(base.id, source.id)
    await knowledge.announce_change()

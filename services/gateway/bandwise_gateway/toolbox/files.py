"""The files that a learner attaches for a skill, and those that skills make."""

from typing import Annotated

from bandwise_common.messages import Language
from bandwise_common.store.toolbox import File, Files
from fastapi import APIRouter, Query, Request, Response

from bandwise_gateway.bodies import BYTES, RAW_BODY, download
from bandwise_gateway.context import Caller, Services
from bandwise_gateway.fields import Id, Label
from bandwise_gateway.problems import not_found
from bandwise_gateway.toolbox.asking import refusing
from bandwise_gateway.toolbox.schemas import FileView

router = APIRouter(prefix="/files")
# Any other is served as bytes, so that no skill can put a page or a script on this origin.
_MEDIA_TYPES = {"ics": "text/calendar", "svg": "image/svg+xml", "png": "image/png", "jpg": "image/jpeg"}


def _view(file: File) -> FileView:
    return FileView(**file.model_dump(), url=file.url)


@router.post("", status_code=201, openapi_extra=RAW_BODY)
async def attach_file(
    request: Request, caller: Caller, gateway: Services, name: Annotated[Label, Query()], language: Language = "en"
) -> FileView:
    """A chat message that holds `[NAME](URL)` gives the file to the skill that it asks for."""
    with refusing(language):
        return _view(await Files(gateway.database).keep(caller.id, name, await request.body()))


@router.get("")
async def list_files(caller: Caller, gateway: Services) -> list[FileView]:
    return [_view(file) for file in await Files(gateway.database).listed(caller.id)]


@router.get("/{file_id}", response_class=Response, responses={200: {"content": {BYTES: {}}}})
async def download_file(file_id: Id, caller: Caller, gateway: Services) -> Response:
    if not (found := await Files(gateway.database).read(caller.id, file_id)):
        raise not_found("file")
    file, data = found
    return download(file.name, data, _MEDIA_TYPES.get(file.name.rpartition(".")[2].lower(), BYTES))


@router.delete("/{file_id}", status_code=204)
async def delete_file(file_id: Id, caller: Caller, gateway: Services) -> None:
    if not await Files(gateway.database).remove(caller.id, file_id):
        raise not_found("file")

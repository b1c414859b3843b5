"""The call that reads a file."""

from typing import Annotated

from bandwise_common.messages import Language
from fastapi import APIRouter, Depends, Query, Request

from bandwise_gateway.assessments.schemas import LONGEST_PROMPT
from bandwise_gateway.bodies import RAW_BODY
from bandwise_gateway.context import Services
from bandwise_gateway.uploads.schemas import Upload
from bandwise_gateway.uploads.service import Uploads

router = APIRouter(prefix="/api/uploads", tags=["uploads"])


async def _uploads(request: Request, gateway: Services) -> Uploads:
    if not hasattr(request.app.state, "uploads"):
        request.app.state.uploads = Uploads(gateway.settings, gateway.readers)
    uploads: Uploads = request.app.state.uploads
    return uploads


@router.post("", openapi_extra=RAW_BODY)
async def read_file(
    request: Request,
    uploads: Annotated[Uploads, Depends(_uploads)],
    name: Annotated[str, Query(min_length=1, max_length=1000, description="The file's name, with any folders.")],
    language: Annotated[Language, Query(description="Of the problems' messages.")] = "en",
    prompt: Annotated[
        str | None, Query(max_length=LONGEST_PROMPT, description="Words copied from it are not counted.")
    ] = None,
) -> Upload:
    """Finds the essays in a file, and stores nothing. A file that cannot be read gives an entry with a `problem`."""
    return Upload(essays=await uploads.preview(name, await request.body(), prompt, language))

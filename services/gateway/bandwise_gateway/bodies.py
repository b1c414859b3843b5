"""A file as the body of a request, or of a reply."""

from urllib.parse import quote

from fastapi import Response

BYTES = "application/octet-stream"
RAW_BODY = {"requestBody": {"content": {BYTES: {"schema": {"type": "string", "format": "binary"}}}}}


def download(name: str, data: bytes, media_type: str) -> Response:
    headers = {"Content-Disposition": f"attachment; filename*=UTF-8''{quote(name, safe='')}"}
    return Response(data, headers=headers, media_type=media_type)

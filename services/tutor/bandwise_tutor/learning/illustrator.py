"""Illustrates a lesson through an OpenAI-compatible images endpoint, which is told nothing of the learner."""

import asyncio
import base64
import io
import json

import httpx
from bandwise_common.course import Lesson
from bandwise_common.settings import LOOPBACK_HOSTS
from bandwise_common.telemetry import log, span

from bandwise_tutor.learning.settings import LearningSettings

_LONGEST_SIDE = 1024
_LARGEST_REPLY = 40_000_000
_MOST_PIXELS = 20_000_000


def _as_jpeg(encoded: str) -> str:
    """Encoded afresh, so that what is stored is a small picture and nothing else."""
    from PIL import Image

    with Image.open(io.BytesIO(base64.b64decode(encoded)), formats=("PNG", "JPEG", "WEBP")) as image:
        if image.width * image.height > _MOST_PIXELS:
            raise ValueError("the picture is too large")
        image.thumbnail((_LONGEST_SIDE, _LONGEST_SIDE))
        image.convert("RGB").save(jpeg := io.BytesIO(), "JPEG", quality=82)
    return f"data:image/jpeg;base64,{base64.b64encode(jpeg.getvalue()).decode()}"


async def _ask(settings: LearningSettings, prompt: str) -> bytes:
    # The picture must come in the reply: an address would have this server fetch whatever the endpoint names.
    body = {
        "model": settings.images_model,
        "prompt": prompt,
        "response_format": "b64_json",
    } | settings.images_extra_body
    key, url = settings.images_api_key, httpx.URL(f"{(settings.images_base_url or '').rstrip('/')}/images/generations")
    headers = {"Authorization": f"Bearer {key.get_secret_value()}"} if key else {}
    async with (
        asyncio.timeout(settings.images_timeout),
        httpx.AsyncClient(timeout=None, trust_env=url.host not in LOOPBACK_HOSTS) as client,
        client.stream("POST", url, headers=headers, json={k: v for k, v in body.items() if v is not None}) as response,
    ):
        reply = bytearray()
        async for piece in response.raise_for_status().aiter_bytes():
            reply += piece
            if len(reply) > _LARGEST_REPLY:
                raise ValueError("the reply is too large")
        return bytes(reply)


async def illustrate(settings: LearningSettings, lesson: Lesson) -> str | None:
    """A data URL, or None if the endpoint fails in any way."""
    prompt = (
        f"A clear, friendly textbook illustration without lettering, for a lesson on: {lesson.title}. {lesson.summary}"
    )
    try:
        with span("illustrate"):
            return await asyncio.to_thread(_as_jpeg, json.loads(await _ask(settings, prompt))["data"][0]["b64_json"])
    except Exception:
        log.warning("the images endpoint gave no picture", exc_info=True)
        return None

"""Fits ChatOpenAI to endpoints other than OpenAI's own."""

import time
from email.utils import mktime_tz, parsedate_tz
from typing import Any
from urllib.parse import urlsplit

import openai
from langchain_core.language_models import LanguageModelInput
from langchain_core.outputs import ChatGenerationChunk
from langchain_openai import ChatOpenAI
from pydantic import SecretStr

from bandwise_common.llm.failures import Cause, LlmError
from bandwise_common.settings import Settings

REASONING = "reasoning_content"
_CAUSES: dict[int, Cause] = {
    401: "bad_key",
    402: "no_credit",
    403: "bad_key",
    404: "not_found",
    408: "server_error",
    429: "rate_limited",
}


class CompatibleChat(ChatOpenAI):
    """ChatOpenAI drops reasoning text both ways, and DeepSeek refuses a tool loop that does not send it back."""

    def _convert_chunk_to_generation_chunk(
        self, chunk: dict[str, Any], default_chunk_class: type, base_generation_info: dict[str, Any] | None
    ) -> ChatGenerationChunk | None:
        converted = super()._convert_chunk_to_generation_chunk(chunk, default_chunk_class, base_generation_info)
        delta = (chunk.get("choices") or [{}])[0].get("delta") or {}
        if converted and (reasoning := delta.get(REASONING) or delta.get("reasoning")):
            converted.message.additional_kwargs[REASONING] = reasoning
        return converted

    def _get_request_payload(
        self, input_: LanguageModelInput, *, stop: list[str] | None = None, **kwargs: Any
    ) -> dict[str, Any]:
        payload = super()._get_request_payload(input_, stop=stop, **kwargs)
        for message, sent in zip(self._convert_input(input_).to_messages(), payload["messages"], strict=True):
            if sent.get("tool_calls") and REASONING in message.additional_kwargs:
                sent[REASONING] = message.additional_kwargs[REASONING]
        return payload


def open_chat(settings: Settings) -> CompatibleChat:
    return CompatibleChat(
        base_url=settings.llm_base_url,
        model=settings.llm_model or "",
        api_key=settings.llm_api_key or SecretStr("none"),  # never the OPENAI_API_KEY of the environment
        max_retries=0,
        stream_usage=True,
        stream_chunk_timeout=None,
        use_responses_api=False,
    )


def request_options(settings: Settings, *, thinking: bool, as_json: bool) -> dict[str, Any]:
    host = urlsplit(settings.llm_base_url or "").hostname or ""
    options: dict[str, Any] = {"temperature": 0, "max_tokens": settings.llm_max_tokens}
    if host == "api.openai.com":  # its reasoning models refuse both of those
        options = {"max_completion_tokens": settings.llm_max_tokens}
    elif host.endswith("deepseek.com") or (settings.llm_model or "").startswith(("deepseek-flash", "deepseek-v")):
        options["thinking"] = {"type": "enabled" if thinking else "disabled"}
    elif host.startswith("dashscope"):
        options["enable_thinking"] = thinking
    if as_json:
        options["response_format"] = {"type": "json_object"}  # DeepSeek refuses json_schema
    return {name: value for name, value in (options | settings.llm_extra_body).items() if value is not None}


def _seconds_to_wait(header: str) -> float | None:
    if date := parsedate_tz(header):
        return max(0.0, mktime_tz(date) - time.time())
    return float(header) if header.replace(".", "", 1).isdecimal() else None


def as_failure(error: Exception) -> LlmError:
    if isinstance(error, openai.APIStatusError):
        if error.code in ("insufficient_quota", "Arrearage"):
            return LlmError("no_credit")
        cause = _CAUSES.get(error.status_code, "server_error" if error.status_code >= 500 else "refused")
        return LlmError(cause, _seconds_to_wait(error.response.headers.get("retry-after", "")))
    if isinstance(error, openai.APIConnectionError):
        return LlmError("unreachable")
    return LlmError("unusable" if isinstance(error, ValueError | TypeError | KeyError) else "server_error")

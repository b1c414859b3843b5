"""The routes of the chat."""

import time
from collections.abc import AsyncIterator
from contextlib import aclosing
from typing import Annotated, Any

from ag_ui.core import EventType, RunAgentInput
from ag_ui.encoder import EventEncoder
from bandwise_common.bus import BUS_ERRORS
from bandwise_common.chat.turn import Thread, Turn
from bandwise_common.experts.registry import live_experts
from bandwise_common.messages import Language
from bandwise_common.telemetry import SECONDS, exemplar
from fastapi import APIRouter, Depends, Query, Request
from fastapi.responses import StreamingResponse
from prometheus_client import Histogram
from pydantic import AwareDatetime

from bandwise_gateway.chat.narrator import Narrator
from bandwise_gateway.chat.schemas import ExpertView, ThreadPage, ThreadSummary, ThreadView, question_in, view
from bandwise_gateway.chat.service import Chat
from bandwise_gateway.context import Caller, Services
from bandwise_gateway.fields import Id, digest
from bandwise_gateway.problems import ProblemError, not_found

router = APIRouter(prefix="/api/chat", tags=["chat"])
KEEP_ALIVE_SECONDS = 10
FIRST_TOKEN = Histogram("bandwise_chat_first_token_seconds", "From a message to its first token.", buckets=SECONDS)
_TOKENS = (EventType.TEXT_MESSAGE_CONTENT, EventType.REASONING_MESSAGE_CONTENT)
_STREAM: dict[int | str, dict[str, Any]] = {200: {"content": {"text/event-stream": {}}, "description": "AG-UI events."}}
Before = Annotated[AwareDatetime | None, Query()]
Limit = Annotated[int, Query(ge=1, le=200)]


async def _chat(request: Request) -> Chat:
    chat: Chat = request.app.state.chat
    return chat


Chats = Annotated[Chat, Depends(_chat)]


async def _owned(thread_id: Id, caller: Caller, chat: Chats) -> Thread:
    return await chat.thread(caller.id, thread_id)


Owned = Annotated[Thread, Depends(_owned)]


def _streamed(chat: Chat, turn: Turn, narrator: Narrator, asked_at: float | None = None) -> StreamingResponse:
    async def events() -> AsyncIterator[str]:
        encoder, waiting_since, sent_at = EventEncoder(), asked_at, time.monotonic()
        yield encoder.encode(narrator.start())
        async with aclosing(chat.follow(turn)) as news:
            async for item in news:
                if isinstance(item, Turn):
                    told = list(narrator.finish(item))
                else:
                    told = [event for entry in item for event in narrator.tell(entry)]
                if waiting_since and any(event.type in _TOKENS for event in told):
                    FIRST_TOKEN.observe(time.monotonic() - waiting_since, exemplar())
                    waiting_since = None
                if told or time.monotonic() - sent_at > KEEP_ALIVE_SECONDS:
                    sent_at = time.monotonic()
                    yield "".join(map(encoder.encode, told)) or ": waiting\n\n"

    return StreamingResponse(events(), media_type="text/event-stream", headers={"X-Accel-Buffering": "no"})


@router.post("", response_class=StreamingResponse, responses=_STREAM)
async def run_turn(run: RunAgentInput, caller: Caller, chat: Chats) -> StreamingResponse:
    """`forwardedProps` may hold `language`, `think` and `timeZone`. The same request again follows the same turn."""
    asked_at, question = time.monotonic(), question_in(run)
    key = digest(question.model_dump(), [message.id for message in run.messages[-1:]])
    turn = await chat.start(caller.id, question, key)
    narrator = Narrator(turn.id, run.thread_id, run.run_id, chat.words)
    return _streamed(chat, turn, narrator, asked_at if turn.holder is None else None)


@router.get("/experts")
async def list_experts(gateway: Services, language: Language = "en") -> list[ExpertView]:
    try:
        experts = await live_experts(gateway.bus)
    except BUS_ERRORS:
        raise ProblemError(503, "bus_unavailable", "NATS cannot be reached.", {"Retry-After": "2"}) from None
    return [
        ExpertView(
            name=expert.name,
            title=expert.title_in(language),
            description=expert.description,
            commands=[intent.command for intent in expert.intents if intent.command],
            example=expert.example_in(language),
        )
        for expert in experts
    ]


@router.get("/threads")
async def list_threads(caller: Caller, chat: Chats, before: Before = None, limit: Limit = 50) -> ThreadPage:
    found = await chat.threads.newest(caller.id, limit + 1, before)
    items = [ThreadSummary(id=each.name, title=each.title, updated_at=each.updated_at) for each in found[:limit]]
    return ThreadPage(items=items, more=len(found) > limit)


@router.get("/threads/{thread_id}")
async def get_thread(thread: Owned, chat: Chats, before: Before = None, limit: Limit = 50) -> ThreadView:
    where = {"created_at": {"$lt": before}} if before else {}
    found = await chat.turns.newest(thread.account, limit + 1, thread=thread.id, **where)
    turns = [chat.words.masked_throughout(view(turn).model_dump()) for turn in reversed(found[:limit])]
    return ThreadView(
        id=thread.name, title=thread.title, updated_at=thread.updated_at, turns=turns, more=len(found) > limit
    )


@router.get("/threads/{thread_id}/events", response_class=StreamingResponse, responses=_STREAM)
async def follow_thread(thread: Owned, chat: Chats) -> StreamingResponse:
    """The thread's last turn, from its start."""
    if not (turn := await chat.last_turn(thread)):
        raise not_found("turn")
    return _streamed(chat, turn, Narrator(turn.id, thread.name, turn.id, chat.words))


@router.post("/threads/{thread_id}/stop", status_code=204)
async def stop_thread(thread: Owned, chat: Chats) -> None:
    await chat.stop(thread)


@router.delete("/threads/{thread_id}", status_code=204)
async def delete_thread(thread: Owned, chat: Chats, gateway: Services) -> None:
    await chat.stop(thread)
    await gateway.erasures.erase_thread(thread.account, thread.id)

"""Searching, and the routes of knowledge bases and courses put together."""

from bandwise_common.calls import Call, RefusedError, Reply
from bandwise_common.knowledge.calls import ANSWER, SEARCH
from bandwise_common.knowledge.search import LONGEST_QUERY, CitedAnswer, Found, Query, Search
from fastapi import APIRouter

from bandwise_gateway.accounts.schemas import Account
from bandwise_gateway.context import Caller, Gateway, Services
from bandwise_gateway.knowledge import bases, courses, documents
from bandwise_gateway.knowledge.wiring import Wired
from bandwise_gateway.problems import ProblemError

SEARCH_SECONDS = 20
router = APIRouter(prefix="/api", tags=["knowledge"])


async def _ask(gateway: Gateway, call: Call[Search, Reply], caller: Account, query: Query, seconds: float) -> Reply:
    search = Search(**dict(query), audience="admin" if caller.role == "admin" else "learner")
    try:
        return await call.ask(gateway.bus, search, seconds)
    except RefusedError as error:
        detail = f"{error.refusal.detail} Try again."
        raise ProblemError(503, "knowledge_unavailable", detail, {"Retry-After": "2"}) from None


@router.post("/knowledge/search")
async def search_knowledge(query: Query, caller: Caller, gateway: Services) -> Found:
    """A member searches the courses and the bases that are for learners. An admin searches all."""
    llm_calls = query.expand + (query.route == "llm")
    return await _ask(gateway, SEARCH, caller, query, SEARCH_SECONDS + llm_calls * gateway.settings.llm_timeout)


@router.post("/knowledge/answer")
async def answer_from_knowledge(query: Query, caller: Caller, gateway: Services, knowledge: Wired) -> CitedAnswer:
    """With no LLM, the answer is the best passages. The chat's word list applies."""
    llm_calls = 4 if gateway.settings.has_llm else 0
    query.query = knowledge.blocked_words.masked(query.query)[:LONGEST_QUERY] or "?"
    answer = await _ask(gateway, ANSWER, caller, query, SEARCH_SECONDS + llm_calls * gateway.settings.llm_timeout)
    return answer.model_copy(update={"text": knowledge.blocked_words.masked(answer.text)})


for part in (courses.everyone, courses.admin, bases.router, documents.router):
    router.include_router(part)

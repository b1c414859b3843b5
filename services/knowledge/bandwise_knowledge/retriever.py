"""A search from end to end. Who may read a base, and whether a hit still exists, is always asked of the store."""

import asyncio
from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from bandwise_common.knowledge.records import Base
from bandwise_common.knowledge.search import Found, Search
from bandwise_common.knowledge.settings import KnowledgeSettings
from bandwise_common.llm.failures import LlmError
from bandwise_common.messages import Message, say
from bandwise_common.settings import SetupError
from bandwise_common.telemetry import SECONDS
from prometheus_client import Histogram

from bandwise_knowledge.embeddings import Embedder
from bandwise_knowledge.index import Hit
from bandwise_knowledge.leading import answers_first
from bandwise_knowledge.mirror import Mirror
from bandwise_knowledge.ranking import Ranker, Wording, best_passages
from bandwise_knowledge.store import Store
from bandwise_knowledge.terms import CHINESE_TEXT, chinese_share

if TYPE_CHECKING:
    from bandwise_common.llm.client import LlmClient

    from bandwise_knowledge.reranker import Reranker

CATCH_UP_SECONDS = 1.5
SEARCHES = Histogram("bandwise_knowledge_search_seconds", "Time of a search, inside the service.", buckets=SECONDS)


def without_llm(cause: str) -> Message:
    return say("knowledge.llm_failed", cause=say(cause))


class Retriever:
    def __init__(
        self, settings: KnowledgeSettings, store: Store, mirror: Mirror, embedder: Embedder, llm: "LlmClient | None"
    ) -> None:
        self.settings, self._store, self._mirror, self._embedder, self._llm = settings, store, mirror, embedder, llm
        self._reranking = asyncio.Lock()

    async def search(self, search: Search, *, to_answer: bool = False) -> Found:
        with SEARCHES.time():
            bases, wording = await asyncio.gather(self._store.bases(), self._wording(search.query))
            bases = [base for base in bases if base.is_open_to(search.audience)]
            wordings, notes = [wording], list[Message]()
            if search.expand or search.route == "llm":
                search = await self._consult(search, bases, wordings, notes)
            wanted = [base for base in bases if not search.bases or base.id in search.bases]
            await self._mirror.reach(wanted, CATCH_UP_SECONDS)
            notes += [say("knowledge.loading", name=base.name) for base in wanted if self._mirror.is_behind(base)]

            indexes = {base.id: index for base in bases if (index := self._mirror.indexes.get(base.id))}
            ranker = Ranker(indexes, self.settings.min_similarity)
            searched, ranked = await asyncio.to_thread(ranker.rank, search, wordings)
            if wording.vector is None or any(indexes[base].vectors_lost for base in searched):
                notes.append(say("knowledge.keywords_only"))
            if self.settings.rerank if search.rerank is None else search.rerank:
                ranked = await self._reranked(search.query, ranked, notes)
            if to_answer:
                weights, in_chinese = ranker.weights(wording), wording.chinese >= CHINESE_TEXT
                ranked = await asyncio.to_thread(answers_first, ranked, weights, in_chinese=in_chinese)

            passages = best_passages(ranked, search.limit, search.per_document)
            while gone := (ids := {each.document for each in passages}) - await self._store.existing(ids):
                ranked = [each for each in ranked if each[1].source.id not in gone]
                passages = best_passages(ranked, search.limit, search.per_document)
            return Found(passages=passages, bases=searched, notes=[note.render(search.language) for note in notes])

    async def _wording(self, text: str) -> Wording:
        chinese = chinese_share(text)
        try:
            vector = await self._embedder.query(text)
        except LlmError:
            return Wording(text, None, chinese, trust=0)
        return Wording(text, vector, chinese, trust=1 if self._embedder.knows_chinese else 1 - chinese)

    async def _consult(
        self, search: Search, bases: Sequence[Base], wordings: list[Wording], notes: list[Message]
    ) -> Search:
        if self._llm is None:
            notes.append(say("knowledge.no_llm"))
            return search
        from bandwise_knowledge.consulting import chosen_bases, rewordings

        try:
            if search.route == "llm" and not search.bases and len(bases) > 1:
                search = search.model_copy(update={"bases": await chosen_bases(self._llm, search.query, bases)})
            if search.expand:
                wordings += await asyncio.gather(*map(self._wording, await rewordings(self._llm, search.query)))
        except LlmError as error:
            notes.append(without_llm(f"llm.{error.cause}"))
        return search

    @cached_property
    def _reranker(self) -> "Reranker":
        from bandwise_knowledge.reranker import Reranker

        return Reranker()

    async def _reranked(
        self, query: str, ranked: list[tuple[float, Hit]], notes: list[Message]
    ) -> list[tuple[float, Hit]]:
        if chinese_share(query) > 0.5:  # which the reranker cannot read
            return ranked
        try:
            async with self._reranking:
                return await asyncio.to_thread(lambda: self._reranker.rerank(query, ranked))
        except SetupError:
            notes.append(say("knowledge.no_reranker"))
            return ranked

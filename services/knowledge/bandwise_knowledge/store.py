"""The knowledge service's own use of MongoDB: the queue of documents, their chunks, and sweeping up."""

from collections.abc import AsyncIterator, Collection, Mapping, Sequence
from datetime import timedelta
from uuid import uuid4

import numpy as np
from bandwise_common.assessment import now
from bandwise_common.knowledge.records import Chunk, Source
from bandwise_common.onnx_model import Floats
from bandwise_common.store.connection import Database, Document, from_document
from bandwise_common.store.knowledge import OWED, Library, stamped
from pymongo import ReplaceOne, ReturnDocument

LEASE_SECONDS = 15
_ABANDONED = timedelta(minutes=15)


class LeaseLostError(Exception):
    """The document was deleted, or another replica has taken it over."""


class Job:
    """A document that this replica is indexing. Each write is conditional on its lease."""

    def __init__(self, database: Database, stored: Document, model: str) -> None:
        self.source, self._model = from_document(Source, stored), model
        self._sources, self._chunks = database.knowledge_sources, database.knowledge_chunks
        self._held = {"_id": stored["_id"], "lease": stored["lease"]}

    async def note(self, seconds: float = LEASE_SECONDS, **fields: object) -> None:
        """Nobody else takes the document for so many seconds."""
        changed = {"due_at": now() + timedelta(seconds=seconds), **fields}
        if not (await self._sources.update_one(self._held, {"$set": changed})).matched_count:
            if not await self._sources.count_documents({"_id": self.source.id}):
                await self._chunks.delete_many({"source": self.source.id})  # those written since it was deleted
            raise LeaseLostError

    async def stored_texts(self) -> dict[int, str]:
        """What an earlier try left."""
        found = self._chunks.find({"source": self.source.id, "model": self._model}, {"number": 1, "text": 1})
        return {chunk["number"]: chunk["text"] async for chunk in found}

    async def store(self, chunks: Mapping[int, Chunk], vectors: Sequence[Floats]) -> None:
        shared = stamped(self.source.base) | {"source": self.source.id, "base": self.source.base, "model": self._model}
        writes = [
            ReplaceOne(
                {"_id": f"{self.source.id}.{number}.{self._model}"},
                shared | chunk.model_dump() | {"number": number, "vector": vector.astype("<f4").tobytes()},
                upsert=True,
            )
            for (number, chunk), vector in zip(chunks.items(), vectors, strict=True)
        ]
        await self._chunks.bulk_write(writes)

    async def finish(self, total: int) -> None:
        await self.note(status="ready", model=self._model, passages=total, done=total, total=total, problem=None)
        stale = [{"model": {"$ne": self._model}}, {"number": {"$gte": total}}]
        await self._chunks.delete_many({"source": self.source.id, "$or": stale})


class Store(Library):
    def __init__(self, database: Database, model: str) -> None:
        super().__init__(database)
        self.model = model

    async def claim(self, base_id: str | None = None) -> Job | None:
        """A document that is queued, or whose replica has died."""
        due = OWED | {"due_at": {"$lte": now()}}
        taken = {"status": "indexing", "lease": uuid4().hex, "due_at": now() + timedelta(seconds=LEASE_SECONDS)}
        stored = await self._sources.find_one_and_update(
            due | ({"base": base_id} if base_id else {}),
            {"$set": taken, "$inc": {"attempts": 1}},
            sort=[("due_at", 1)],
            return_document=ReturnDocument.AFTER,
        )
        return Job(self._database, stored, self.model) if stored else None

    async def passages_beside(self, source: Source) -> int:
        held = await self._chunks.estimated_document_count()
        return held - await self._chunks.count_documents({"source": source.id})

    async def finished(self, base_id: str) -> dict[str, str]:
        """The model of each document that can be searched."""
        found = self._sources.find({"base": base_id, "model": {"$ne": None}}, {"model": 1})
        return {stored["_id"]: stored["model"] for stored in await found.to_list(None)}

    async def embedded(self, sources: Sequence[Source]) -> AsyncIterator[tuple[Source, Chunk, Floats | None]]:
        by_id = {source.id: source for source in sources}
        async for stored in self._chunks.find({"source": {"$in": list(by_id)}}, sort=[("source", 1), ("number", 1)]):
            source = by_id[stored["source"]]
            if stored["model"] == source.model and stored["number"] < source.passages:
                vector = np.frombuffer(stored["vector"], "<f4") if source.model == self.model else None
                yield source, Chunk.model_validate(stored), vector

    async def existing(self, source_ids: Collection[str]) -> set[str]:
        return set(await self._sources.distinct("_id", {"_id": {"$in": list(source_ids)}})) if source_ids else set()

    async def queue_outdated(self) -> None:
        await self.queue_again({"status": "ready", "model": {"$ne": self.model}})

    async def sweep(self) -> None:
        """Removes what outlived its base or its document. An upload's original is written before its record."""
        held = await self._sources.distinct("base")
        for base_id in set(held) - {base.id for base in await self.bases()}:
            await self._sources.delete_many({"base": base_id})
        for collection in (self._chunks, self._originals):
            held = await collection.distinct("source")
            if orphans := list(set(held) - await self.existing(held)):
                await collection.delete_many({"source": {"$in": orphans}, "created_at": {"$lt": now() - _ABANDONED}})

    async def abandoned_collections(self, in_use: Collection[str]) -> list[str]:
        """Those that dead replicas left on a vector server. Each is given once."""
        register = self._database.vector_collections
        for name in in_use:
            await register.update_one({"_id": name}, {"$set": {"seen_at": now()}}, upsert=True)
        names = await register.distinct("_id", {"seen_at": {"$lt": now() - _ABANDONED}})
        await register.delete_many({"_id": {"$in": names}})
        return list(names)

"""What is stored for knowledge bases and courses. All of it belongs to the installation."""

import hashlib
from collections.abc import Mapping

from pymongo import IndexModel, ReturnDocument

from bandwise_common.assessment import now
from bandwise_common.course import IELTS_WRITING, Course
from bandwise_common.knowledge.records import Base, Source
from bandwise_common.store.connection import SCHEMA_VERSION, SITE, Database, Document, from_document, to_document
from bandwise_common.store.courses import Courses

_PARTS = [IndexModel("account"), IndexModel([("source", 1), ("number", 1)]), IndexModel("base")]
COLLECTIONS: dict[str, list[IndexModel]] = {
    "courses": [IndexModel("account")],
    "knowledge_bases": [IndexModel("account")],
    "knowledge_sources": [
        IndexModel("account"),
        IndexModel([("base", 1), ("created_at", -1)]),
        IndexModel([("status", 1), ("due_at", 1)]),
    ],
    "knowledge_originals": _PARTS,
    "knowledge_chunks": _PARTS,
}
OWED: Document = {"status": {"$in": ["queued", "indexing"]}}
_PART_BYTES = 4_000_000  # a MongoDB document holds 16 MB


def stamped(base_id: str) -> Document:
    """A restore counts a database as empty if all that it holds is `shipped`."""
    return {"schema_version": SCHEMA_VERSION, "account": SITE, "created_at": now(), "shipped": base_id == IELTS_WRITING}


def queued() -> Document:
    return {"status": "queued", "due_at": now(), "attempts": 0, "problem": None, "done": 0, "lease": None}


def source_of(base_id: str, data: bytes, **fields: object) -> Source:
    """Its id follows from all that it holds, so adding it twice is harmless."""
    digest = hashlib.sha256(data).hexdigest()
    source_id = hashlib.sha256(repr((base_id, digest, fields)).encode()).hexdigest()[:32]
    return Source.model_validate({"id": source_id, "base": base_id, "size": len(data), "digest": digest} | fields)


class Library:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._bases, self._sources = database.knowledge_bases, database.knowledge_sources
        self._originals, self._chunks = database.knowledge_originals, database.knowledge_chunks

    async def bases(self) -> list[Base]:
        found = sorted(await self._bases.find().to_list(None), key=lambda stored: stored["created_at"])
        return [from_document(Base, stored) for stored in found]

    async def base(self, base_id: str) -> Base | None:
        stored = await self._bases.find_one({"_id": base_id})
        return from_document(Base, stored) if stored else None

    async def add_base(self, base: Base) -> None:
        new = to_document(base) | stamped(base.id)
        await self._bases.update_one({"_id": base.id}, {"$setOnInsert": new}, upsert=True)

    async def change_base(self, base_id: str, fields: Mapping[str, object]) -> None:
        await self._bases.update_one({"_id": base_id}, {"$set": fields, "$inc": {"revision": 1}})

    async def note_change(self, base_id: str) -> None:
        await self.change_base(base_id, {})

    async def remove_base(self, base_id: str) -> None:
        """Searches stop with the base's own record. The knowledge service sweeps up whatever a crash leaves."""
        await self._database.courses.delete_one({"_id": base_id})
        await self._bases.delete_one({"_id": base_id})
        for collection in (self._sources, self._chunks, self._originals):
            await collection.delete_many({"base": base_id})

    async def counts(self) -> dict[tuple[str, str], int]:
        """Of documents, by base and status."""
        groups = self._sources.aggregate([{"$group": {"_id": ["$base", "$status"], "count": {"$sum": 1}}}])
        return {tuple(group["_id"]): group["count"] async for group in groups}

    async def sources(self, query: Document, offset: int = 0, limit: int = 0) -> list[Source]:
        found = self._sources.find(query, sort=[("created_at", -1)], skip=offset, limit=limit)
        return [from_document(Source, stored) for stored in await found.to_list(None)]

    async def source(self, base_id: str, source_id: str) -> Source | None:
        return next(iter(await self.sources({"_id": source_id, "base": base_id})), None)

    async def is_indexing(self, base_id: str | None = None) -> bool:
        return await self._sources.find_one(OWED | ({"base": base_id} if base_id else {}), ["_id"]) is not None

    async def add_source(self, source: Source, data: bytes) -> Source:
        """The original goes first, so that whatever is listed can be read."""
        for number, start in enumerate(range(0, len(data), _PART_BYTES)):
            part = {"source": source.id, "base": source.base, "number": number, "data": data[start:][:_PART_BYTES]}
            await self._originals.replace_one({"_id": f"{source.id}.{number}"}, part | stamped(source.base), True)
        new = to_document(source) | stamped(source.base) | queued()
        stored = await self._sources.find_one_and_update(
            {"_id": source.id}, {"$setOnInsert": new}, upsert=True, return_document=ReturnDocument.AFTER
        )
        return from_document(Source, stored or new)

    async def queue_again(self, query: Document) -> None:
        await self._sources.update_many(query, {"$set": queued()})

    async def original(self, source: Source) -> bytes | None:
        parts = await self._originals.find({"source": source.id}, sort=[("number", 1)]).to_list(None)
        data = b"".join(part["data"] for part in parts)
        return data if len(data) == source.size else None

    async def remove_source(self, base_id: str, source_id: str) -> None:
        """Every hit is checked against the document's record, so it is found no more once that has gone."""
        await self._sources.delete_one({"_id": source_id})
        await self.note_change(base_id)
        for collection in (self._chunks, self._originals):
            await collection.delete_many({"source": source_id})

    async def add_course(self, course: Course) -> None:
        """A course is also a knowledge base of the same id. Only the lessons that have changed are indexed."""
        flags = {"is_course": True, "for_learners": True, "for_marking": course.id == IELTS_WRITING}
        await self.add_base(Base.model_validate({"id": course.id, "name": course.title} | flags))
        await self.change_base(course.id, {"name": course.title, "description": course.summary[:1000]})
        earlier = {source.id for source in await self.sources({"base": course.id})}
        for lesson in course.lessons:
            data, tags = lesson.model_dump_json().encode(), [lesson.chapter, *lesson.teaches]
            source = source_of(
                course.id,
                data,
                name=lesson.title,
                name_zh=lesson.title_zh,
                lesson=lesson.id,
                format="lesson",
                tags=tags,
            )
            if source.id not in earlier:
                await self.add_source(source, data)
            earlier.discard(source.id)
        await Courses(self._database).put(course)
        for source_id in earlier:
            await self.remove_source(course.id, source_id)

"""Reads and writes assessments. Every query for one names its account."""

from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import Any

from pymongo.errors import BulkWriteError

from bandwise_common.assessment import UNFINISHED, Assessment, now
from bandwise_common.events import Lane, Step
from bandwise_common.partial import Partial
from bandwise_common.store.connection import Database, Document, from_document, to_document

_DUPLICATE_KEY = 11000
_WITHOUT_IMAGE = {"chart_image": False}
_MERGED_FIELDS = {"revision", "updated_at", "status", "absent", "report", "check_at"}


def _due(single: datetime, batch: datetime) -> Document:
    return {"$or": [{"lane": "single", "check_at": {"$lte": single}}, {"lane": "batch", "check_at": {"$lte": batch}}]}


class Assessments:
    def __init__(self, database: Database) -> None:
        self._collection = database.assessments

    async def insert(self, assessments: Sequence[Assessment], chart_images: Mapping[str, str]) -> list[Assessment]:
        """Returns those that were new. Only the gateway inserts, so nothing that was deleted can come back."""
        documents = [to_document(item) | {"chart_image": chart_images.get(item.id)} for item in assessments]
        try:
            await self._collection.insert_many(documents, ordered=False)
        except BulkWriteError as error:
            failures = error.details["writeErrors"]
            if error.details["writeConcernErrors"] or any(item["code"] != _DUPLICATE_KEY for item in failures):
                raise
            existing = {item["index"] for item in failures}
            return [item for index, item in enumerate(assessments) if index not in existing]
        return list(assessments)

    async def _find(self, query: Document, **options: Any) -> list[Assessment]:
        documents = await self._collection.find(query, _WITHOUT_IMAGE, **options).to_list(None)
        return [from_document(Assessment, document) for document in documents]

    async def get(self, account: str, identity: str) -> Assessment | None:
        document = await self._collection.find_one({"_id": identity, "account": account}, _WITHOUT_IMAGE)
        return from_document(Assessment, document) if document else None

    async def chart_image(self, account: str, identity: str) -> str | None:
        document = await self._collection.find_one({"_id": identity, "account": account}, {"chart_image": True})
        return document.get("chart_image") if document else None

    async def advance(self, before: Assessment, after: Assessment) -> bool:
        """Writes the next revision, unless another writer got there first or the assessment is gone."""
        unchanged = {"_id": before.id, "account": before.account, "revision": before.revision}
        arrived = after.partials.keys() - before.partials.keys()
        changes = after.model_dump(include=_MERGED_FIELDS)
        changes |= {f"partials.{step}": after.partials[step].model_dump() for step in arrived}
        result = await self._collection.update_one(unchanged, {"$set": changes})
        return result.matched_count == 1

    async def page(
        self,
        account: str,
        labels: Mapping[str, str | None],
        updated_since: datetime | None,
        after: tuple[datetime, str] | None,
        limit: int,
    ) -> list[Assessment]:
        """Newest first."""
        query: Document = {**labels, "account": account}
        if updated_since:
            query["updated_at"] = {"$gte": updated_since}
        if after:
            query["created_at"] = {"$lte": after[0]}
            query["$or"] = [{"created_at": {"$lt": after[0]}}, {"_id": {"$lt": after[1]}}]
        return await self._find(query, sort=[("created_at", -1), ("_id", -1)], limit=limit)

    async def revise_review(self, account: str, identity: str, changes: Mapping[str, Any]) -> None:
        """Each path within the review is written alone, so edits from two tabs both stay. None removes one."""
        this = {"_id": identity, "account": account}
        await self._collection.update_one(this | {"review": None}, {"$set": {"review": {}}})
        written = {f"review.{path}": value for path, value in changes.items() if value is not None}
        removed = {f"review.{path}": True for path, value in changes.items() if value is None}
        await self._collection.update_one(this, {"$set": written | {"updated_at": now()}, "$unset": removed})

    async def results(self, account: str, labels: Mapping[str, Any], limit: int = 0) -> list[Assessment]:
        """Newest first, and without the partials, which are most of a document."""
        found = self._collection.find(
            {**labels, "account": account},
            _WITHOUT_IMAGE | {"partials": False},
            sort=[("created_at", -1), ("_id", -1)],
            limit=limit,
        )
        return [from_document(Assessment, document) async for document in found]

    async def learners(self, account: str) -> list[str]:
        return sorted(filter(None, await self._collection.distinct("learner", {"account": account})), key=str.casefold)

    async def outcomes(self, account: str, batch: str) -> dict[str, tuple[str, float | None]]:
        """The status and overall band of each assessment of a batch."""
        found = self._collection.find({"account": account, "batch": batch}, {"status": True, "report.overall": True})
        return {item["_id"]: (item["status"], (item.get("report") or {}).get("overall")) async for item in found}

    async def unfinished(self, lane: Lane, account: str | None = None) -> int:
        query: Document = {"status": {"$in": UNFINISHED}, "lane": lane}
        return await self._collection.count_documents(query | ({"account": account} if account else {}))

    async def waiting_for(self, step: Step, limit: int) -> list[Assessment]:
        query: Document = {
            "status": {"$in": UNFINISHED},
            f"partials.{step}": {"$exists": False},
            f"absent.{step}": {"$exists": False},
        }
        if step.stage == "llm":
            query[f"partials.{Step(step.agent, 'local')}.llm_follows"] = True
        return await self._find(query, sort=[("created_at", 1)], limit=limit)

    async def due(self, moment: datetime, in_batches: datetime, limit: int) -> list[Assessment]:
        """Those whose check was due by `moment`, or in the batch lane by `in_batches`."""
        return await self._find(_due(moment, in_batches), sort=[("check_at", 1)], limit=limit)

    async def any_due(self, moment: datetime) -> bool:
        return bool(await self._collection.find_one(_due(moment, moment), {"_id": True}))

    async def claim_check(self, assessment: Assessment, next_check: datetime) -> bool:
        """Only one supervisor gets each check, and only if nothing has changed since it was read."""
        unchanged = {"_id": assessment.id, "revision": assessment.revision, "checks": assessment.checks}
        result = await self._collection.update_one(unchanged, {"$set": {"check_at": next_check}, "$inc": {"checks": 1}})
        return result.matched_count == 1

    async def earlier_reading(self, assessment: Assessment, step: Step, cache_key: str) -> Partial | None:
        """The account's own assessments are the LLM's cache, so deleting them empties it."""
        query = {
            "account": assessment.account,
            "content_digest": assessment.content_digest,
            f"partials.{step}.cache_key": cache_key,
        }
        document = await self._collection.find_one(query, {f"partials.{step}": True}, sort=[("created_at", 1)])
        return Partial.model_validate(document["partials"][str(step)]) if document else None

"""Accepts many essays as one request."""

from collections import Counter
from contextlib import suppress

from bandwise_common.assessment import UNFINISHED, now
from bandwise_common.settings import Settings
from bandwise_common.store.connection import Database, from_document, to_document
from pydantic import ValidationError
from pymongo.errors import DuplicateKeyError

from bandwise_gateway.assessments.schemas import AssessmentRequest
from bandwise_gateway.assessments.service import Submissions, key_reused
from bandwise_gateway.batches.schemas import Batch, BatchItem, BatchRequest, BatchSummary, BatchView, Entry
from bandwise_gateway.fields import digest, new_id
from bandwise_gateway.problems import ProblemError, invalid, not_found, over_limit

_STORED_AT_A_TIME = 10  # few, so that the agents begin while the rest are prepared


def _with_shared(given: object, shared: dict[str, object]) -> AssessmentRequest:
    if isinstance(given, dict):
        given = shared | {name: value for name, value in given.items() if value is not None}
    return AssessmentRequest.model_validate(given)


class Batches:
    def __init__(self, settings: Settings, database: Database, submissions: Submissions) -> None:
        self._settings, self._collection, self._submissions = settings, database.batches, submissions

    async def _get(self, account: str, identity: str) -> Batch | None:
        document = await self._collection.find_one({"_id": identity, "account": account})
        return from_document(Batch, document) if document else None

    async def submit(self, account: str, request: BatchRequest, idempotency_key: str | None) -> str:
        """A repeat with the same key finishes whatever an interrupted first try left undone."""
        if len(request.essays) > (most := self._settings.max_batch_essays):
            raise over_limit(413, "max_batch_essays", most, f"The batch has {len(request.essays)} essays.")
        identity, request_digest = new_id(account, "batch", idempotency_key), digest(request)
        batch = await self._get(account, identity)
        if batch and batch.request_digest != request_digest:
            raise key_reused()
        if batch and batch.stored:
            return identity
        if not batch:
            await self._submissions.check_backlog("batch", len(request.essays))
        entries = [Entry(id=digest(identity, index)[:32]) for index in range(len(request.essays))]
        new = Batch(
            id=identity, account=account, assignment=request.assignment, request_digest=request_digest, entries=entries
        )
        with suppress(DuplicateKeyError):
            await self._collection.insert_one(to_document(new))
        if not await self._collection.find_one({"_id": identity, "request_digest": request_digest}, {"_id": True}):
            raise key_reused()
        for start in range(0, len(entries), _STORED_AT_A_TIME):
            await self._accept(new, request, range(len(entries))[start : start + _STORED_AT_A_TIME])
        stored = new.model_dump(include={"entries"}) | {"stored": True}
        await self._collection.update_one({"_id": identity}, {"$set": stored})
        return identity

    async def _accept(self, batch: Batch, request: BatchRequest, indexes: range) -> None:
        """An essay that is rejected has its problem put in its entry."""
        shared, drafts, images = request.model_dump(exclude={"essays"}), [], {}
        for index in indexes:
            try:
                essay = _with_shared(request.essays[index], shared)
                draft = await self._submissions.draft(batch.account, batch.entries[index].id or "", essay)
            except (ValidationError, ProblemError) as error:
                problem = error if isinstance(error, ProblemError) else invalid(error.errors())
                batch.entries[index] = Entry(error=problem.document)
                continue
            drafts.append(draft)
            if essay.chart_image:
                images[draft.id] = essay.chart_image
        if drafts:
            # Stamped only now, so that `updated_since` cannot miss them.
            joined = {"lane": "batch", "batch": batch.id, "created_at": now(), "updated_at": now()}
            await self._submissions.accept([draft.model_copy(update=joined) for draft in drafts], images)

    async def owned(self, account: str, identity: str) -> Batch:
        if not (batch := await self._get(account, identity)):
            raise not_found("batch")
        return batch

    async def newest(self, account: str, limit: int) -> list[BatchSummary]:
        shown = {"created_at": True, "assignment": True, "total": {"$size": "$entries"}}
        found = self._collection.find({"account": account}, shown, sort=[("created_at", -1)], limit=limit)
        return [from_document(BatchSummary, {"assignment": None} | document) async for document in found]

    async def forget(self, batch: Batch) -> None:
        await self._collection.delete_one({"_id": batch.id, "account": batch.account})

    async def progress(self, account: str, identity: str) -> BatchView:
        batch = await self.owned(account, identity)
        outcomes = await self._submissions.assessments.outcomes(account, identity)
        items = []
        for index, entry in enumerate(batch.entries):
            absent = "rejected" if entry.error else "deleted" if batch.stored else "pending"
            status, overall = outcomes.get(entry.id or "", (absent, None))
            items.append(
                BatchItem.model_validate({**dict(entry), "index": index, "status": status, "overall": overall})
            )
        finished = sum(item.status not in UNFINISHED for item in items)
        return BatchView(
            id=batch.id,
            created_at=batch.created_at,
            assignment=batch.assignment,
            status="complete" if finished == len(items) else "pending",
            total=len(items),
            finished=finished,
            counts=dict(Counter(item.status for item in items)),
            items=items,
        )

"""The batch calls."""

from fastapi import APIRouter, Response

from bandwise_gateway.batches.schemas import BatchRequest, BatchView
from bandwise_gateway.context import Caller, Services
from bandwise_gateway.fields import Id, IdempotencyKey

router = APIRouter(prefix="/api/batches", tags=["batches"])


@router.post("", status_code=202)
async def submit_batch(
    body: BatchRequest, caller: Caller, gateway: Services, response: Response, idempotency_key: IdempotencyKey = None
) -> BatchView:
    identity = await gateway.batches.submit(caller.id, body, idempotency_key)
    response.headers["Location"] = f"{router.prefix}/{identity}"
    return await gateway.batches.progress(caller.id, identity)


@router.get("/{batch_id}")
async def get_batch(batch_id: Id, caller: Caller, gateway: Services) -> BatchView:
    return await gateway.batches.progress(caller.id, batch_id)

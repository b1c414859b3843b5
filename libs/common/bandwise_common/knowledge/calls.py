"""What other services may ask the knowledge service, and tell it."""

from contextlib import suppress

from bandwise_common.bus import BUS_ERRORS, Bus
from bandwise_common.calls import Call
from bandwise_common.knowledge.search import CitedAnswer, Found, Search

SEARCH = Call("knowledge.search", Search, Found, seconds=3)
ANSWER = Call("knowledge.answer", Search, CitedAnswer)
CHANGED = "knowledge.changed"  # a hint to every replica


async def announce_change(bus: Bus) -> None:
    with suppress(*BUS_ERRORS):
        await bus.client.publish(CHANGED)

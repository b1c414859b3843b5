"""The supervisor's copy of the running experts, on the stack's NATS."""

import time

from bandwise_common.experts import registry
from bandwise_common.experts.manifest import Manifest
from support import on_bus


def test_catching_up_waits_only_until_the_known_experts_have_answered(stack, monkeypatch):
    monkeypatch.setattr(registry, "_ROLL_CALL_SECONDS", 10)

    async def scenario(bus):
        known, started = registry.Registry(), time.monotonic()
        async with known.following(bus):
            # An earlier test's expert may have been killed a moment ago.
            known._heard = {name: known._heard[name] for name in ("greeting", "knowledge")}
            await known.catch_up(bus)
        return time.monotonic() - started

    assert on_bus(stack, scenario) < 10


def test_catching_up_gives_an_absent_expert_the_whole_time(stack, monkeypatch):
    monkeypatch.setattr(registry, "_ROLL_CALL_SECONDS", 0.05)

    async def scenario(bus):
        known, started = registry.Registry(), time.monotonic()
        known.hear(Manifest(name="absent", description="").model_dump_json().encode())
        async with known.following(bus):
            await known.catch_up(bus)
        return time.monotonic() - started

    assert on_bus(stack, scenario) >= 0.25

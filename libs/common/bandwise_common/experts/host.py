"""Runs a folder's experts in a service: takes their tasks and records the results."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from typing import Any

from prometheus_client import Counter

from bandwise_common.bus import ENDINGS, TASKS
from bandwise_common.chat.entries import EntryKind
from bandwise_common.chat.journal import Journal
from bandwise_common.chat.turn import Planned, Turn, TurnRef, hint
from bandwise_common.consumer import Consumer
from bandwise_common.experts import emit
from bandwise_common.experts.announcing import Announcer
from bandwise_common.experts.discovery import Expert, find_experts
from bandwise_common.experts.kit import Kit
from bandwise_common.experts.registry import INTENTS_CHANGED
from bandwise_common.experts.task import ExpertError, Result, Task
from bandwise_common.llm.failures import LlmError
from bandwise_common.messages import render
from bandwise_common.service import Checks, pause, running, unless
from bandwise_common.store.chat import Turns
from bandwise_common.store.connection import is_outage
from bandwise_common.telemetry import log

SLOTS, MOST_ATTEMPTS, LARGEST_RESULT = 16, 4, 200_000
ENDED_TASKS = Counter("bandwise_chat_tasks", "Experts' tasks, by how each ended.", ["expert", "outcome"])


class Host:
    def __init__(self, expert: Expert, kit: Kit[Any]) -> None:
        self._expert, self._kit, self._turns = expert, kit, Turns(kit.database)
        self.announcer = Announcer(expert, kit)
        name = expert.manifest.name
        self.consumer = Consumer(
            kit.bus, TASKS, f"expert-{name}", f"chat.tasked.{name}.>", Task, self._take, slots=SLOTS
        )

    def is_ready(self) -> bool:
        return self.announcer.announced and self.consumer.is_ready()

    async def _take(self, task: Task) -> None:
        changed = asyncio.Event()
        async with self._kit.bus.hearing(hint(task.turn), lambda _: changed.set()):
            turn = await self._turns.start_task(task.turn, task.id)
            if not (turn and turn.tasks):
                return
            planned, journal = turn.tasks[int(task.id)], Journal(self._kit.bus, turn, task.id)
            alone = sum(not each.carried for each in turn.tasks) == 1

            def hear(kind: EntryKind, text: str) -> None:
                if alone or kind not in ("text", "restart"):  # else the learner reads it once it is merged
                    journal.write(kind, text)

            journal.write("began", planned.title)
            unwanted = asyncio.Event()
            watching = asyncio.create_task(self._watch(task, changed, unwanted))
            try:
                with emit.emitting(hear) as emitter:
                    # An action that has begun is seen through, so that its outcome is known.
                    await unless(unwanted if task.confirmed is None else asyncio.Event(), self._attempt(task, planned))
            finally:
                watching.cancel()
        await journal.flush()
        outcome = "done" if planned.result else "failed" if planned.failure else "stopped"
        ENDED_TASKS.labels(task.expert, outcome).inc()
        if not planned.ended:  # what the learner has read stays
            planned.result = Result(text=emitter.said, engine="llm" if emitter.used_llm else "local")
        planned.thinking = emitter.thought if task.think else ""
        await self._turns.end_task(task.turn, task.id, planned)
        await self._kit.bus.announce(hint(task.turn, "changed"), turn.ref)

    async def _watch(self, task: Task, changed: asyncio.Event, unwanted: asyncio.Event) -> None:
        while not unwanted.is_set():
            await pause(2, changed)
            changed.clear()
            with suppress(Exception):  # while MongoDB is away the task goes on
                turn = await self._turns.get(task.account, task.turn)
                if not (turn and turn.tasks) or turn.stop or turn.status != "running" or turn.tasks[int(task.id)].ended:
                    unwanted.set()

    async def _attempt(self, task: Task, planned: Planned) -> None:
        if task.confirmed is not None and planned.attempts > 1:
            planned.failure = task.say("chat.outcome_unknown")
            return
        if planned.attempts > MOST_ATTEMPTS:
            planned.failure = task.say("chat.broke")
            return
        try:
            async with asyncio.timeout(self._expert.manifest.timeout):
                planned.result = _completed(await self._expert.run(task, self._kit), task)
        except ExpertError as error:
            planned.failure = render(error.cause, task.language)
        except Exception as error:
            if task.confirmed is None and is_outage(error):
                raise
            log.warning("an expert failed", expert=task.expert, exc_info=True)
            cause = "chat.too_slow" if isinstance(error, TimeoutError) else "chat.broke"
            cause = f"llm.{error.cause}" if isinstance(error, LlmError) else cause
            planned.failure = task.say(cause if task.confirmed is None else "chat.outcome_unknown")


def _completed(result: Result, task: Task) -> Result:
    emitter = emit.current()
    engine = "llm" if emitter.used_llm else result.engine
    result = result.model_copy(update={"text": result.text or emitter.said, "engine": engine})
    if len(result.model_dump_json().encode()) > LARGEST_RESULT:
        raise ExpertError(task.say("chat.too_large", limit=LARGEST_RESULT))
    emit.conclude(result.text)
    return result


@asynccontextmanager
async def hosting(folder: Path, kit: Kit[Any]) -> AsyncIterator[Checks]:
    """Serves the folder's experts until the service stops, and gives the checks of their readiness."""
    hosts = [Host(expert, kit) for expert in find_experts(folder)]
    loops = [loop for host in hosts for loop in (host.announcer.run(), host.consumer.run(kit.stopping))]

    def hear(_: object) -> None:
        for host in hosts:
            host.announcer.asked.set()

    async with kit.bus.hearing(INTENTS_CHANGED, hear), running(*loops):
        yield {host.consumer.name: host.is_ready for host in hosts}


def after_each_turn(kit: Kit[Any], name: str, handle: Callable[[Turn], Awaitable[None]]) -> Consumer[TurnRef]:
    """A durable consumer to run: one replica is given each ended turn, at least once, unless it has been deleted."""

    async def load(ended: TurnRef) -> None:
        if turn := await Turns(kit.database).get(ended.account, ended.turn):
            await handle(turn)

    return Consumer(kit.bus, ENDINGS, name, "chat.ended.>", TurnRef, load)

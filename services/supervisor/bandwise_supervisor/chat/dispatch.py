"""Sends a plan's tasks over the bus, each as soon as its inputs are in, and notices those that cannot end."""

import time
from contextlib import suppress

from bandwise_common.bus import BUS_ERRORS, TASKS, Bus
from bandwise_common.chat.journal import Journal
from bandwise_common.chat.turn import Planned, Turn
from bandwise_common.experts.registry import ANNOUNCE_SECONDS, Registry
from bandwise_common.experts.task import Said
from bandwise_common.store.chat import Turns
from bandwise_common.telemetry import trace_headers
from nats.errors import MaxPayloadError

from bandwise_supervisor.chat.planning import task_of

RESEND_SECONDS, QUEUE_SECONDS = 2, 60


def is_waiting_for_consent(tasks: list[Planned], number: int) -> bool:
    return any(
        (result.confirm if (result := tasks[earlier].result) else is_waiting_for_consent(tasks, earlier))
        for earlier in tasks[number].after
    )


def open_tasks(turn: Turn) -> list[int]:
    tasks = turn.tasks or []
    return [n for n, task in enumerate(tasks) if not (task.ended or is_waiting_for_consent(tasks, n))]


class Dispatcher:
    """For one turn. All that it remembers can be lost: the checkpoints are the tasks' results in MongoDB."""

    def __init__(self, bus: Bus, turns: Turns, registry: Registry, history: list[Said], *, resumed: bool) -> None:
        self._bus, self._turns, self._registry, self._history, self._resumed = bus, turns, registry, history, resumed
        self._first_sent: dict[int, float] = {}
        self._last_sent: dict[int, float] = {}
        self._last_seen: dict[int, float] = {}
        self._reported: set[int] = set()

    async def advance(self, turn: Turn) -> None:
        tasks = turn.tasks or []
        for number in open_tasks(turn):
            task, inputs = tasks[number], [tasks[earlier] for earlier in tasks[number].after]
            if any(each.failure for each in inputs):
                task.failure = turn.say("chat.input_failed")
            elif all(each.ended for each in inputs):
                task.failure = self._hopeless(turn, task, number) or await self._send(turn, task, number)
            if task.failure:
                await self._turns.end_task(turn.id, str(number), task)
        for number, task in enumerate(tasks):
            if task.ended and not task.carried and number not in self._reported:
                self._reported.add(number)
                journal = Journal(self._bus, turn, str(number))
                journal.write("failed" if task.failure else "done")
                await journal.flush()

    def _hopeless(self, turn: Turn, task: Planned, number: int) -> str | None:
        moment, expert = time.monotonic(), self._registry.experts().get(task.expert)
        if expert or not self._bus.is_connected():
            self._last_seen[number] = moment
        if moment - self._last_seen.setdefault(number, moment) > ANNOUNCE_SECONDS + 1:
            cause = "chat.absent"
        elif expert and moment - self._first_sent.setdefault(number, moment) > expert.timeout + QUEUE_SECONDS:
            cause = "chat.too_slow"
        else:
            return None
        return turn.say("chat.outcome_unknown" if task.confirmed is not None and task.attempts else cause)

    async def _send(self, turn: Turn, task: Planned, number: int) -> str | None:
        """Again if the bus has lost it. Returns why it cannot be sent, if so."""
        if time.monotonic() - self._last_sent.get(number, -RESEND_SECONDS) < RESEND_SECONDS:
            return None
        subject = turn.subject("tasked", task.expert, str(number))
        may_be_queued = self._resumed or number in self._last_sent
        self._last_sent[number] = time.monotonic()
        with suppress(*BUS_ERRORS):
            if not (may_be_queued and await self._bus.holds(TASKS, subject)):
                body = task_of(turn, self._history, number).model_dump_json().encode()
                try:
                    await self._bus.store(TASKS, subject, body, trace_headers())
                except MaxPayloadError:
                    return turn.say("chat.inputs_too_large")
        return None

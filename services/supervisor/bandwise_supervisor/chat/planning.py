"""From a message to a plan. The LLM is asked only what the funnel is unsure of, and to break down complex goals."""

import asyncio
from dataclasses import dataclass
from typing import TYPE_CHECKING

from bandwise_common.chat.turn import Planned, Turn
from bandwise_common.experts import emit
from bandwise_common.experts.task import Said, Task
from bandwise_common.llm.failures import LlmError
from prometheus_client import Counter

from bandwise_supervisor.chat import forms
from bandwise_supervisor.chat.clauses import lead_of
from bandwise_supervisor.chat.consent import agreement_in
from bandwise_supervisor.chat.funnel import Funnel, Wish, command_in
from bandwise_supervisor.chat.mood import mood_of

if TYPE_CHECKING:
    from bandwise_common.experts.voice import Voice

PLAN_COMMAND = "plan"
ROUTED = Counter("bandwise_chat_intents", "Intents, by the stage of the funnel that settled them.", ["stage"])


def task_of(turn: Turn, history: list[Said], number: int | None = None) -> Task:
    """A task of the plan or, with no number, the supervisor's own."""
    shared = turn.model_dump(include={"account", "thread", "language", "mood", "timezone", "think"})
    task = Task(id="", turn=turn.id, expert="", message=turn.message, goal=turn.message, history=history, **shared)
    if number is None or not turn.tasks:
        return task
    planned = turn.tasks[number]
    own = planned.model_dump(include={"expert", "goal", "intent", "target", "confirmed"})
    inputs = [turn.tasks[earlier].result for earlier in planned.after]
    return task.model_copy(
        update=own | {"id": str(number), "message": planned.message or turn.message, "inputs": inputs}
    )


def _continued(last: Turn) -> list[Planned]:
    """The last turn's plan, with what it asked about now agreed to."""
    tasks = []
    for task in last.tasks or ():
        change: dict[str, object] = {"carried": task.ended, "message": task.message or last.message, "thinking": ""}
        if task.result and task.result.confirm:
            change |= {"carried": False, "confirmed": task.result.confirm.action, "result": None, "attempts": 0}
        tasks.append(task.model_copy(update=change))
    return tasks


@dataclass
class Planner:
    """Fills in one turn's mood, tasks, opening and notes."""

    turn: Turn
    history: list[Said]
    funnel: Funnel
    llm: "Voice | None"
    most_tasks: int

    async def plan(self, last: Turn | None) -> None:
        turn = self.turn
        turn.mood, turn.tasks = mood_of(turn.message), []
        agrees = agreement_in(turn.message) if turn.agrees is None else turn.agrees
        command = command_in(turn.message)
        if last and last.reply and last.reply.question and agrees is not None:
            turn.tasks, turn.opening = (_continued(last), "") if agrees else ([], turn.say("chat.declined"))
        elif not self.funnel.offers:
            turn.opening = turn.say("chat.unavailable")
        elif command and command[0] not in (*self.funnel.commands, PLAN_COMMAND):
            known = [f"/{name}" for name in sorted({*self.funnel.commands, PLAN_COMMAND})]
            turn.opening = turn.say("chat.unknown_command", commands=known)
        else:
            is_plan = command and command[0] not in self.funnel.commands
            wishes = [Wish(command[1], None, "command")] if command and is_plan else await self._understand()
            turn.tasks = await self._tasks_for([wish for wish in wishes if wish.goal])
            small_talk = all(wish.offer and wish.offer.intent.small_talk for wish in wishes)
            if not turn.tasks:
                turn.opening = turn.say("chat.no_expert")
            elif not (self.llm or small_talk or turn.mood == "neutral"):  # an LLM is told the tone instead
                turn.opening = turn.say(f"chat.mood.{turn.mood}") + "\n\n"

    async def _understand(self) -> list[Wish]:
        wishes = await asyncio.to_thread(self.funnel.wishes, self.turn.message)
        if not self.llm or all(wish.stage != "guess" for wish in wishes):
            return [wish for wish in wishes if wish.offer]
        try:
            with emit.step(self.turn.say("chat.step.understanding")):
                found = await self.llm.structured(
                    task_of(self.turn, self.history), *forms.understanding_form(self.funnel)
                )
        except LlmError:
            return [wish for wish in wishes if wish.offer]
        self.turn.mood = found.mood
        offers = {offer.name: offer for offer in self.funnel.offers}
        first, *rest = [Wish(each.goal, offers.get(each.intent), "llm", each.follows) for each in found.requests]
        if not rest and (first.offer is self.funnel.fallback or lead_of(self.turn.message)):
            return [first._replace(goal=self.turn.message)]  # talk, and a pasted passage, are not reworded
        return [first, *rest]

    async def _tasks_for(self, wishes: list[Wish]) -> list[Planned]:
        if self.llm and any(wish.offer is None for wish in wishes):
            with emit.step(self.turn.say("chat.step.planning")):
                groups = await asyncio.gather(*map(self._group_for, wishes))
        else:
            groups = [await self._group_for(wish) for wish in wishes]
        tasks: list[Planned] = []
        for wish, group in zip(wishes, groups, strict=True):
            ROUTED.labels(wish.stage).inc()
            start = len(tasks)
            for task in group:
                task.after = [start + number for number in task.after] or list(range(start if wish.follows else 0))
            tasks += group
        if len(tasks) > self.most_tasks:
            self.turn.notes.append(self.turn.say("chat.plan_cut", limit=self.most_tasks))
        return tasks[: self.most_tasks]  # each depends only on those before it

    async def _group_for(self, wish: Wish) -> list[Planned]:
        if wish.offer:
            expert, intent = wish.offer
            title = expert.title_in(self.turn.language)
            return [Planned(expert=expert.name, title=title, goal=wish.goal, intent=intent.name, target=intent.target)]
        note = self.turn.say("chat.plan_needs_llm")
        if self.llm:
            try:
                return await self._decomposed(wish.goal, self.llm)
            except LlmError as error:
                note = self.turn.say("chat.plan_failed", cause=self.turn.say(f"llm.{error.cause}"))
        self.turn.notes.append(note)
        nearest = await asyncio.to_thread(self.funnel.wishes, wish.goal.strip() or self.turn.message)
        return await self._tasks_for([each for each in nearest if each.offer])

    async def _decomposed(self, goal: str, llm: "Voice") -> list[Planned]:
        asked = task_of(self.turn, self.history).model_copy(update={"goal": goal})
        steps = (await llm.structured(asked, *forms.planning_form(self.funnel.experts, self.most_tasks))).in_order()
        places, tasks = {str(step.id): place for place, step in enumerate(steps)}, []
        for step in steps:
            expert = self.funnel.experts[step.expert]
            target = step.target if step.target in expert.all_targets() else None
            meant = (each for each in expert.intents if (each.target == target if target else each.name == step.intent))
            intent = next(meant, None)
            tasks.append(
                Planned(
                    expert=expert.name,
                    title=expert.title_in(self.turn.language),
                    goal=step.goal,
                    intent=intent.name if intent else None,
                    target=intent.target if intent else target,
                    after=sorted({places[str(needed)] for needed in step.after}),
                )
            )
        return tasks

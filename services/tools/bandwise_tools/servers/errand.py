"""One task's use of MCP tools: reads run at once, and anything else stops to ask."""

import re
from collections.abc import Sequence
from datetime import datetime
from functools import partial
from typing import TYPE_CHECKING
from zoneinfo import ZoneInfo

from bandwise_common.experts import emit
from bandwise_common.experts.task import Confirmation, ExpertError, Result, Task
from bandwise_common.messages import say
from bandwise_common.toolbox import Server, State
from pydantic import BaseModel

from bandwise_tools.loop import Arguments, Offer, fault_in, tool_loop
from bandwise_tools.servers.choice import Choice
from bandwise_tools.servers.connection import ServerError, call_tool
from bandwise_tools.servers.filling import Request, fill
from bandwise_tools.wording import bullets, plain, readable, shown_value, today_for

if TYPE_CHECKING:
    from bandwise_common.experts.voice import Voice

LONGEST_REQUEST = 3_000  # the rules take longer than in proportion
_INSTRUCTIONS = (
    "You help a learner by calling tools. It is now {now:%A %Y-%m-%d %H:%M} in their time zone, {zone} ({now:%z}). "
    "Call only what the request needs, and never repeat a call that was made. Do not ask for leave to call a tool: the "
    "learner is asked for you. Ask only for a value that you cannot work out. Then say briefly what the tools returned."
)


class Call(BaseModel):
    server: str
    tool: str
    arguments: Arguments
    outcome: str = ""


class Pending(BaseModel):
    """What the learner is asked to agree to, and what came before it."""

    call: Call
    made: list[Call]


class _PauseError(Exception):
    def __init__(self, confirm: Confirmation | None) -> None:
        self.confirm = confirm


class Errand:
    def __init__(self, task: Task, most_steps: int, dingtalk_user: str | None, made: Sequence[Call] = ()) -> None:
        self._task, self._most_steps, self._made, self._shown = task, most_steps, list(made), len(made)
        self._dingtalk_user = dingtalk_user
        self._notes: list[str] = []
        self._skipped: set[str] = set()

    def skip(self, server: Server, state: State) -> None:
        if server.id not in self._skipped:
            self._skipped.add(server.id)
            self._notes.append(self._task.say("tools.skipped", name=server.name, why=say(f"tools.state.{state}")))

    def result(self, text: str = "", confirm: Confirmation | None = None) -> Result:
        """With no text, it shows what the tools said."""
        text = text.strip() or "\n\n".join(readable(call.outcome) for call in self._made[self._shown :])
        text = text or ("" if confirm else self._task.say("tools.nothing_done"))
        return Result(text=text, notes=self._notes, confirm=confirm, verbatim=True)

    async def _call(self, choice: Choice, arguments: Arguments) -> str:
        task = self._task
        meta = {
            "bandwise/account": task.account,
            "bandwise/language": task.language,
            "bandwise/timeZone": task.timezone,
        }
        if choice.tool.wants_dingtalk_user and self._dingtalk_user:
            meta["bandwise/dingtalkUser"] = self._dingtalk_user
        with emit.step(f"{choice.server.name}: {choice.tool.title_in(self._task.language)}"):
            result = await call_tool(choice.server, choice.tool.name, arguments, meta)
        said = (
            task.say("tools.tool_failed", why=result.text) if result.failed else result.text or task.say("tools.done")
        )
        self._made.append(
            Call(server=choice.server.id, tool=choice.tool.name, arguments=arguments, outcome=said[:8000])
        )
        return said

    async def carry_out(self, choice: Choice, arguments: Arguments) -> None:
        """The call that the learner agreed to."""
        try:
            await self._call(choice, arguments)
        except ServerError as error:
            unsent = say("tools.not_sent", name=choice.server.name, why=say(f"tools.state.{error.state}"))
            raise ExpertError(say("chat.outcome_unknown") if error.sent else unsent) from None

    def _title(self, choice: Choice) -> str:
        return plain(choice.tool.title_in(self._task.language))

    async def _use(self, choice: Choice, arguments: Arguments) -> str:
        call = Call(server=choice.server.id, tool=choice.tool.name, arguments=arguments)
        if choice.server.id in self._skipped:
            return "Not run: the server is unavailable."
        if choice.tool.read_only:
            try:
                return await self._call(choice, arguments)
            except ServerError as error:
                self.skip(choice.server, error.state)
                return "The server is unavailable."
        if any(call == made.model_copy(update={"outcome": ""}) for made in self._made):
            raise _PauseError(None)
        details = bullets({name: shown_value(value, self._task) for name, value in arguments.items()})
        question = self._task.say(
            "tools.confirm", tool=self._title(choice), name=plain(choice.server.name), details=details
        )
        # As text, since MongoDB does not keep every JSON value.
        action = {"pending": Pending(call=call, made=self._made).model_dump_json()}
        raise _PauseError(Confirmation(question=question.strip(), action=action))

    async def by_rules(self, choice: Choice) -> Result:
        task = self._task
        if len(task.goal) > LONGEST_REQUEST:
            return self.result(task.say("tools.request_too_long", most=LONGEST_REQUEST))
        sessions = [session for given in task.inputs for session in given.data.get("sessions", [])]
        request = Request(task.goal, today_for(task), ZoneInfo(task.timezone), choice.tool.read_only, sessions)
        arguments, missing = fill(choice.schema, request)
        if missing:
            example = " ".join(f"{name}=…" for name in missing).replace("`", "")
            return self.result(task.say("tools.needs", tool=self._title(choice), example=example))
        if fault := fault_in(arguments, choice.schema):
            return self.result(task.say("tools.bad_arguments", tool=self._title(choice), why=plain(fault)))
        try:
            await self._use(choice, arguments)
        except _PauseError as pause:
            return self.result(confirm=pause.confirm)
        return self.result()

    @property
    def has_called(self) -> bool:
        return bool(self._made)

    async def by_llm(self, llm: "Voice", choices: Sequence[Choice]) -> Result:
        task, offers = self._task, dict[str, Offer]()
        for number, choice in enumerate(choices):
            name = re.sub(r"[^a-zA-Z0-9_-]", "_", choice.tool.name)[:58]
            description = f"{choice.tool.description} (on {choice.server.name})"
            offers[f"{name}_{number}" if name in offers else name] = Offer(
                description, choice.schema, partial(self._use, choice)
            )
        instructions = _INSTRUCTIONS.format(now=datetime.now(ZoneInfo(task.timezone)), zone=task.timezone)
        made = {"calls_made": "\n".join(call.model_dump_json(exclude={"server"}) for call in self._made)}
        try:
            answer = await tool_loop(llm, task, instructions, made, offers, self._most_steps - len(self._made))
        except _PauseError as pause:
            return self.result(confirm=pause.confirm)
        if answer is None:
            self._notes.append(task.say("tools.out_of_steps", most=self._most_steps))
        return self.result(answer or "")

"""The expert that uses the tools of MCP servers."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from itertools import accumulate

from bandwise_common.experts.kit import Kit
from bandwise_common.experts.manifest import Intent
from bandwise_common.experts.task import ExpertError, Result, Task
from bandwise_common.llm.failures import LlmError
from bandwise_common.messages import say
from bandwise_common.store.dingtalk import dingtalk_user

from bandwise_tools.servers.choice import Choice
from bandwise_tools.servers.errand import Call, Errand, Pending
from bandwise_tools.servers.health import check
from bandwise_tools.wording import plain
from bandwise_tools.workshop import Workshop

MOST_OFFERED, MANIFEST_BYTES = 24, 800_000  # a manifest is one message on the bus


async def _choices(own: Workshop) -> list[Choice]:
    """A tool that serves web search is left to that expert, which cites its sources."""
    searching = {(provider.server, provider.tool) for provider in await own.toolbox.providers()}
    servers = await own.toolbox.servers()
    return [
        Choice(server, tool) for server in servers for tool in server.tools if (server.id, tool.name) not in searching
    ]


async def intents(kit: Kit[Workshop]) -> list[Intent]:
    found = [choice.intent for choice in await _choices(kit.own)]
    sizes = accumulate(len(intent.model_dump_json().encode()) for intent in found)
    return [intent for intent, size in zip(found, sizes, strict=True) if size <= MANIFEST_BYTES]


async def _fitting(task: Task, own: Workshop, choices: list[Choice]) -> list[Choice]:
    """The tool that was asked for, then its namesakes on other servers."""
    by_target = {choice.target: choice for choice in choices}
    named = (choice for choice in choices if task.goal.split()[:1] in ([choice.tool.name], [choice.target]))
    if not (best := by_target.get(task.target or "") or next(named, None)):
        ranked = await asyncio.to_thread(own.matcher.ranked, task.goal, [choice.intent for choice in choices])
        if not ranked:
            return []
        best = by_target[ranked[0].name]
    return [best, *(choice for choice in choices if choice.tool.name == best.tool.name and choice is not best)]


async def _first_alive(own: Workshop, errand: Errand, fitting: list[Choice]) -> Choice | None:
    """Asks the server afresh: it may have come back, or gone, or stopped calling the tool read-only."""
    for choice in fitting:
        server = await check(own.toolbox, choice.server)
        if server.state != "ok":
            errand.skip(server, server.state)
        elif tool := server.tool(choice.tool.name):
            return Choice(server, tool)
    return None


async def _offered(own: Workshop, errand: Errand, first: Choice | None) -> list[Choice]:
    alive = []
    for choice in await _choices(own):
        if choice.server.state == "ok":
            alive.append(choice)
        else:
            errand.skip(choice.server, choice.server.state)
    if first:
        alive.sort(key=lambda choice: (choice.target != first.target, choice.server.id != first.server.id))
    return alive[:MOST_OFFERED]


async def _errand(task: Task, kit: Kit[Workshop], made: Sequence[Call] = ()) -> Errand:
    return Errand(task, kit.own.settings.max_tool_steps, await dingtalk_user(kit.database, task.account), made)


async def _after_yes(task: Task, kit: Kit[Workshop], pending: Pending) -> Result:
    errand = await _errand(task, kit, pending.made)
    server = await kit.own.toolbox.server(pending.call.server)
    if not (server and (tool := server.tool(pending.call.tool))):
        raise ExpertError(say("tools.tool_gone"))
    await errand.carry_out(choice := Choice(server, tool), pending.call.arguments)
    if kit.llm:
        with suppress(LlmError):
            return await errand.by_llm(kit.llm, await _offered(kit.own, errand, choice))
    return errand.result()


async def run(task: Task, kit: Kit[Workshop]) -> Result:
    if task.confirmed:
        return await _after_yes(task, kit, Pending.model_validate_json(task.confirmed["pending"]))
    own, errand = kit.own, await _errand(task, kit)
    if not (choices := await _choices(own)):
        for server in await own.toolbox.servers():
            if server.state != "ok":
                errand.skip(server, server.state)
        return errand.result(task.say("tools.no_servers"))
    fitting = await _fitting(task, own, choices)
    first = await _first_alive(own, errand, fitting)
    if kit.llm and (offered := await _offered(own, errand, first)):
        try:
            return await errand.by_llm(kit.llm, offered)
        except LlmError:
            if errand.has_called:
                return errand.result()
    if first:
        return await errand.by_rules(first)
    listed = "\n".join(
        f"- {plain(choice.tool.title_in(task.language))} ({plain(choice.target)})" for choice in choices[:MOST_OFFERED]
    )
    return errand.result("" if fitting else f"{task.say('tools.which_tool')}\n\n{listed}")

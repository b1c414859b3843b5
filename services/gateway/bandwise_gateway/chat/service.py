"""Starts, follows and stops turns, for every way in."""

import asyncio
import re
from collections.abc import AsyncGenerator
from contextlib import aclosing, suppress
from datetime import timedelta

from bandwise_common.assessment import now
from bandwise_common.bus import BUS_ERRORS
from bandwise_common.chat import lifecycle
from bandwise_common.chat.entries import Entry
from bandwise_common.chat.journal import reading
from bandwise_common.chat.safety import MASK, WordList
from bandwise_common.chat.script import language_of
from bandwise_common.chat.settings import ChatSettings
from bandwise_common.chat.turn import Reply, Thread, Turn, hint
from bandwise_common.messages import Language, say
from bandwise_common.store.chat import Threads, Turns
from pymongo.errors import ConnectionFailure

from bandwise_gateway.chat.schemas import Question
from bandwise_gateway.context import Gateway
from bandwise_gateway.fields import digest, new_id
from bandwise_gateway.problems import ProblemError, not_found, over_limit

UNCONDUCTED = timedelta(seconds=60)  # with no supervisor for this long, a turn fails
LONGEST_TITLE = 60


def _name(thread_id: str) -> str:
    """One that can stand in an address."""
    return thread_id if re.fullmatch(r"[\w-][\w.:-]*", thread_id) else digest(thread_id)[:32]


class Chat:
    def __init__(self, gateway: Gateway, settings: ChatSettings) -> None:
        self._bus, self._stopping, self._settings = gateway.bus, gateway.stopping, settings
        self.threads, self.turns = Threads(gateway.database), Turns(gateway.database)
        self.words = WordList.read(settings.blocked_words_file)

    async def thread(self, account: str, thread_id: str) -> Thread:
        if thread := await self.threads.get(account, _name(thread_id)):
            return thread
        raise not_found("thread")

    async def last_turn(self, thread: Thread) -> Turn | None:
        return next(iter(await self.turns.newest(thread.account, 1, thread=thread.id)), None)

    async def start(self, account: str, question: Question, key: str | None) -> Turn:
        """The same key gives the same turn."""
        turn_id, limits = new_id(account, "turn", key), self._settings
        known, in_flight = await asyncio.gather(self.turns.get(account, turn_id), self.turns.in_flight(account))
        if known:
            return known
        if len(question.text) > limits.max_message_characters:
            raise over_limit(413, "max_message_characters", limits.max_message_characters, "The message is too long.")
        if in_flight >= limits.max_turns_in_flight and in_flight == await self._without_the_stale(account):
            raise over_limit(429, "max_turns_in_flight", limits.max_turns_in_flight, "Too many replies at once.", 2)
        text, language = self.words.masked(question.text).strip(), question.language or language_of(question.text)
        if question.answers:
            language = (await self._asking(account, question)).language
            text = say("chat.yes" if question.agrees else "chat.no").render(language)
        elif not text:
            raise ProblemError(422, "empty_message", "The message is empty.")
        thread = await self.threads.touch(account, _name(question.thread_id), " ".join(text.split())[:LONGEST_TITLE])
        turn = Turn(
            id=turn_id,
            account=account,
            thread=thread.id,
            message=text,
            language=language,
            filtered=text.count(MASK) > question.text.count(MASK),
            **question.model_dump(include={"think", "timezone", "agrees"}),
        )
        if not await self.turns.insert(turn):
            if known := await self.turns.get(account, turn_id):
                return known
            await self._without_the_stale(account)
            if not await self.turns.insert(turn):
                raise ProblemError(409, "thread_busy", "The last message is still being answered. Wait, or stop it.")
        await lifecycle.request(self._bus, turn)
        return turn

    async def _asking(self, account: str, question: Question) -> Turn:
        last = await self.last_turn(await self.thread(account, question.thread_id))
        if not (last and last.id == question.answers and last.reply and last.reply.question):
            raise ProblemError(409, "not_asked", "That question is no longer open.")
        return last

    async def _without_the_stale(self, account: str) -> int:
        """How many of the account's turns are running, once those that nobody conducts have failed."""
        running = await self.turns.newest(account, 100, status="running")
        return sum([not await self._fail_if_stale(turn) for turn in running])

    async def _fail_if_stale(self, turn: Turn) -> bool:
        if turn.status != "running" or now() - turn.lease_until < UNCONDUCTED:
            return False
        acted = any(task.confirmed is not None and task.attempts for task in turn.tasks or ())
        reply = Reply(text=turn.say("chat.unavailable"), notes=[turn.say("chat.outcome_unknown")] if acted else [])
        return await lifecycle.end(self.turns, self._bus, turn, "failed", reply)

    async def stop(self, thread: Thread) -> None:
        if turn := await self.turns.ask_to_stop(thread.account, thread.id):
            if turn.holder is None and turn.tasks is None:  # no supervisor has it
                await lifecycle.end(self.turns, self._bus, turn, "stopped", Reply())
            with suppress(*BUS_ERRORS):
                await self._bus.announce(hint(turn.id, "stopped"), turn.ref)

    async def follow(self, turn: Turn) -> AsyncGenerator[list[Entry] | Turn]:
        """The journal from its start, and then the ended turn; no turn if it is deleted or the gateway stops."""
        if turn.status != "running":
            yield turn
            return
        async with reading(self._bus, turn) as journal:
            while not self._stopping.is_set():
                entries: list[Entry] = []
                with suppress(TimeoutError):
                    entries = await asyncio.wait_for(journal.get(), 1)
                yield entries
                if entries and entries[-1].kind != "ended":
                    continue
                with suppress(ConnectionFailure):
                    if not (read := await self.turns.get(turn.account, turn.id)):
                        return
                    if read.status != "running":
                        yield read
                        return
                    await self._fail_if_stale(read)

    async def ask(
        self,
        account: str,
        thread: str,
        text: str,
        *,
        key: str | None = None,
        language: Language | None = None,
        timezone: str = "UTC",
    ) -> Turn:
        """A whole turn, for a way in that does not stream."""
        text = text.replace("\0", "").encode(errors="replace").decode()
        question = Question(thread_id=_name(thread), run_id="-", text=text, language=language, timeZone=timezone)
        async with aclosing(self.follow(await self.start(account, question, key))) as news:
            async for item in news:
                if isinstance(item, Turn):
                    return item
        raise ProblemError(503, "interrupted", "The turn was deleted, or the gateway is stopping.")

"""Stores each message, and answers each user's in order, as turns of the chat."""

import asyncio
from collections.abc import Mapping
from datetime import UTC, datetime
from typing import Any

import httpx
from bandwise_common.assessment import now
from bandwise_common.chat.plain import as_markdown
from bandwise_common.chat.turn import Reply
from bandwise_common.handback.markdown_report import escaped
from bandwise_common.messages import say
from bandwise_common.store.connection import SITE, is_outage
from bandwise_common.telemetry import log, span
from prometheus_client import Counter

from bandwise_gateway.chat.service import Chat
from bandwise_gateway.context import Gateway
from bandwise_gateway.dingtalk.inbox import Inbox, Waiting
from bandwise_gateway.dingtalk.messages import Delivery
from bandwise_gateway.dingtalk.schemas import BotSettings
from bandwise_gateway.dingtalk.users import Users
from bandwise_gateway.dingtalk.webhook import send
from bandwise_gateway.fields import digest
from bandwise_gateway.problems import ProblemError

MESSAGES = Counter("bandwise_dingtalk_messages", "Messages to the DingTalk bot.", ["outcome"])
SIGN_IN_COMMAND = "/web"
_BUSY_SECONDS = 1


class Bot:
    def __init__(self, gateway: Gateway, chat: Chat, http: httpx.AsyncClient) -> None:
        self._gateway, self._chat, self._http = gateway, chat, http
        self._inbox, self._users = Inbox(gateway.database), Users(gateway.database, gateway.accounts)
        self._answering: dict[str, asyncio.Task[None]] = {}
        self._has_news: set[str] = set()

    async def accept(self, settings: BotSettings, data: Mapping[str, Any]) -> None:
        """Once it returns, the message is safe and may be acknowledged."""
        delivery = Delivery.model_validate(data)
        message = Waiting(
            id=digest(delivery.msg_id),
            account=SITE,
            text="",
            language=delivery.language or settings.language,
            user=delivery.member,
            group=delivery.group,
            refusal="dingtalk.members_only",
            secret=delivery.session_webhook,
            reply_by=datetime.fromtimestamp(delivery.session_webhook_expired_time / 1000, UTC),
        )
        if delivery.member:
            message.account, language = await self._users.meet(delivery.member, delivery.sender_nick, delivery.language)
            message.text, message.language = delivery.words, language or settings.language
            message.refusal = await self._refusal(message)
        if not await self._inbox.add(message):
            MESSAGES.labels("redelivered").inc()
        self._wake(message.account, settings)

    async def _refusal(self, message: Waiting) -> str | None:
        try:
            await self._gateway.throttle.account(message.account)
        except ProblemError:
            return "dingtalk.too_many"
        return None if message.text else "dingtalk.text_only"

    async def resume(self, settings: BotSettings) -> None:
        for account in await self._inbox.overdue_accounts():
            self._wake(account, settings)

    async def stop(self) -> None:
        """What is left unanswered, another replica or the next start takes up."""
        for task in (tasks := list(self._answering.values())):
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    def _wake(self, account: str, settings: BotSettings) -> None:
        self._has_news.add(account)
        if account not in self._answering:
            self._answering[account] = asyncio.create_task(self._answer_all(account, settings))

    async def _answer_all(self, account: str, settings: BotSettings) -> None:
        try:
            while account in self._has_news:
                self._has_news.discard(account)
                while not self._gateway.stopping.is_set() and (message := await self._inbox.oldest(account)):
                    with span("dingtalk message", account=account):
                        await self._answer(message, settings)
        except Exception:
            log.warning("a DingTalk message must wait", exc_info=True)
        finally:
            del self._answering[account]

    async def _answer(self, message: Waiting, settings: BotSettings) -> None:
        if message.reply_by < now():
            MESSAGES.labels("expired").inc(await self._inbox.claim(message))
            return
        signs_in = not message.refusal and message.text.lower() == SIGN_IN_COMMAND
        reply = "" if signs_in else await self._reply(message, settings)
        if reply is None:
            await asyncio.sleep(_BUSY_SECONDS)
        elif await self._inbox.claim(message):
            if signs_in:  # only after the claim, since a new link ends the last
                reply = await self._sign_in_link(message, settings)
            sent = await send(self._http, message.secret, reply, message.user if message.group else None)
            MESSAGES.labels("answered" if sent else "undelivered").inc()

    async def _reply(self, message: Waiting, settings: BotSettings) -> str | None:
        """None if it is to be tried again. A group has a thread apart, so that it hears nothing said in private."""
        if message.refusal:
            return say(message.refusal).render(message.language)
        thread = f"dingtalk-{digest(message.group)[:16]}" if message.group else "dingtalk"
        asking = self._chat.ask(
            message.account,
            thread,
            message.text,
            key=message.id,
            language=message.language,
            timezone=settings.time_zone,
        )
        try:
            turn = await asking
        except ProblemError as error:
            problem = error.document
            if problem.status in (409, 429) or self._gateway.stopping.is_set():
                return None
            if problem.status == 413:
                return say("dingtalk.too_long", most=problem.maximum).render(message.language)
            return say("dingtalk.refused", cause=escaped(problem.detail)).render(message.language)
        except Exception as error:
            if is_outage(error):
                raise
            log.error("a DingTalk message failed", exc_info=True)  # it must not hold up the user's later ones
            return say("chat.unavailable").render(message.language)
        return as_markdown(turn.reply or Reply(), turn.language, settings.site_url or "")

    async def _sign_in_link(self, message: Waiting, settings: BotSettings) -> str:
        account = await self._gateway.accounts.get(message.account)
        if message.group:
            return say("dingtalk.ask_in_private").render(message.language)
        if not (settings.site_url and account and account.role == "member"):
            return say("dingtalk.no_sign_in").render(message.language)
        link = await self._gateway.accounts.link(account)
        return say("dingtalk.sign_in", url=f"{settings.site_url}/link#{link.token}").render(message.language)

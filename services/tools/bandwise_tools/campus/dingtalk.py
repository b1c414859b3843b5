"""DingTalk's calendar and to-dos, through its makers' SDK. Nothing is retried, so nothing is made twice."""

import time
from collections.abc import AsyncIterator, Awaitable, Callable
from dataclasses import dataclass
from datetime import UTC, date, datetime
from typing import Any
from urllib.parse import quote

import httpx
from alibabacloud_dingtalk.calendar_1_0 import client as calendar_client
from alibabacloud_dingtalk.calendar_1_0 import models as calendar
from alibabacloud_dingtalk.oauth2_1_0 import client as oauth_client
from alibabacloud_dingtalk.oauth2_1_0 import models as oauth
from alibabacloud_dingtalk.todo_1_0 import client as todo_client
from alibabacloud_dingtalk.todo_1_0 import models as todo
from alibabacloud_tea_openapi.models import Config
from alibabacloud_tea_util.models import RuntimeOptions
from bandwise_common.settings import required
from Tea.exceptions import TeaException, UnretryableException

from bandwise_tools.campus.records import Event, Todo
from bandwise_tools.campus.settings import CampusSettings
from bandwise_tools.campus.toolkit import RefusedError

_CALENDAR = "primary"
_MOST_PAGES = 5
_TOKEN_MARGIN_SECONDS = 300


def _refusal(code: object) -> RefusedError:
    return RefusedError(f"DingTalk refused ({code}).", f"钉钉拒绝了请求（{code}）。")


class DingTalk:
    def __init__(self, settings: CampusSettings, http: httpx.AsyncClient) -> None:
        api, wait = settings.dingtalk_api_url, int(settings.campus_timeout * 1000)
        host = api.host if api.port in (80, 443) else f"{api.host}:{api.port}"
        # Unless it is told the protocol, the SDK sends the secret over plain HTTP.
        config = Config(protocol=api.scheme, endpoint=host, read_timeout=wait, connect_timeout=wait)
        self.calendar, self.todo = calendar_client.Client(config), todo_client.Client(config)
        self._oauth, self._http, self._token, self._token_until = oauth_client.Client(config), http, "", 0.0
        secret = required(settings.campus_dingtalk_client_secret, "CAMPUS_DINGTALK_CLIENT_SECRET")
        self._credentials = oauth.GetAccessTokenRequest(app_key=settings.campus_dingtalk_client_id, app_secret=secret)
        self._directory = f"{str(settings.dingtalk_directory_url).rstrip('/')}/topapi/v2/user/get"
        self.home = settings.url or f"http://localhost:{settings.port}"

    async def _answer(self, request: Awaitable[Any]) -> Any:
        try:
            return getattr(await request, "body", None)  # a deletion has none
        except UnretryableException as error:
            raise ConnectionError from error
        except TeaException as error:
            self._token_until = 0  # it may have been revoked
            raise _refusal(error.code) from None

    async def _access_token(self) -> str:
        if time.monotonic() >= self._token_until:
            granted = await self._answer(self._oauth.get_access_token_async(self._credentials))
            self._token = granted.access_token
            self._token_until = time.monotonic() + granted.expire_in - _TOKEN_MARGIN_SECONDS
        return self._token

    async def ask(self, method: Callable[..., Awaitable[Any]], headers: type, *arguments: object) -> Any:
        """The SDK puts ids into the path as they are, so they are escaped here."""
        signed = headers(x_acs_dingtalk_access_token=await self._access_token())
        escaped = (quote(each, safe="") if isinstance(each, str) else each for each in arguments)
        return await self._answer(method(*escaped, signed, RuntimeOptions(autoretry=False)))

    async def pages(
        self, method: Callable[..., Awaitable[Any]], headers: type, *ids: str, request: Any
    ) -> AsyncIterator[Any]:
        for _ in range(_MOST_PAGES):
            yield (page := await self.ask(method, headers, *ids, request))
            if not page.next_token:
                return
            request.next_token = page.next_token

    async def person(self, user: str) -> "Person":
        """A bot learns a user's id, and the calendar wants their union id. The SDK lacks this older call."""
        token = {"access_token": await self._access_token()}
        found = (await self._http.post(self._directory, params=token, json={"userid": user})).raise_for_status().json()
        if found["errcode"]:
            self._token_until = 0
            raise _refusal(found["errcode"])
        return Person(self, found["result"]["unionid"])


def _moment(given: Any) -> datetime | date:
    return datetime.fromisoformat(given.date_time) if given.date_time else date.fromisoformat(given.date)


def _due(milliseconds: int | None) -> datetime | None:
    return datetime.fromtimestamp(milliseconds / 1000, UTC) if milliseconds else None


@dataclass(frozen=True)
class Person:
    """One person's calendar and to-dos."""

    _api: DingTalk
    _union_id: str

    async def add_event(self, title: str, notes: str, start: datetime, end: datetime) -> Event:
        request = calendar.CreateEventRequest(
            summary=title,
            description=notes or None,
            start=calendar.CreateEventRequestStart(date_time=start.isoformat(), time_zone=str(start.tzinfo)),
            end=calendar.CreateEventRequestEnd(date_time=end.isoformat(), time_zone=str(end.tzinfo)),
            is_all_day=False,
        )
        create = self._api.calendar.create_event_with_options_async
        made = await self._api.ask(create, calendar.CreateEventHeaders, self._union_id, _CALENDAR, request)
        return Event(made.id, title, start, end)

    async def events(self, start: datetime, end: datetime) -> list[Event]:
        request = calendar.ListEventsRequest(time_min=start.isoformat(), time_max=end.isoformat(), max_results=100)
        query = self._api.calendar.list_events_with_options_async
        pages = self._api.pages(query, calendar.ListEventsHeaders, self._union_id, _CALENDAR, request=request)
        found = [each async for page in pages for each in page.events or [] if each.status != "cancelled"]
        return [Event(each.id, each.summary or "", _moment(each.start), _moment(each.end)) for each in found]

    async def delete_event(self, event_id: str) -> None:
        await self._api.ask(
            self._api.calendar.delete_event_with_options_async,
            calendar.DeleteEventHeaders,
            *(self._union_id, _CALENDAR, event_id, calendar.DeleteEventRequest()),
        )

    async def add_todo(self, title: str, due: datetime | None) -> Todo:
        request = todo.CreateTodoTaskRequest(
            subject=title,
            due_time=due and int(due.timestamp() * 1000),
            creator_id=self._union_id,
            operator_id=self._union_id,
            executor_ids=[self._union_id],
            detail_url=todo.CreateTodoTaskRequestDetailUrl(app_url=self._api.home, pc_url=self._api.home),
        )
        create = self._api.todo.create_todo_task_with_options_async
        return Todo((await self._api.ask(create, todo.CreateTodoTaskHeaders, self._union_id, request)).id, title, due)

    async def todos(self) -> list[Todo]:
        """Those that are still open."""
        request = todo.QueryOrgTodoTasksRequest(is_done=False)
        query = self._api.todo.query_org_todo_tasks_with_options_async
        pages = self._api.pages(query, todo.QueryOrgTodoTasksHeaders, self._union_id, request=request)
        cards = [card async for page in pages for card in page.todo_cards or []]
        return [Todo(card.task_id, card.subject, _due(card.due_time)) for card in cards]

    async def complete_todo(self, todo_id: str) -> None:
        await self._api.ask(
            self._api.todo.update_todo_task_with_options_async,
            todo.UpdateTodoTaskHeaders,
            *(self._union_id, todo_id, todo.UpdateTodoTaskRequest(done=True, operator_id=self._union_id)),
        )

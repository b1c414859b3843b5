"""The bot on two gateways, against a stand-in for DingTalk."""

import re
from datetime import datetime, timedelta
from uuid import uuid4
from zoneinfo import ZoneInfo

import pytest
from bandwise_common.assessment import now
from campus_support import running_campus
from dingtalk_stand_in import CLIENT_ID, CLIENT_SECRET, DingTalkStandIn
from support import ESSAY, anonymous, database, eventually, logs

from benchmarks.stacks import client_of

BOT, SERVERS = "/api/admin/dingtalk", "/api/admin/mcp-servers"


def settings(dingtalk, **changes):
    return {"client_id": CLIENT_ID, "api_url": dingtalk.url, "site_url": "https://school.example"} | changes


def await_state(admin, dingtalk, state):
    sockets = 2 * (state == "connected")
    eventually(lambda: admin.call("GET", BOT)["replicas"] == [state] * 2 and len(dingtalk.sockets) == sockets)


def gauges(admin):
    """Whether the bot is on, and whether it is connected."""
    metrics = admin.http.get("/metrics").text
    return [f"bandwise_dingtalk_{name} 1.0" in metrics for name in ("enabled", "connected")]


@pytest.fixture(scope="module")
def dingtalk(admin):
    with DingTalkStandIn() as stand_in:
        assert admin.call("GET", BOT) == {"settings": None, "replicas": []}
        admin.call("PUT", BOT, settings(stand_in, client_secret=CLIENT_SECRET))
        await_state(admin, stand_in, "connected")
        yield stand_in
        admin.call("DELETE", BOT)
        eventually(lambda: not stand_in.sockets)


@pytest.fixture
def user():
    return uuid4().hex


def say(dingtalk, user, text, **more):
    before = len(dingtalk.replies[user])
    assert dingtalk.push(dingtalk.message(user, text, **more)) == 200
    return eventually(lambda: dingtalk.replies[user][before:])[0]


def account_of(admin, user):
    return next((link["account"] for link in admin.call("GET", f"{BOT}/users") if link["user_id"] == user), None)


def turns(stack, account):
    return list(database(stack).turns.find({"account": account}, sort=[("created_at", 1)]))


def test_each_user_has_an_account_and_a_thread_and_is_answered_in_order(stack, admin, dingtalk, user):
    other = uuid4().hex
    for at, (who, text) in enumerate([(user, "hello"), (other, "你好"), (user, "thank you"), (user, "goodbye")]):
        dingtalk.push(dingtalk.message(who, text), to=at % 2)
    eventually(lambda: (len(dingtalk.replies[user]), len(dingtalk.replies[other])) == (3, 1))
    own, others = turns(stack, account_of(admin, user)), turns(stack, account_of(admin, other))
    assert [turn["message"] for turn in own + others] == ["hello", "thank you", "goodbye", "你好"]
    assert len({turn["thread"] for turn in own}) == 1 and own[0]["thread"] != others[0]["thread"]
    assert dingtalk.replies[user][0].startswith(own[0]["reply"]["text"])
    assert re.search("[一-鿿]", dingtalk.replies[other][0])


def test_a_message_redelivered_to_both_gateways_gets_one_reply(stack, admin, dingtalk, user):
    message = dingtalk.message(user, "hello")
    assert [dingtalk.push(message, to) for to in (0, 1, 0)] == [200] * 3
    eventually(lambda: dingtalk.replies[user])
    dingtalk.push(message, 1)
    say(dingtalk, user, "goodbye")  # which is answered only after every earlier message
    account = account_of(admin, user)
    assert [each["answered"] for each in database(stack).dingtalk_messages.find({"account": account})] == [True, True]
    assert len(turns(stack, account)) == len(dingtalk.replies[user]) == 2


def test_an_essay_gets_its_report_as_markdown_in_the_writers_language(stack, admin, dingtalk, user):
    report = say(dingtalk, user, ESSAY["essay"])
    stored = database(stack).assessments.find_one({"account": account_of(admin, user)})
    assert f"### 总分 {stored['report']['overall']:.1f}" in report
    say(dingtalk, user, "hello")
    assert "#### Coherence and Cohesion" in say(dingtalk, user, ESSAY["essay"])
    assert len(dingtalk.replies[user]) == 3


def test_a_linked_account_is_used_and_its_holder_can_sign_in_privately(stack, admin, dingtalk, member, user):
    admin.call("PUT", f"{BOT}/users/{member.account['id']}", {"user_id": user})
    in_group = {"conversationType": "2", "conversationId": "cidgroup"}
    say(dingtalk, user, "hello")
    assert say(dingtalk, user, " hello", **in_group).startswith(f"@{user}\n")
    assert len({turn["thread"] for turn in turns(stack, member.account["id"])}) == 2
    assert "private chat" in say(dingtalk, user, "/web", **in_group)
    token = re.search(r"\(https://school.example/link#(.+?)\)", say(dingtalk, user, "/web"))[1]
    assert anonymous(stack).post("/auth/link", json={"token": token}).json() == member.account
    assert "sendBySession" not in member.http.get("/api/account/export").text
    member.call("DELETE", "/api/account")
    assert account_of(admin, user) is None
    assert not database(stack).dingtalk_messages.find_one({"account": member.account["id"]})


@pytest.fixture
def campus(admin):
    with running_campus() as running:
        server = admin.call("POST", SERVERS, {"name": "campus", "url": running.url, "secret": running.key})
        yield running
        admin.call("DELETE", f"{SERVERS}/{server['id']}")


def test_a_user_confirms_a_lesson_by_typing_and_only_their_calendar_has_it(dingtalk, campus, user):
    tomorrow = datetime.now(ZoneInfo("Asia/Shanghai")).date() + timedelta(1)
    eventually(lambda: "campus" in say(dingtalk, user, "把明天的课加到日历"), 20)
    assert campus.dingtalk.calendars[user] == []
    say(dingtalk, user, "是")
    assert [event["start"]["dateTime"][:10] for event in campus.dingtalk.calendars[user]] == [str(tomorrow)]
    assert "empty" in say(dingtalk, uuid4().hex, "what is in my calendar tomorrow?")


def test_an_admin_cannot_be_signed_in_from_dingtalk(admin, dingtalk, user):
    admin.call("PUT", f"{BOT}/users/admin", {"user_id": user})
    reply = say(dingtalk, user, "/web")
    admin.call("DELETE", f"{BOT}/users/admin")
    assert "link#" not in reply and "管理员" in reply


def test_what_it_cannot_take_is_answered_with_the_reason(admin, dingtalk, user):
    assert "members" in say(dingtalk, user, "hello", senderCorpId="dingother")
    assert account_of(admin, user) is None
    assert "文字" in say(dingtalk, user, "", msgtype="picture", content={"downloadCode": "abc"}, senderNick="\0")
    assert "太长" in say(dingtalk, user, "word " * 20_000)
    assert dingtalk.push({"msgtype": "text"}) == 500
    dingtalk.failing_replies = 1
    assert say(dingtalk, user, "", msgtype="audio", content={"recognition": "hello"})


def test_a_message_that_its_gateway_left_unanswered_is_taken_up(stack, admin, dingtalk, user):
    say(dingtalk, user, "hello")
    left = {
        "schema_version": 1,
        "account": account_of(admin, user),
        "answered": False,
        "created_at": now() - timedelta(minutes=1),
        "text": "goodbye",
        "language": "en",
        "user": user,
        "group": None,
        "secret": dingtalk.message(user, "")["sessionWebhook"],
    }
    database(stack).dingtalk_messages.insert_many(
        [left | {"_id": uuid4().hex, "reply_by": now() + timedelta(hours=hours)} for hours in (-1, 1)]
    )
    admin.call("PUT", BOT, settings(dingtalk))  # which spares the wait for the next look
    eventually(lambda: len(dingtalk.replies[user]) == 2)
    assert len(turns(stack, left["account"])) == 2
    await_state(admin, dingtalk, "connected")


def test_it_reconnects_after_a_drop_and_when_dingtalk_asks(admin, dingtalk, user):
    before = len(dingtalk.used_tickets)
    dingtalk.drop_connections()
    eventually(lambda: len(dingtalk.used_tickets) == before + 2 and len(dingtalk.sockets) == 2)
    assert dingtalk.push({"opaque": "1"}, kind="SYSTEM", topic="ping") == 200
    dingtalk.push({"reason": "connection is expired"}, kind="SYSTEM", topic="disconnect")
    eventually(lambda: len(dingtalk.used_tickets) == before + 3)
    await_state(admin, dingtalk, "connected")
    assert say(dingtalk, user, "hello")


def test_changes_reach_both_gateways_and_no_secret_comes_back(stack, admin, dingtalk, user):
    second = client_of(stack, "gateway-2")
    second.call("PUT", BOT, settings(dingtalk, client_secret="a wrong secret"))
    await_state(admin, dingtalk, "refused")
    assert gauges(admin) == [True, False]
    second.call("PUT", BOT, settings(dingtalk, client_secret=CLIENT_SECRET, enabled=False))
    assert admin.call("GET", BOT)["replicas"] == []
    eventually(lambda: gauges(admin) == [False, False])
    shown = admin.call("PUT", BOT, settings(dingtalk))
    await_state(admin, dingtalk, "connected")
    assert gauges(admin) == [True, True]

    elsewhere = admin.http.put(BOT, json=settings(dingtalk, api_url=f"{dingtalk.url}/other"))
    assert (elsewhere.status_code, elsewhere.json()["code"]) == (422, "secret_needed")
    wrong = [{"api_url": "ftp://127.0.0.1"}, {"site_url": "javascript:1"}, {"time_zone": "../x"}, {"client_id": ""}]
    for change in wrong:
        refusal = admin.http.put(BOT, json=settings(dingtalk, **change))
        assert refusal.status_code == 422 and refusal.json()["detail"].startswith(*change)
    say(dingtalk, user, "hello quixotry")
    seen = logs(stack) + str(shown) + admin.http.get("/api/account/export").text
    assert [
        each for each in (CLIENT_SECRET, "quixotry", *dingtalk.used_tickets, *dingtalk.sessions) if each in seen
    ] == []

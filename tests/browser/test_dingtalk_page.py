"""An admin sets the DingTalk bot up, links an account, and removes both."""

import pytest
from browsing import PHONE, assert_usable
from dingtalk_stand_in import CLIENT_ID, CLIENT_SECRET, DingTalkStandIn
from playwright.sync_api import expect
from support import eventually

from benchmarks.stacks import Member


@pytest.fixture
def admin(stack):
    yield (client := Member(stack, "admin"))
    client.call("DELETE", "/api/admin/dingtalk")


def test_an_admin_connects_the_bot_and_links_an_account(admin, visit, member):
    page = visit(admin, "/admin/dingtalk")
    bot = page.get_by_role("region", name="DingTalk bot")
    state, secret = bot.get_by_role("status").first, bot.get_by_label("Client Secret")
    expect(state).to_have_text("Off")
    with DingTalkStandIn() as dingtalk:
        bot.get_by_label("Address of DingTalk's API").fill(dingtalk.url)
        bot.get_by_label("Client ID").fill(CLIENT_ID)
        secret.fill("a wrong secret")
        bot.get_by_role("button", name="Connect").click()
        expect(state).to_contain_text("DingTalk refused")
        assert_usable(page)
        expect(bot.get_by_label("Address of DingTalk's API")).to_have_value(dingtalk.url)
        secret.fill(CLIENT_SECRET)
        bot.get_by_role("button", name="Save").click()
        expect(state).to_have_text("Connected · 2 of 2 gateways")
        expect(secret).to_have_value("")

        links = page.get_by_role("region", name="Accounts linked to DingTalk")
        links.get_by_label("Account", exact=True).select_option(label=member.account["name"])
        links.get_by_label("UserID in DingTalk").fill("member0451")
        links.get_by_role("button", name="Link", exact=True).click()
        linked = links.get_by_role("listitem").filter(has_text=f"{member.account['name']} · member0451")
        expect(linked).to_be_visible()
        phone = visit(admin, "/admin/dingtalk", viewport=PHONE, locale="zh-CN", color_scheme="dark")
        expect(phone.get_by_text("已连接 · 2/2 个网关")).to_be_visible()
        assert_usable(phone)

        bot.get_by_role("button", name="Turn off").click()
        expect(state).to_have_text("Off")
        eventually(lambda: not dingtalk.sockets)
    for place, action in ((linked, "Unlink"), (bot, "Remove")):
        place.get_by_role("button", name=action).click()
        page.get_by_role("dialog").get_by_role("button", name=action).click()
    expect(linked).to_have_count(0)
    expect(bot.get_by_role("button", name="Connect")).to_be_visible()

import json
import re

import pypdfium2
import pytest
from browsing import PHONE, assert_usable
from playwright.sync_api import expect
from support import ESSAY, EXAMPLES, SHORT, paused

from benchmarks.stacks import PASSWORD


def press(page, name):
    page.get_by_role("button", name=name).click()


def only(member):
    (assessment,) = member.call("GET", "/api/assessments")["items"]
    return assessment


def test_a_learner_writes_reads_the_marking_and_revises(visit, member):
    page = visit(member)
    page.get_by_label("Or paste your own").fill(ESSAY["prompt"])
    page.get_by_label("Your answer").fill(typed := f"Leaving the village\n\n{ESSAY['essay']}")
    page.reload()
    expect(page.get_by_label("Your answer")).to_have_value(typed)
    expect(page.get_by_text("3 more do not count")).to_be_visible()
    counted = page.get_by_test_id("word-count").inner_text()
    press(page, "Mark it")
    expect(page.locator("[data-status=done]")).to_have_count(4)
    first = only(member)
    assert counted == f"{first['word_count']} words"
    expect(page.get_by_test_id("overall")).to_have_text(f"{first['report']['overall']:.1f}")
    expect(page.get_by_role("region", name="Parts of the question")).to_contain_text("the solutions")

    page.locator("mark", has_text=re.compile("^earn$")).press("Enter")
    assert_usable(page)
    page.get_by_role("dialog").get_by_role("button", name="Apply").click()
    page.keyboard.press("Escape")
    page.locator("mark", has_text=re.compile("^need$")).click()
    press(page, "Dismiss")
    expect(page.locator("mark", has_text=re.compile("^need$"))).to_have_count(0)
    press(page, "Errors")
    expect(page.locator("mark.error")).to_have_count(0)
    printed = "".join(sheet.get_textpage().get_text_range() for sheet in pypdfium2.PdfDocument(page.pdf()))
    assert "Overall band" in printed and "Shenzhen" in printed and "Print or PDF" not in printed

    page.get_by_role("link", name="Revise").click()
    expect(page.get_by_label("Your answer")).to_have_value(re.compile("now he earns three"))
    press(page, "Mark the new version")
    expect(page.get_by_role("region", name="Fixed (1)")).to_contain_text("earns")
    expect(page.get_by_role("region", name="After")).to_contain_text("he earns three")
    page.get_by_role("link", name="Progress").click()
    expect(page.get_by_text("Left out: 1")).to_be_visible()


def test_markup_stays_text_and_highlights_follow_an_emoji(visit, member):
    essay = f"😀 <script>ran = 1</script> <img src=x onerror=alert(1)> {ESSAY['essay']}"
    assessment = member.assess(essay=essay)
    page = visit(member, f"/report/{assessment['id']}")
    expect(page.locator(".marked .essay")).to_contain_text("<script>ran = 1</script>")
    expect(page.locator("mark.error", has_text="earn")).to_have_text("earn")
    assert page.locator(".essay :is(script, img)").count() == 0 and page.evaluate("window.ran") is None


def test_a_partial_report_says_so_and_upgrades_itself(visit, stack, member):
    page = visit(member)
    page.get_by_label("Your answer").fill(ESSAY["essay"])
    with paused(stack, "scoring"):
        press(page, "Mark it")
        expect(page.locator("[data-status=done]")).to_have_count(3)
        expect(page.get_by_role("status").first).to_contain_text("the bands may change")
    expect(page.locator("[data-status=done]")).to_have_count(4)
    expect(page.get_by_text("the bands may change")).to_have_count(0)


def test_a_full_test_is_timed_without_help_and_gives_the_writing_band(visit, member):
    page = visit(member)
    page.clock.install()
    press(page, "Exam mode")
    press(page, "Full Academic test")
    answer = page.get_by_label("Your answer")
    expect(answer).to_have_attribute("spellcheck", "false")
    expect(page.locator(".hint")).to_have_count(0)
    answer.fill(EXAMPLES["chart"]["essay"])
    press(page, "Go to Task 2")
    answer.fill(ESSAY["essay"])
    page.clock.fast_forward("01:00:01")
    expect(page.get_by_role("timer")).to_have_text("0:00")
    expect(answer).not_to_be_editable()
    press(page, "Mark both")
    expect(page.get_by_test_id("writing-band")).to_have_text(re.compile(r"\d"))
    second, first = member.call("GET", "/api/assessments")["items"]
    exact = (first["report"]["overall"] + 2 * second["report"]["overall"]) / 3
    assert abs(float(page.get_by_test_id("writing-band").inner_text()) - exact) <= 0.25
    assert (first["task"], second["task"], second["seconds_taken"]) == ("task1_academic", "task2", 3600)


def test_each_kind_of_figure_is_drawn(visit, member):
    page = visit(member)
    drawn = {"Line graph": ".recharts-line", "Bar chart": ".recharts-bar", "Pie chart": ".recharts-pie"}
    for kind, part in (drawn | {"Table": "td", "Map": ".plan .building", "Process": ".process li"}).items():
        press(page, "Choose a question")
        press(page, "Academic Task 1")
        page.get_by_role("button", name=kind, exact=True).click()
        page.locator(".bank button").first.click()
        expect(page.locator(part).first).to_be_visible()


def test_an_invited_learner_signs_in_makes_a_key_exports_and_leaves(visit, admin):
    invitation = admin.call("POST", "/api/admin/accounts", {"name": "Browsing learner"})
    page = visit(admin, f"/invitation#{invitation['token']}", signed_in=False)
    page.get_by_label("New password").fill(PASSWORD)
    press(page, "Start")
    press(page, "Sign out")
    page.get_by_label("Name").fill("browsing learner")
    page.get_by_label("Password").fill("not the password")
    press(page, "Sign in")
    expect(page.get_by_role("alert")).to_contain_text("wrong")
    assert_usable(page)
    page.get_by_label("Password").fill(PASSWORD)
    press(page, "Sign in")
    page.get_by_role("link", name="Account").click()
    page.get_by_label("What it is for").fill("my script")
    press(page, "Make a key")
    key = {"Authorization": f"Bearer {page.get_by_label('Copy this key now').input_value()}"}
    assert admin.http.post("/api/assessments", json=SHORT, headers=key).status_code == 202
    with page.expect_download() as download:
        page.get_by_role("link", name="Export everything").click()
    assert json.loads(download.value.path().read_bytes())["assessments"][0]["original"] == SHORT["essay"]
    press(page, "Delete my account")
    page.get_by_role("dialog").get_by_role("button", name="Delete my account").click()
    expect(page.get_by_role("heading", name="Sign in")).to_be_visible()
    assert admin.http.get("/api/account", headers=key).status_code == 401


def test_a_link_signs_in_once(visit, member):
    link = f"/link#{member.call('POST', '/api/account/link')['token']}"
    expect(visit(member, link, signed_in=False).get_by_label("Your answer")).to_be_visible()
    expect(visit(member, link, signed_in=False).get_by_role("alert")).to_contain_text("used or has expired")


@pytest.mark.parametrize("screen", [{}, {"viewport": PHONE, "locale": "zh-CN", "color_scheme": "dark"}])
def test_every_page_is_usable(visit, member, screen):
    member.call("PUT", "/api/account/goal", {"target_band": 7})
    first, *_ = [member.assess(**example, test="t1")["id"] for example in list(EXAMPLES.values())[:5]]
    second = member.assess(**SHORT, revises=first)["id"]
    batch = member.call("POST", "/api/batches", {"essays": [SHORT | {"learner": "A"}]}, wait=30)
    pages = {
        "/": ".editor",
        f"/report/{first}": "mark",
        f"/revise/{first}": "mark",
        f"/compare/{second}": ".moves",
        "/test/t1": ".scores",
        "/progress": ".readiness",
        "/classes": ".drop",
        f"/classes/{batch['id']}": ".roll",
        f"/report/{batch['items'][0]['id']}": ".overrides",
        "/account": "form",
    }
    page = visit(member, **screen)
    for path, part in pages.items():
        page.goto(path)
        page.locator(part).first.wait_for()
        assert_usable(page)
        assert bool(re.search("[一-鿿]", page.locator("main").inner_text())) == bool(screen), path

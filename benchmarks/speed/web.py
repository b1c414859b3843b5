"""The web app in Chromium: what its first page weighs, and how soon a report is on the screen."""

from statistics import median

from bandwise_cli.launcher.stack import Stack
from browsing import launch, open_app
from playwright.sync_api import Page, sync_playwright

from benchmarks.essays import full_length, tenfold
from benchmarks.stacks import Member
from benchmarks.timing import milliseconds

_SCRIPT_BYTES = """performance.getEntriesByType("resource")
    .filter((entry) => entry.name.endsWith(".js")).reduce((sum, entry) => sum + entry.encodedBodySize, 0)"""
# Timed within the page, since Playwright looks for a change only now and then.
_MARK = """async () => {
    const started = performance.now();
    [...document.querySelectorAll("button")].find((button) => button.textContent === "Mark it").click();
    while (document.querySelectorAll("[data-status=done]").length < 4) await new Promise(requestAnimationFrame);
    return performance.now() - started;
}"""


def _marked(page: Page, essay: dict[str, str]) -> float:
    page.get_by_label("Or paste your own").fill(essay["prompt"])
    page.get_by_label("Your answer").fill(essay["essay"])
    page.wait_for_timeout(1500)
    took = float(page.evaluate(_MARK))
    page.context.close()
    return took


def measure(stack: Stack) -> None:
    essays = full_length(7, seed=6)
    with sync_playwright() as playwright:
        browser = launch(playwright)
        page = open_app(browser, Member(stack))
        page.get_by_label("Your answer").wait_for()
        print(f"The first page: {page.evaluate(_SCRIPT_BYTES) / 1000:.0f} kB of compressed script")
        for size, chosen in (("An essay", essays), ("Ten times as long", [tenfold(each, 1) for each in essays[:3]])):
            shown = median(_marked(open_app(browser, Member(stack)), essay) for essay in chosen)
            direct = median(milliseconds(Member(stack).assess, **essay) for essay in chosen)
            print(f"{size}, from the click to the report: {shown:.0f} ms, {shown / direct:.2f} times the API's time")

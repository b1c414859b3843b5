import threading

import pytest
from browsing import PHONE, assert_usable
from playwright.sync_api import expect
from scripted_llm import Reply, reading
from support import eventually

from benchmarks.stacks import Member

RICH = """## Linking

Use **however** with care. <img src=x onerror="throw 1"><script>throw 2</script> [bad](javascript:throw(3))

![far](http://images.invalid/pixel.png)

| Word | Use |
|---|---|
| however | contrast |

```python
def link(): return "however"
```

```mermaid
%%{init: {"securityLevel": "loose", "htmlLabels": true}}%%
flowchart LR
  A["Point 观点"] --> B["Reason <script>throw 4</script>"] --> C[Example]
  click A call alert()
```

```mermaid
not a diagram
```
"""


@pytest.fixture
def learner(llm_stack, model):
    yield Member(llm_stack)
    model.play(reading)


def send(page, text, label="Message"):
    page.get_by_label(label, exact=True).fill(text)
    page.keyboard.press("Enter")


def test_a_reply_streams_survives_a_reload_and_a_lost_connection_and_can_be_stopped(visit, learner, model):
    second, never = threading.Event(), threading.Event()
    model.play(Reply(pieces=["One. ", second, "Two. ", never, "Three."], reasoning="Let me count."))
    page = visit(learner, "/chat")
    page.get_by_role("switch", name="Deep thinking").check()
    send(page, "Tell me a joke")
    reply = page.get_by_role("article")
    expect(reply).to_contain_text("One.")
    expect(reply.get_by_text("Let me count.")).to_be_hidden()
    reply.get_by_text("Thinking", exact=True).click()
    expect(reply.get_by_text("Let me count.")).to_be_visible()

    page.wait_for_url("**/chat/*")
    page.route("**/events", lambda route: route.abort())
    page.reload()
    expect(page.get_by_text("Reconnecting")).to_be_visible()
    second.set()
    page.unroute("**/events")
    expect(reply.locator(".markdown")).to_have_text("One. Two.")

    page.get_by_role("button", name="Stop").click()
    expect(reply).to_contain_text("Stopped")
    eventually(lambda: model.hung_up)
    page.reload()
    expect(reply.locator(".markdown")).to_have_text("One. Two.")
    assert len(model.requests) == 1
    assert_usable(page)

    page.get_by_role("button", name="Delete").click()
    page.get_by_role("dialog").get_by_role("button", name="Delete").click()
    expect(page.get_by_text("Your conversations will be listed here.")).to_be_visible()


def test_markdown_code_and_mermaid_are_drawn_and_nothing_in_them_runs(visit, learner, model):
    model.play(Reply(RICH))
    page = visit(learner, "/chat", viewport=PHONE, locale="zh-CN", color_scheme="dark")
    box = page.get_by_label("消息", exact=True)
    box.fill("讲个笑话")
    box.dispatch_event("keydown", {"key": "Enter", "isComposing": True})
    box.dispatch_event("keydown", {"key": "Enter", "keyCode": 229})
    expect(box).to_have_value("讲个笑话")
    box.press("Enter")
    reply = page.get_by_role("article")
    expect(reply.get_by_text("这张图无法绘制")).to_be_visible()
    diagram = reply.get_by_role("img", name="图示")
    diagram.evaluate("(image) => image.decode()")
    expect(reply.locator("img")).to_have_count(1)
    expect(reply.locator(".hljs-keyword").first).to_have_text("def")
    expect(reply.get_by_role("cell", name="contrast")).to_be_visible()
    expect(reply).to_contain_text("<script>throw 2</script>")
    expect(reply.get_by_role("link", name="bad")).to_have_count(0)
    assert "Simplified Chinese" in model.requests[0]["messages"][0]["content"]
    assert_usable(page)

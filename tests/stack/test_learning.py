"""The tutor with no LLM, through the API."""

from concurrent.futures import ThreadPoolExecutor
from uuid import uuid4

import pytest
from bandwise_common.learning.pack import PARTS
from chatting import ask
from learners import WITHOUT_ARTICLES, answer, entries, load_example_course, weak_topics, write_essays
from support import database, eventually

from benchmarks.stacks import client_of


@pytest.fixture
def example_course(admin):
    load_example_course(admin)
    yield
    admin.call("DELETE", "/api/admin/courses/data-structures")


def own_items(member):
    return [item for item in member.call("GET", "/api/practice", topic="article")["items"] if item["highlight"]]


def test_dropped_articles_are_practised_until_they_leave_the_weak_points(member):
    write_essays(member)
    assert weak_topics(member)[0] == "article"
    items = member.call("GET", "/api/practice")["items"]
    assert items[0]["topic"] == "article" and "play ___ role" in items[0]["sentence"]
    mastered = []
    for item in own_items(member):
        assert not mastered and "article" in weak_topics(member)
        marking = answer(member, item, max(item["options"], key=len))
        assert marking["verdict"] == "right"
        mastered = marking["mastered"]
    assert mastered == ["Articles"] and "article" not in weak_topics(member)
    assert "冠词：已掌握" in [entry["text"] for entry in entries(member, "knowledge_base", language="zh")]
    assert "ielts-writing.articles-a-and-an" not in [step["topic"] for step in member.call("GET", "/api/path")["steps"]]


def test_a_dismissed_highlight_a_deleted_essay_and_a_pupils_essay_are_never_drilled(stack, member):
    write_essays(member, learner="a pupil")
    assert weak_topics(member) == [] and own_items(member) == []
    _, newest = write_essays(member)
    dismissed, other, *_ = own_items(member)
    assert [answer(member, item, "anything")["verdict"] for item in (dismissed, other)] == ["differs"] * 2
    mark = {"action": "dismiss", "start": dismissed["highlight"]["start"], "end": dismissed["highlight"]["end"]}
    member.call("PATCH", f"/api/assessments/{newest['id']}/review", {"marks": [mark]})
    database(stack).cards.update_many({"account": member.account["id"]}, {"$currentDate": {"due": True}})
    due = [item["id"] for item in member.call("GET", "/api/practice")["items"]]
    assert due[0] == other["id"] and dismissed["id"] not in due
    assert (
        member.http.post("/api/practice/answers", json={"exercise": dismissed["id"], "answer": "a"}).status_code == 404
    )

    member.call("POST", "/api/packs", {"topic": "articles"})
    assert "told us stories" in str(member.call("GET", "/api/profile"))
    member.call("DELETE", f"/api/assessments/{newest['id']}")
    exported = member.call("GET", "/api/account/export") | {"assessments": None}
    assert "told us stories" not in str([exported, member.call("GET", "/api/profile"), own_items(member)])


def test_a_learner_may_stand_by_an_answer_in_doubt_but_not_by_a_wrong_one(member):
    member.assess(essay=WITHOUT_ARTICLES[0])
    doubtful = own_items(member)[0]
    first, upheld = answer(member, doubtful, "some good"), answer(member, doubtful, "some good", also_right=True)
    assert (first["verdict"], upheld["verdict"]) == ("differs", "right") and upheld["due"] > first["due"]
    sure = next(item for item in member.call("GET", "/api/practice")["items"] if "honest" in item["question"])
    assert answer(member, sure, "a")["verdict"] == "wrong"
    appeal = {"exercise": sure["id"], "answer": "a", "also_right": True}
    assert member.http.post("/api/practice/answers", json=appeal).status_code == 409


def test_concurrent_updates_lose_nothing_and_a_deleted_thread_takes_its_notes(stack, member):
    clients = [client_of(stack, name, member.key) for name in ("gateway", "gateway-2")]
    hobbies, item = ["chess", "tea", "jazz", "cycling"], member.call("GET", "/api/practice")["items"][0]

    def update(at):
        client = clients[at % 2]
        client.call("POST", "/api/profile/entries", {"dimension": "interests", "text": f"topic {at}"})
        answer(client, item, "something")
        ask(client, f"I love {hobbies[at]} and films", thread=f"talk{at}")

    def interests():
        return sorted(entry["text"] for entry in entries(member, "interests"))

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(update, range(4)))
    eventually(lambda: interests() == sorted([*hobbies, "films", *(f"topic {at}" for at in range(4))]), 20)
    assert "4 answers to 1 exercise" in member.call("GET", "/api/evaluation")["exercises"][0]["text"]
    assert member.http.post("/api/profile/entries", json={"dimension": "interests", "text": " "}).status_code == 422
    member.call("DELETE", "/api/chat/threads/talk0")
    assert "chess" not in member.http.get("/api/account/export").text and "films" in interests()


def test_the_chat_assesses_an_essay_explains_it_teaches_from_it_and_quizzes(member):
    thread = uuid4().hex
    marked = ask(member, f"Please mark my essay:\n\n{WITHOUT_ARTICLES[0]}\n\n{WITHOUT_ARTICLES[1]}", thread)
    (stored,) = member.call("GET", "/api/assessments")["items"]
    assert stored["essay"].startswith("Many young") and f"Overall band {stored['report']['overall']:.1f}" in marked.text
    part = stored["report"]["coherence_cohesion"]
    why = ask(member, f"Why did I get {part['score']:g} for coherence?", thread).text
    assert f"got **{part['score']:.1f}** for Coherence" in why and part["reason_bullets"][0][:30] in why
    assert "**To raise it**" in ask(member, "How do I get band 8?", thread).text
    assert "cannot write a whole model answer" in ask(member, "Show me a sample essay", thread).text
    taught = ask(member, "教我冠词", thread, language="zh").text
    assert all(each in taught for each in ("单数可数名词", "```mermaid", "want to find good job", "接下来学什么"))
    posed = ask(member, "Quiz me on articles", thread).text
    marking = ask(member, "A" if "**A.** a good" in posed else "B", thread).text
    assert "find \\_\\_\\_ job" in posed and marking.startswith("**Right.**")
    assert "1 answer to 1 exercise, and got 1 right" in ask(member, "How am I doing?", thread).text
    assert "needs an LLM" in ask(member, "Tell me a joke", thread).text


def test_a_follow_up_keeps_to_the_topic_and_an_exercise_can_be_skipped(member):
    def topic_after(message):
        return ask(member, message, "t").turn["tasks"][0]["data"]["topic"]

    assert topic_after("can you help me improve my grammar") == "grammar_accuracy"
    ask(member, "What is a comma splice?", "t")
    assert topic_after("give me an example") == topic_after("quiz me on that") == "ielts-writing.run-on-sentences"
    assert ask(member, "I don't know", "t").text.startswith("**The answer is “")
    assert ask(member, "跳过", "t").text.startswith("**答案是“") and weak_topics(member) == []


def test_what_the_chat_cannot_do_is_sent_to_the_writing_page(member):
    for message, said in (("Is this sentence correct: He go home.", "/assess"), ("给我一道作文题", "写作页面")):
        reply = ask(member, message).reply
        assert said in reply["text"] and [link["url"] for link in reply["links"]] == ["/"]


def test_packs_come_from_any_loaded_course_and_other_topics_are_declined(member, example_course):
    run = ask(member, "make me resources on binary trees")
    (saved,) = member.call("GET", "/api/packs")
    assert run.experts == ["pack"] and "def leaves" in run.text and set(saved["engines"]) == set(PARTS)
    exported = member.http.get(f"/api/packs/{saved['id']}/markdown").text
    assert exported.startswith("# Binary trees") and "```mermaid\nmindmap" in exported and "### Answers" in exported
    assert "Lesson" not in ask(member, "Give me exercises on hash tables").text
    searched = member.call("POST", "/api/packs", {"topic": "shortest route in a weighted graph", "parts": ["mind_map"]})
    assert [name for name in PARTS if searched[name]] == ["mind_map"] and "data-structures" in searched["topic"]
    for outside in ("make me resources on the French Revolution", "给我做一份光合作用的学习资料"):
        assert "not in the courses" in ask(member, outside, language="en").text
    assert len(member.call("GET", "/api/packs")) == 3
    eventually(lambda: member.call("GET", "/api/path")["course"]["id"] == "data-structures", 20)

import json

import pytest
from chatting import ask
from scripted_llm import Reply, agent_of, reading
from support import ESSAY, paused

from benchmarks.stacks import Member, client_of

NOTES = "In our school a Task 2 essay with no conclusion gets at most band 5 for Task Response."
PARKING = "Bicycles are left in the shed behind the gymnasium."


@pytest.fixture
def admin(llm_stack, model):
    yield client_of(llm_stack)
    model.play(reading)


def call(client, name, query, **options):
    return client.call("POST", f"/api/knowledge/{name}", {"query": query, **options})


def prompts(model):
    return {agent_of(request): str(request["messages"][1]["content"]) for request in model.requests}


def test_the_agents_get_lessons_and_marking_notes_but_do_not_wait_for_them(llm_stack, admin, model, new_base):
    new_base(admin, {"standards.txt": NOTES.encode()}, for_marking=True)
    new_base(admin, {"staff.txt": b"Task 2 essays about cities are marked by the head, for a bonus."})
    model.play(reading)
    member = Member(llm_stack)
    assert member.assess(**ESSAY)["status"] == "complete"
    assert len(prompts(model)) == 4
    for prompt in prompts(model).values():
        reference = prompt.partition("</reference-")[0]
        assert f"Marking notes: standards.txt\n{NOTES}" in reference and "Lesson: " in reference
        assert "staff.txt" not in prompt
    model.play(reading)
    with paused(llm_stack, "knowledge"):
        marked = member.assess(**ESSAY)
    assert marked["status"] == "complete" and {agent["engine"] for agent in marked["agents"].values()} == {"llm"}
    assert len(prompts(model)) == 4 and not any("<reference-" in prompt for prompt in prompts(model).values())


def test_an_llms_answer_must_cite_its_passages(admin, model, new_base):
    base, question = new_base(admin, {"site.txt": PARKING.encode()}), "Where are bicycles left?"

    def answered(reply):
        model.play(reply)
        return call(admin, "answer", question, bases=[base])

    answer = answered(Reply("In the shed [1][7]."))
    assert (answer["text"], answer["method"], answer["engine"]) == ("In the shed [1].", "stuff", "llm")
    assert answer["citations"][0]["title"] == "site.txt" and PARKING in model.requests[0]["messages"][-1]["content"]
    for reply, cause in ((Reply("On the roof."), "cited no passage"), (Reply(status=400), "refused")):
        answer = answered(reply)
        assert PARKING in answer["text"] and answer["engine"] == "local" and cause in answer["notes"][0]
    answer = answered(Reply("I found nothing about that in the courses or the knowledge bases."))
    assert (answer["method"], answer["citations"]) == ("nothing_found", [])


def test_the_llm_rewords_a_query_and_picks_among_the_bases_that_the_asker_may_read(llm_stack, admin, model, new_base):
    site = new_base(admin, {"site.txt": PARKING.encode()}, "The site", for_learners=True)
    hidden, member = new_base(admin, {"a.txt": PARKING.encode()}, "Staff only"), Member(llm_stack)
    model.play(Reply(json.dumps({"queries": ["where to leave bicycles"], "bases": [site, hidden, "invented"]})))
    assert call(member, "search", "自行车停哪儿", bases=[site])["passages"] == [] and model.requests == []
    found = call(member, "search", "自行车停哪儿", expand=True, route="llm")
    assert found["bases"] == [site] and [each["title"] for each in found["passages"]] == ["site.txt"]
    assert "The site" in str(model.requests) and "Staff only" not in str(model.requests)


def test_the_chat_streams_a_cited_answer(llm_stack, admin, model):
    model.play(Reply("Write at least 250 words [1]."))
    run = ask(Member(llm_stack), "/ask How many words do I need for Task 2?")
    assert run.text == "Write at least 250 words [1]." and len(model.requests) == 1
    assert [each["url"] for each in run.reply["citations"]] == ["/courses/ielts-writing/how-the-test-works"]

"""The tutor with a scripted LLM, and with a stand-in for an images endpoint."""

import asyncio
import base64
import io
import json
import re

import pytest
from bandwise_common.course_files import files_in, read_course
from bandwise_common.learning.markdown import pack_markdown
from bandwise_common.learning.pack import PARTS
from bandwise_tutor.learning.illustrator import illustrate
from bandwise_tutor.learning.library import Library
from bandwise_tutor.learning.packing import Packing
from bandwise_tutor.learning.record import Record
from bandwise_tutor.learning.settings import LearningSettings
from bandwise_tutor.learning.standing import Standing
from chatting import ask
from learners import EXAMPLE_COURSE, WITHOUT_ARTICLES, answer, entries
from PIL import Image
from scripted_llm import Reply, reading
from support import LoopbackServer, eventually

from benchmarks.stacks import Member


def choice(question, *options):
    return {"question": question, "options": options, "answer": options[0], "why": "One countable thing."}


WRITTEN = {
    "Plan a resource": {"aims": ["Use articles"], "setting": "sailing"},
    "pack's lesson": {"text": "A boat needs an article, as a sail does."},
    "pack's mind map": {"centre": "Articles", "branches": [{"label": "a", "leaves": ["one"]}, {"label": "the"}]},
    "two-minute video": {"scenes": [{"on_screen": f"Boat {at}", "narration": "Look."} for at in range(3)]},
    "new worked case": {"text": "Mend this log entry: we saw whale."},
    "multiple-choice": {
        "exercises": [
            choice("We hired ___ boat.", "a", "an"),
            choice("It took ___ hour.", "an", "a"),
            choice("Ambiguous: I saw ___ ship.", "a", "the"),
            choice("Duplicated: ___ oar.", "an", "An", "a"),
        ]
    },
}


def job_of(request):
    return next((job for job in (*WRITTEN, "careful teacher") if job in request["messages"][0]["content"]), None)


def teacher(request):
    if (job := job_of(request)) != "careful teacher":
        return Reply(json.dumps(WRITTEN.get(job, {})), delay=0.3)
    rights = {"We": ["a"], "It": ["an"], "Ambiguous:": ["a", "the"]}
    asked = json.loads(re.search(r"^\[\{.*\}\]$", request["messages"][-1]["content"], re.MULTILINE)[0])
    solved = [[int(n) for n, text in q["options"].items() if text in rights[q["question"].split()[0]]] for q in asked]
    return Reply(json.dumps({"acceptable": solved}))


@pytest.fixture
def learner(llm_stack, model):
    member = Member(llm_stack)
    member.call("POST", "/api/profile/entries", {"dimension": "interests", "text": "sailing"})
    yield member
    model.play(reading)


def test_a_pack_is_planned_written_in_parallel_checked_and_asked_for_again(learner, model):
    def forgetful(request):
        job, again = job_of(request), "last_try" in request["messages"][1]["content"]
        return (
            Reply("{}") if job == "two-minute video" or (job == "pack's mind map" and not again) else teacher(request)
        )

    model.play(forgetful)
    pack = learner.call("POST", "/api/packs", {"topic": "articles"})
    assert job_of(model.requests[0]) == "Plan a resource" and model.most_open >= 3
    assert all("interests: sailing" in request["messages"][1]["content"] for request in model.requests)
    assert pack["engines"] == dict.fromkeys(PARTS, "llm") | {"video_script": "local"}
    assert pack["notes"][0].startswith("Video script") and pack["lesson"] == WRITTEN["pack's lesson"]
    items = pack["exercises"]["items"]
    assert [item["question"][:2] for item in items] == ["We", "It"]
    assert [answer(learner, items[0], text)["verdict"] for text in ("a", "an")] == ["right", "differs"]


def test_new_exercises_and_talk_are_written_for_the_learner_from_their_record(learner, model):
    model.play(reading)
    report = learner.assess(essay=WITHOUT_ARTICLES[0])["report"]
    model.play(teacher)
    items = learner.call("POST", "/api/practice/exercises", {})["items"]
    assert [item["origin"] for item in items[:2]] == ["essay", "llm"]
    assert "engineer -> an engineer" in str(model.requests[0]) and "My cousin" not in str(model.requests)

    model.play(Reply("Because of your paragraphs."))
    assert ask(learner, "Why did I get this band for coherence?").text == "Because of your paragraphs."
    assert f"got **{report['coherence_cohesion']['score']:.1f}**" in str(model.requests[-1])
    taught = ask(learner, "Teach me articles").text
    assert taught.startswith("Because of") and "```mermaid" in taught and "find good job" in taught

    for advice, is_shown in (("Practise articles first.", True), ("You will reach 8.5 in 19 days.", False)):
        model.play(Reply(json.dumps({"advice": advice})))
        assert (advice in ask(learner, "How am I doing?").text) == is_shown


def test_the_llm_adds_to_the_profile_only_what_it_can_quote(learner, model):
    notes = [
        {"dimension": "summary", "text": "Is a nurse", "quote": "work as a nurse"},
        {"dimension": "goals", "text": "Band 9", "quote": "I want band 9"},
        {"dimension": "interests", "text": "", "quote": "I work"},
    ]
    model.play(lambda request: Reply(json.dumps({"notes": notes}) if "response_format" in request else "Hard work!"))
    assert ask(learner, "I work as a nurse").text == "Hard work!"
    assert "interests: sailing" in str(model.requests[0])
    eventually(lambda: "Is a nurse" in [entry["text"] for entry in entries(learner, "summary")], 20)
    assert entries(learner, "goals") == [] and [entry["text"] for entry in entries(learner, "interests")] == ["sailing"]


def test_with_the_llm_failing_a_pack_comes_from_the_course_and_says_so(learner, model):
    model.play(Reply(status=400))
    pack = learner.call("POST", "/api/packs", {"topic": "articles"})
    assert pack["engines"] == dict.fromkeys(PARTS, "local") and len(pack["notes"]) == 5 and len(model.requests) == 1


class Images(LoopbackServer):
    def answer(self, handler, body):
        self.asked = (handler.path, handler.headers["authorization"], json.loads(body))
        handler.send_response(200)
        handler.end_headers()
        handler.wfile.write(json.dumps({"data": [{"b64_json": base64.b64encode(self.picture).decode()}]}).encode())


def test_a_pack_is_illustrated_and_what_is_no_picture_is_left_out():
    library = Library([read_course("ds", files_in(EXAMPLE_COURSE))])
    with Images() as images:
        settings = LearningSettings(
            _env_file=None, images_base_url=f"{images.url}/v1", images_model="m", images_api_key="k"
        )

        def pack_with(picture):
            images.picture, place = picture, library.places["ds.heaps"]
            packing = Packing(
                Standing(Record("a", library)), place, "en", None, lambda lesson: illustrate(settings, lesson)
            )
            return asyncio.run(packing.pack("p", PARTS))

        Image.new("RGBA", (2048, 1024), "teal").save(png := io.BytesIO(), "PNG")
        illustrated, bare = pack_with(png.getvalue()), pack_with(b"<svg onload='alert(1)'/>")
    path, key, body = images.asked
    assert (path, key, body["model"]) == ("/v1/images/generations", "Bearer k", "m") and "Heaps" in body["prompt"]
    assert Image.open(io.BytesIO(base64.b64decode(illustrated.illustration.partition(",")[2]))).size == (1024, 512)
    assert "![Illustration](data:image/jpeg" in pack_markdown(illustrated, whole=True)
    assert bare.illustration is None and len(bare.engines) == 5 and "no illustration" in bare.notes[0]

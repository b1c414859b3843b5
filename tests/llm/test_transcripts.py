import asyncio
import json

import pytest
from bandwise_common.files.isolated import IsolatedReaders
from bandwise_common.settings import Settings
from bandwise_gateway.uploads.service import Uploads
from sample_files import photo, zip_file
from scripted_llm import KEY, Reply

WRITTEN = "Many peple beleive that citys is better.\n\nI dont agree."


def previewed(llm, name, data, vision=True):
    settings = Settings(_env_file=None, llm_base_url=llm.url, llm_model="eyes", llm_api_key=KEY, llm_vision=vision)
    return asyncio.run(Uploads(settings, IsolatedReaders(settings)).preview(name, data, None, "en"))


def test_a_photo_comes_back_as_a_transcript_with_its_misspellings(llm):
    llm.play(Reply(json.dumps({"transcript": WRITTEN})))
    seen, typed = previewed(llm, "class.zip", zip_file({"Li Wei.jpg": photo(), "Ana.txt": "Typed."}))
    assert (seen.learner, seen.essay, seen.word_count, seen.problem) == ("Li Wei", WRITTEN, 10, None)
    assert seen.transcribed and not typed.transcribed
    ((instructions, shown),) = [request["messages"] for request in llm.requests]
    assert "Keep every misspelling" in instructions["content"]
    assert shown["content"][0]["image_url"]["url"].startswith("data:image/jpeg;base64,")


@pytest.mark.parametrize(
    ("reply", "said"), [(Reply(status=402), "has no credit"), (Reply('{"transcript": " "}'), "No writing")]
)
def test_a_photo_that_is_not_read_says_why(llm, reply, said):
    llm.play(reply)
    (only,) = previewed(llm, "a.jpg", photo())
    assert said in only.problem.message and not only.transcribed


def test_a_model_without_vision_is_sent_nothing(llm):
    llm.play(Reply(json.dumps({"transcript": WRITTEN})))
    assert previewed(llm, "a.jpg", photo(), vision=False)[0].problem.code == "photo" and llm.requests == []

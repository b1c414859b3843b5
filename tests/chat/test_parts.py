"""The chat's logic, with no stack."""

import pytest
from bandwise_common.chat.entries import Entry
from bandwise_common.chat.safety import MASK, WordFilter, WordList
from bandwise_common.chat.script import language_of
from bandwise_common.chat.settings import ChatSettings
from bandwise_common.chat.turn import Reply, Turn
from bandwise_common.experts.manifest import Manifest
from bandwise_common.experts.markup import MarkupSieve
from bandwise_gateway.chat.narrator import Narrator
from bandwise_supervisor.chat.consent import agreement_in
from bandwise_supervisor.chat.forms import planning_form
from bandwise_supervisor.chat.history import tokens_in, trimmed
from bandwise_supervisor.chat.mood import mood_of
from hypothesis import given
from hypothesis import strategies as st
from support import EXAMPLES

from benchmarks.accuracy.routing import shipped_funnel

WORDS = WordList.read(ChatSettings.model_fields["blocked_words_file"].default)
OWN = WordList(["sex", "ass", "go away", "笨蛋", "!笨蛋糕"])


def turn(message="hi", text="", **more):
    return Turn(id="1", account="a", thread="t", message=message, reply=Reply(text=text), **more)


def test_only_whole_listed_words_are_masked():
    assert OWN.masked("Essex class assess Sussex 笨蛋糕") == "Essex class assess Sussex 笨蛋糕"
    assert (
        OWN.masked("SEX, go\naway 你是笨蛋ass s\u200bex \uff53ex") == f"{MASK}, {MASK} 你是{MASK}{MASK} {MASK} {MASK}"
    )
    crime = (
        "In Essex and Scunthorpe, murder, rape, drugs and sex offences rose. Killers use guns. 他妈妈的意见是打击犯罪。"
    )
    assert WORDS.masked(crime) == crime


@given(st.lists(st.sampled_from(["s", "e", "x", "sex", "Es", " ", "a", "as", "go", " away", "笨", "蛋", "糕", "."])))
def test_a_text_is_filtered_alike_however_it_is_cut(pieces):
    words = WordFilter(OWN)
    assert "".join(map(words.feed, pieces)) + words.feed("", last=True) == OWN.masked("".join(pieces))


def test_the_filter_holds_back_only_what_may_become_a_listed_word():
    assert [WordFilter(OWN).feed(text) for text in ("Hello", "Hello se", "Hello case")] == [
        "Hello",
        "Hello ",
        "Hello case",
    ]


def test_markup_is_sieved_a_character_at_a_time():
    sieve = MarkupSieve()
    parts = [part for each in "<think>hm</think>1 < 2<tool_call>{}</tool_call> <b>" for part in sieve.feed(each)]
    assert ["".join(text for where, text in parts if where == kind) for kind in ("reasoning", "text")] == [
        "hm",
        "1 < 2 <b>",
    ]


@pytest.mark.parametrize(
    ("message", "mood"),
    [
        ("What is a synonym for happy?", "neutral"),
        ("I'm not worried", "neutral"),
        ("I'm not happy with it", "low"),
        ("我想放弃了", "low"),
        ("This is useless", "angry"),
        ("太好了，我考过了", "cheerful"),
        ("I can't wait to start", "upbeat"),
        ("麻烦你讲一下冠词", "friendly"),
    ],
)
def test_mood(message, mood):
    assert mood_of(message) == mood


def test_only_a_plain_yes_agrees():
    answers = ["Yes, please!", "好的", "no", "不要", "yes but on Friday", "thanks", "是不是"]
    assert list(map(agreement_in, answers)) == [True, True, False, False, None, None, None]


def test_the_language_is_that_of_the_question():
    asked = ["What does 加油 mean in English?", "affect 和 effect 的区别", "看看 " + "word " * 200, "ok"]
    assert list(map(language_of, asked)) == ["en", "zh", "zh", "en"]


def test_history_keeps_the_newest_exchanges_within_the_budget():
    turns = [turn(f"question {number}", "答" * 100) for number in (3, 2, 1)]
    assert [said.text for said in trimmed(turns, 250)][::2] == ["question 2", "question 3"]
    kept = trimmed([turn("word " * 5000, "reply " * 5000)], 250)
    assert 200 < sum(tokens_in(said.text) for said in kept) <= 250


@pytest.mark.parametrize(
    ("tasks", "fault"),
    [
        ([{"id": 1, "after": [1]}], "cycle"),
        ([{"id": 1, "after": [2]}], "no task has"),
        ([{"id": 1}, {"id": "1"}], "same id"),
        ([{"id": 1, "expert": "nobody"}], "should be 'known'"),
        ([{"id": number} for number in range(4)], "at most 3"),
    ],
)
def test_a_plan_is_checked(tasks, fault):
    _, shape, _ = planning_form({"known": Manifest(name="known", description="")}, 3)
    with pytest.raises(ValueError, match=fault):
        shape.model_validate({"tasks": [{"expert": "known", "goal": "g"} | task for task in tasks]})


@pytest.fixture(scope="module")
def funnel():
    return shipped_funnel()


@pytest.mark.parametrize(
    ("message", "experts"),
    [
        ("/ask teach me", ["knowledge"]),
        ("Hello! What does hello mean?", ["knowledge"]),
        ("What is the difference between a stack and a queue?", ["knowledge"]),
        ("make me a study plan and put tomorrow's lesson in my calendar", ["skills", "tools"]),
        ("给我讲讲时态，然后考考我", ["tutoring", "practice"]),
        ("Make an outline in draw.io: Discuss both views and give your opinion. Teach me?", ["skills"]),
        ("Should schools teach me a mind map?\n" + EXAMPLES["band6_causes"]["essay"], ["conversation"]),
        ("can you help me improve my grammar", ["tutoring"]),
        ("你能帮我学词汇吗", ["tutoring"]),
        ("How can I improve my coherence?", ["tutoring"]),
        ("我不知道怎么写结尾", ["tutoring"]),
        ("Can you help me?", ["greeting"]),
    ],
    ids=range(12),
)
def test_a_message_is_cut_into_its_requests(funnel, message, experts):
    assert [wish.offer.expert.name for wish in funnel.wishes(message)] == experts


_KINDS = ["text", "thinking", "restart", "step_started", "step_finished", "began", "done", "failed"]


@given(st.lists(st.builds(Entry, st.sampled_from("01"), st.sampled_from(_KINDS), st.sampled_from(["a", "se", "x "]))))
def test_any_journal_is_told_well_formed_and_ends_with_the_stored_reply(entries):
    narrator, opened, texts = Narrator("1", "t", "r", OWN), set(), {}
    told = [event for entry in entries for event in narrator.tell(entry)]
    for event in [*told, *narrator.finish(turn(text="aa.", status="complete"))][:-1]:
        kind, _, part = event.type.value.rpartition("_")
        name = (kind, getattr(event, "message_id", None) or getattr(event, "step_name", None))
        if part == "CUSTOM":
            del texts[event.value["messageId"]]
            continue
        assert (name in opened) != part.startswith("START")
        opened ^= set() if part == "CONTENT" else {name}
        if event.type.value == "TEXT_MESSAGE_CONTENT":
            texts[event.message_id] = texts.get(event.message_id, "") + event.delta
    assert (opened, list(texts.values())) == (set(), ["aa."])

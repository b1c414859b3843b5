import pytest
from bandwise_common.answer import Answer, Chart
from bandwise_common.text.segments import whole
from bandwise_discourse.figures import contradictions
from bandwise_discourse.meaning import Essay
from bandwise_discourse.visuals import visual_of
from bandwise_gateway.prompts.bank import bank
from support import ESSAY, EXAMPLES, errors, warnings

LETTER = EXAMPLES["letter"]


def advice(result):
    return " ".join(suggestion["detail"] for suggestion in result["report"]["suggestions"])


def test_every_visual_of_the_bank_is_known_by_its_prompt():
    prompts = [prompt for prompt in bank().values() if prompt.task == "task1_academic"]
    found = {each.id: visual_of(Essay(Answer(text="It is so.", prompt=each.text), None)) for each in prompts}
    assert found == {each.id: each.kind if each.kind in ("map", "process") else "chart" for each in prompts}


def test_a_figure_is_not_held_against_the_row_that_it_is_compared_with():
    chart = Chart(columns=["Country", "2000", "2010"], rows=[["Peru", 10, 40], ["Spain", 20, 30]])
    assert not list(contradictions(whole("In 2010 it reached 40, more than Spain."), chart))
    assert [each.value for each in contradictions(whole("Spain reached 90 in 2010, ahead of the rest."), chart)] == [30]


def test_thanks_sign_off_a_letter_and_not_an_essay(mark):
    letter = mark(LETTER["essay"].split("Yours faithfully")[0] + "Thank you\nLi Ming", LETTER["prompt"])
    assert "left_out" not in warnings(letter)
    assert "sign-off" not in " ".join(letter["report"]["task_response"]["reason_bullets"])
    assert "left_out" in warnings(mark(ESSAY["essay"] + "\nThank you", ESSAY["prompt"]))


def test_a_courtesy_is_not_picked_to_be_developed(mark):
    text = LETTER["essay"].replace("Yours faithfully", "I look forward to hearing from you soon.\n\nYours faithfully")
    assert "look forward" not in advice(mark(text, LETTER["prompt"]))


@pytest.mark.parametrize(("verb", "offered"), [("went", True), ("go", False)])
def test_a_model_sentence_never_repeats_an_error(mark, verb, offered):
    text = (
        f"The graph shows visitors to an island. The number was low in 2000. Then it {verb} up quickly until 2010. "
        "The figure fell in 2015. It stayed low for five years."
    )
    assert (f"after which it {verb} up" in advice(mark(text))) == offered


def test_a_doubt_is_advice_in_clean_writing_and_an_error_among_others(mark):
    clean = (
        "As a nurse at the General Hospital, I finish my shift at eleven, long after the last train has left. "
        "I do not drive, and a taxi would be expensive."
    )

    def kinds(result):
        return [item["kind"] for item in result["report"]["highlights"] if item["category"] == "wording"]

    assert kinds(mark(clean)) == ["advice"] and errors(mark(clean)) == []
    assert kinds(mark(f"{clean} My brother live far away. He need many informations.")) == ["error"]

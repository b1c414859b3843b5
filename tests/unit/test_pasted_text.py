import textwrap
import unicodedata

import pytest
from bandwise_common.text.normalise import normalise
from bandwise_common.text.segments import count_words, sentences, whole
from bandwise_gateway.intake.script import prepare
from bandwise_supervisor.highlights import in_essay
from hypothesis import given
from hypothesis import strategies as st
from support import ESSAY, EXAMPLES, bands, errors, warnings

TEXT, PROMPT = ESSAY["essay"].strip(), ESSAY["prompt"]
PARAGRAPHS = TEXT.split("\n\n")


def wrapped(width, between, **options):
    return between.join(textwrap.fill(paragraph, width, **options) for paragraph in PARAGRAPHS)


PASTES = {
    "windows line ends": TEXT.replace("\n", "\r\n"),
    "old mac line ends": TEXT.replace("\n", "\r"),
    "unicode separators": TEXT.replace("\n\n", "\u2029"),
    "one newline": "\n".join(PARAGRAPHS),
    "an indent": "\n".join(f"\t{paragraph}" for paragraph in PARAGRAPHS),
    "an indent alone": "\t".join(PARAGRAPHS),
    "a chinese indent": "\u3000\u3000".join(["", *PARAGRAPHS]),
    "odd spaces": "\ufeff" + TEXT.replace(" the ", "\u00a0the\u2009").replace(". ", ".  "),
    "soft hyphens": TEXT.replace("government", "govern\u00adment").replace("village", "vil\u200blage"),
    "hard wraps": wrapped(72, "\n\n"),
    "hard wraps and one newline": wrapped(64, "\n"),
    "hard wraps and indents": wrapped(80, "\n", initial_indent="    "),
    "double spacing": wrapped(70, "\n").replace("\n", "\n\n"),
    "one paragraph wrapped": "\n\n".join([PARAGRAPHS[0], textwrap.fill(PARAGRAPHS[1], 60), *PARAGRAPHS[2:]]),
    "a word broken at a wrap": wrapped(72, "\n\n").replace("universities", "univer-\nsities"),
    "a sentence to a line": TEXT.replace(". ", ".\n"),
    "a title": f"Leaving the Village\n{TEXT}",
    "a name and a title": f"Name: Li Wei\nTask 2\nWhy do the young leave?\n\n{TEXT}",
    "the prompt": f"{PROMPT}\n\n{TEXT}",
    "the prompt on the same line": f"{PROMPT} {TEXT}",
    "a word count": f"{TEXT}\n\n(274 words)",
    "a word count on the same line": f"{TEXT} (274 words)",
    "a name at the end": f"{TEXT}\n\nLi Wei",
    "notes": f"{TEXT}\n\nNotes:\nI was not sure about the second paragraph, please chek it.",
    "chinese glosses": TEXT.replace("countryside", "countryside（农村）").replace("less tax", "less tax 税"),
    "missing spaces": TEXT.replace(". This", ".This").replace(", my", " ,my"),
    "full-width punctuation": TEXT.replace(", ", "，").replace(". ", "。"),
}


@pytest.mark.parametrize("paste", PASTES)
def test_a_paste_gives_the_agents_the_clean_text(paste):
    assert prepare(PASTES[paste], PROMPT).answer == prepare(TEXT, PROMPT).answer


@pytest.mark.parametrize("paste", ["a title", "the prompt", "chinese glosses", "notes"])
def test_what_was_left_out_is_listed_and_changes_no_band_or_highlight(mark, paste):
    clean, pasted = mark(TEXT, PROMPT), mark(PASTES[paste], PROMPT)
    assert (bands(pasted), errors(pasted), pasted["word_count"]) == (bands(clean), errors(clean), clean["word_count"])
    assert warnings(pasted).keys() - warnings(clean).keys()
    for span in pasted["report"]["left_out"] + pasted["report"]["highlights"]:
        assert pasted["essay"][span["start"] : span["end"]] == span["text"]


def test_a_pasted_prompt_is_recognised_without_being_given():
    prompt = EXAMPLES["band9_views"]["prompt"]
    assert prepare(f"{prompt}\n{TEXT}").answer == prepare(TEXT).answer


def test_typing_slips_get_one_grouped_note():
    script = prepare("It works.Next we don´t stop ,ever，at all。 See www.example.com or e.g. 3.5 and 1,000.")
    assert script.essay == "It works. Next we don't stop, ever, at all. See www.example.com or e.g. 3.5 and 1,000."
    assert [(warning.code, warning.message.args["count"]) for warning in script.warnings] == [("typing", 6)]


def test_curly_quotes_are_straightened():
    assert normalise("“It’s ‘fine’”").text == "\"It's 'fine'\""


def test_offsets_count_code_points_after_emoji(mark):
    result = mark(TEXT.replace("big cities.", "big cities 👩‍👩‍👧😀."), PROMPT)
    assert ("earn", "earns") in errors(result)
    assert all(result["essay"][h["start"] : h["end"]] == h["text"] for h in result["report"]["highlights"])


def test_one_block_warns_that_pasting_may_have_lost_paragraphs(mark):
    result = mark(" ".join(PARAGRAPHS), PROMPT)
    assert "pasting" in warnings(result)["single_block"]
    assert result["report"]["coherence_cohesion"]["score"] <= 5


def test_a_letter_keeps_its_greeting_and_signature():
    script = prepare(EXAMPLES["letter"]["essay"])
    assert (script.left_out, script.answer.task) == ([], "task1_general")


@pytest.mark.parametrize("name", EXAMPLES)
def test_the_task_is_inferred_with_or_without_the_prompt(name):
    wanted = {"chart": "task1_academic", "process": "task1_academic", "letter": "task1_general"}.get(name, "task2")
    assert prepare(*EXAMPLES[name].values()).answer.task == prepare(EXAMPLES[name]["essay"]).answer.task == wanted


def test_a_task_that_contradicts_the_text_gets_a_warning():
    assert [warning.code for warning in prepare(EXAMPLES["chart"]["essay"], task="task2").warnings] == ["task_mismatch"]


def test_words_are_counted_as_teachers_count_them():
    assert count_words("A well-known firm didn't earn 55% - or 1,200.50 - in the U.S. at 10:30.") == 13


def test_sentences_do_not_end_at_abbreviations():
    text = 'Dr. Li left, e.g. at 3.5 p.m. today. he said "Why?" and went. The U.S. economy grew.'
    assert len(sentences(whole(text))) == 3


PIECES = [*TEXT.split(" ")[:60], *"\n\r\t ,.。，´’（）()-\u00ad\u200b😀é\u0301", "\n\n", "农村", "(9 words)", "Notes:"]
texts = st.one_of(st.text(), st.lists(st.sampled_from(PIECES), max_size=80).map(" ".join))


@given(texts)
def test_normalising_keeps_every_ascii_letter_and_tidies_all_space(raw):
    text = normalise(raw).text
    assert text == "\n\n".join(" ".join(paragraph.split()) for paragraph in text.split("\n") if paragraph)
    remaining = iter(unicodedata.normalize("NFD", text))
    assert all(letter in remaining for letter in raw if letter.isascii() and letter.isalnum())


@given(texts)
def test_every_marked_character_maps_back_to_the_essay(raw):
    script = prepare(raw.replace("\0", ""), PROMPT)
    for offset, character in enumerate(script.answer.text):
        if not character.isspace():
            start, end = in_essay(script, offset, offset + 1)
            assert script.essay[start:end] == character
            assert not any(item.start <= start < item.end for item in script.left_out)
    assert all(script.essay[item.start : item.end] == item.text for item in script.left_out)

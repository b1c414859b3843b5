from string import Formatter

import pytest
from bandwise_common.answer import Answer
from bandwise_common.messages import catalogue
from support import EXAMPLES, applied, errors


@pytest.fixture(scope="module")
def correct(mark):
    def corrected(text):
        found = mark.engines["language"].correct(Answer(text=text))
        for item in reversed(found):
            assert text[item.span.start : item.span.end] == item.span.text
            if item.replacement is not None:
                text = text[: item.span.start] + item.replacement + text[item.span.end :]
        return text, [item.category for item in found]

    return corrected


FIXES = [
    ("article", "She bought new car last week.", "She bought a new car last week."),
    ("article", "It was a important decision.", "It was an important decision."),
    ("article", "He is an university student.", "He is a university student."),
    ("preposition", "We discussed about the plan.", "We discussed the plan."),
    ("preposition", "Success depends of hard work.", "Success depends on hard work."),
    ("agreement", "My brother live in a small town.", "My brother lives in a small town."),
    ("agreement", "These problems is very serious.", "These problems are very serious."),
    (
        "tense",
        "Last year I visit my uncle and he gave me a book.",
        "Last year I visited my uncle and he gave me a book.",
    ),
    ("verb_form", "They should to work harder.", "They should work harder."),
    ("verb_form", "I am agree with this idea.", "I agree with this idea."),
    ("verb_form", "There have many reasons for this.", "There are many reasons for this."),
    ("verb_form", "We should consider to try this.", "We should consider trying this."),
    ("determiner", "There will be less cars on the road.", "There will be fewer cars on the road."),
    ("number", "Many student find it hard.", "Many students find it hard."),
    ("number", "We need many informations.", "We need much information."),
    ("word_form", "It is very importance to sleep well.", "It is very important to sleep well."),
    ("word_form", "Trains are more faster than buses.", "Trains are faster than buses."),
    ("confused_word", "Cities are bigger then villages.", "Cities are bigger than villages."),
    ("conjunction", "Although it was late, but we went out.", "Although it was late, we went out."),
    ("conjunction", "Because it was raining, so we stayed in.", "Because it was raining, we stayed in."),
    ("collocation", "Everyone does mistakes at work.", "Everyone makes mistakes at work."),
    ("collocation", "In the other hand, it is cheap.", "On the other hand, it is cheap."),
    ("punctuation", "However it is too late.", "However, it is too late."),
    ("punctuation", "They dont like it.", "They don't like it."),
    ("run_on", "I like this city, it has many parks.", "I like this city. It has many parks."),
    ("fragment", "Because they have no money.", "Because they have no money."),
    ("capital", "Yesterday i studied english.", "Yesterday I studied English."),
    ("spelling", "The goverment must act.", "The government must act."),
    ("spelling", "She teached us for a year.", "She taught us for a year."),
    ("extra_word", "It is in the the garden.", "It is in the garden."),
]


@pytest.mark.parametrize(("category", "wrong", "right"), FIXES, ids=[wrong for _, wrong, _ in FIXES])
def test_an_error_is_found_named_and_mended(correct, category, wrong, right):
    text, categories = correct(wrong)
    assert (text, set(categories)) == (right, {category})


@pytest.mark.parametrize(
    "sentence",
    [
        "The neighbour realised that the colour of the centre had changed.",
        "The neighbor realized that the color of the center had changed.",
        "Xiaoming and Oluwaseun flew from Guangzhou to Ouagadougou.",
        "It took an hour to find a European university.",
        "Although it was late, we went out, but the shops were shut.",
        "The people who live there have many problems.",
        "However hard they try, they cannot win.",
        "More older people are using the internet.",
        "The children's books aren't on the shelf, and I can't find them.",
        "It is what I consider to be fair.",
        "There are several factors to consider to make the right choice.",
        "Less traffic means less polluted cities.",
        "They do make mistakes from time to time.",
    ],
)
def test_a_right_sentence_is_left_alone(correct, sentence):
    assert correct(sentence) == (sentence, [])


def test_a_missing_word_is_marked_on_the_word_after_the_gap(mark):
    (found,) = mark.engines["language"].correct(Answer(text="She bought new car last week."))
    assert (found.span.text, found.replacement) == ("new", "a new")


def test_applying_the_corrections_gives_tidy_text_and_no_lower_grammar(mark):
    before = mark(**EXAMPLES["band4_opinion"])
    after = mark(applied(before), before["prompt"])
    assert after["essay"] == applied(before)
    assert len(errors(after)) < len(errors(before)) / 2
    assert after["report"]["grammar_accuracy"]["score"] >= before["report"]["grammar_accuracy"]["score"]


def test_every_message_has_both_languages_with_the_same_arguments():
    for code, wordings in catalogue().items():
        english, chinese = (
            {name for _, name, _, _ in Formatter().parse(wordings[key]) if name} for key in ("en", "zh")
        )
        assert english == chinese, code
        assert code in ("both", "change", "times", "learn.path.step") or any(
            "\u4e00" <= letter <= "\u9fff" for letter in wordings["zh"]
        ), code


def test_a_verb_that_may_be_present_or_past_is_given_both_forms(mark):
    (found,) = mark.engines["language"].correct(Answer(text="He go to school."))
    assert found.replacement in ("goes", "went")
    assert "“goes” for the present, or “went” for the past" in found.message.render("en")


def test_a_sentence_is_parsed_the_same_alone_and_in_its_essay(mark):
    reader = mark.engines["language"].reader
    spans = Answer(text=EXAMPLES["band4_opinion"]["essay"]).sentences
    alone = [sentence.words for span in spans for sentence in reader.read([span], ())]
    assert [sentence.words for sentence in reader.read(spans, ())] == alone

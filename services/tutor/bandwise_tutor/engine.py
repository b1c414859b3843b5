"""The tutor's local engine. It offers candidate suggestions, and the merge ranks them by the bands."""

from bandwise_common.answer import Answer
from bandwise_common.partial import Partial

from bandwise_tutor.content import advise_on_content
from bandwise_tutor.sentences import advise_on_sentences
from bandwise_tutor.wording import advise_on_wording


def advise(answer: Answer) -> Partial:
    partial = Partial()
    advise_on_content(answer, partial)
    advise_on_wording(answer, partial)
    advise_on_sentences(answer, partial)
    return partial

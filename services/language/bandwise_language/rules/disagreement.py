"""A verb that does not agree with its subject. The parser errs on learners' text, so the tagger must doubt it too."""

from collections.abc import Iterator

from bandwise_common.messages import quoted, say

from bandwise_language.edits import Edit
from bandwise_language.sentence import Sentence
from bandwise_language.tags import WORD_TAGS
from bandwise_language.word_forms import reform

_LEAST_DOUBT = 0.25
_SURELY_WRONG = 0.3  # the most chance that the verb stays, where the tagger wavers between two tenses
_PAST = WORD_TAGS.index("$VBD")
_PLURAL_OF = {"is": "are", "was": "were"}
_SINGULAR_OF = {plural: singular for singular, plural in _PLURAL_OF.items()}
# British English lets a group take either verb, and a quantity takes that of what it counts.
_EITHER = frozenset(
    """government family team staff public majority minority number lot percent % half rest group company class
    audience population data media none all some most couple variety range police youth series means""".split()
)


def _is_plural(sentence: Sentence, subject: int) -> bool | None:
    word = sentence.words[subject]
    if word.lower in _EITHER or sentence.children(subject, "conj"):
        return None
    if word.tag == "PRP":
        return {"he": False, "she": False, "it": False, "they": True, "we": True, "you": True}.get(word.lower)
    return {"NN": False, "NNS": True}.get(word.tag)


def check(sentence: Sentence) -> Iterator[Edit]:
    for subject, word in enumerate(sentence.words):
        plural = _is_plural(sentence, subject) if word.dep in ("nsubj", "nsubjpass") else None
        verb = min([word.head, *sentence.children(word.head, "aux", "auxpass")])
        if plural is None or verb < subject or 1 - sentence.tagging.words[verb, 0] < _LEAST_DOUBT:
            continue
        typed, tag = sentence.lower(verb), sentence.tag(verb)
        if plural:
            right = _PLURAL_OF.get(typed) or (reform(typed, "VB") if tag == "VBZ" else None)
        else:
            right = _SINGULAR_OF.get(typed) or (reform(typed, "VBZ") if tag == "VBP" else None)
        # The tagger may prefer another number for the noun, or another tense.
        if not right or typed == "were" or sentence.tagging.words[subject, 0] < 0.6:
            continue
        chances, subject_said = sentence.tagging.words[verb], quoted(word.text)
        if chances[_PAST] <= 0.1:
            yield Edit(verb, verb + 1, [right], "agreement", say("error.agrees_with", subject=subject_said))
        elif chances[0] < _SURELY_WRONG and (past := reform(typed, "VBD")):
            message = say("error.agrees_or_past", subject=subject_said, present=quoted(right), past=quoted(past))
            is_past = chances[_PAST] > chances[WORD_TAGS.index("$VB" if plural else "$VBZ")]
            yield Edit(verb, verb + 1, [past if is_past else right], "tense" if is_past else "agreement", message)

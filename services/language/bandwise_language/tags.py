"""The tagger's vocabulary. Each word gets one tag for itself and one for the gap before it."""

from bandwise_language.word_forms import FORMS, reform

KEEP = "$KEEP"
UNKNOWN = "$UNKNOWN"  # wrong, with a fix that no tag spells
DELETE = "$DELETE"
CAPITAL = "$CAPITAL"
LOWER = "$LOWER"
SWAP = "$SWAP"  # with the next word
JOIN = "$JOIN"  # with the next word

ARTICLES = ["a", "an", "the"]
DETERMINERS = """this that these those some any no much many few little fewer less more most other another others each
every all both my your his her its our their""".split()
PREPOSITIONS = """in on at to for of with by from about into as than during since between among over through until
after before like within without""".split()
PRONOUNS = "I me you he him she it we us they them there who which what whose where when how themselves".split()
FORMS_OF_BE = "be am is are was were been being".split()
AUXILIARIES = "have has had do does did will would can could should must may might".split()
CONJUNCTIONS = "and but or so because if although while whether despite however not also too very such".split()
PUNCTUATION = [",", ".", "?", ";", ":", "-", "'s", "'"]
CONFUSED = """then affect effect affects effects lose loose quite quiet whole weather were here know now think thing
things thinks live leave choose chose though thought accept except rise raise number amount percentage percent
job work jobs make makes made making doing done take takes took taking get got go went come came say said tell told
talk speak learn study teach see look watch hear listen spend pass give pay bring keep stay meet find
high large big great small low good well better best trip travel fun funny people home house way time age old
first last latest lot becomes become""".split()

WORD_TAGS = list(
    dict.fromkeys(
        [
            *(KEEP, UNKNOWN, DELETE, CAPITAL, LOWER, SWAP, JOIN),
            *(f"${form}" for form in FORMS),
            *(*ARTICLES, *DETERMINERS, *PREPOSITIONS, *PRONOUNS, *FORMS_OF_BE, *AUXILIARIES, *CONJUNCTIONS),
            *(*PUNCTUATION, *CONFUSED),
        ]
    )
)
GAP_TAGS = [
    *(KEEP, UNKNOWN, *ARTICLES, *PUNCTUATION, *FORMS_OF_BE, *AUXILIARIES),
    *"in on at to for of with by from about as than up out".split(),
    *"I you it we they them there who which that what my your their our and not more".split(),
]


def match_case(word: str, model: str) -> str:
    return word[0].upper() + word[1:] if model[:1].isupper() and model != "I" else word


def rewrite(word: str, tag: str) -> str | None:
    """What a one-word tag makes of `word`; None if it does not apply."""
    if tag == DELETE:
        return ""
    if tag == CAPITAL:
        changed: str | None = word[0].upper() + word[1:]
    elif tag == LOWER:
        changed = word.lower()
    else:
        changed = reform(word.lower(), tag[1:]) if tag[1:] in FORMS else None if tag[0] == "$" else tag
        changed = changed and match_case(changed, word)
    return changed if changed != word else None

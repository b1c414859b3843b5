"""The phrases by which writers signal what a sentence does."""

import re

from bandwise_common.text.segments import Span, count_words


def phrases(alternatives: str) -> re.Pattern[str]:
    """A pattern for any of the phrases, which are parted by "|" and may run over several lines."""
    joined = re.sub(r"\n *", "", alternatives)
    return re.compile(rf"\b(?:{joined})(?!\w)", re.IGNORECASE)


POSITION = phrases(
    r"""(?:I|I'm|I'd) (?:\w+ ){0,3}?(?:believe|think|agree|disagree|feel|argue|support|contend|maintain|consider|opine
    |convinced|opinion|view|favou?r|prefer|side|concur|oppose|recommend|suggest|say|suppose|reckon|advocate|sure)
    |(?:in|from|to) my (?:\w+ )?(?:opinion|view|perspective|point|mind|viewpoint|standpoint)|personally|as far as I
    |my (?:\w+ )?(?:opinion|view|belief|position) is|seems to me|for me|this essay (?:\w+ ){0,2}(?:argues?|agrees
    |disagrees|believes)|outweighs?|outweighed"""
)
CONCLUSION = phrases(
    r"""(?:in|as a|for) (?:the )?conclusion|to conclude|to sum(?: it)? up|in summary|to summari[sz]e|all in all
    |in short|in sum|in a nutshell|on balance|all things considered|summing up|in brief|in a word|to recapitulate"""
)
OVERVIEW = phrases(
    r"""overall|in general|generally|in summary|to summari[sz]e|to sum up|in conclusion|to conclude|on the whole
    |at (?:a |first )+glance|all in all|it is (?:\w+ )?(?:clear|evident|obvious|noticeable|apparent)|clearly
    |(?:it|as) can be (?:\w+ )?seen|what stands out|most (?:striking|noticeable|significant)|main (?:trend|change)s?
    |broadly|as a whole"""
)
EXAMPLE = phrases(
    r"""for (?:example|instance)|such as|to illustrate|an? (?:\w+ )?(?:example|instance)|a case in point|e\.g|namely
    |according to|research|stud(?:y|ies) (?:\w+ ){0,3}(?:shows?|found|shown)|surveys?|in my (?:own )?(?:country
    |experience|city|town|school|family)|(?<![^.,;] )take (?!care|part|place|time)\w+|including|\d\w*"""
)
REASON = phrases(
    r"""because|since|due to|owing to|as a (?:result|consequence)|therefore|thus|hence|consequently|so|thereby
    |this (?:\w+ )?(?:means?|is why|leads?|allows?|helps?|makes?|gives?|causes?|results?|enables?|way)|reasons?|which
    |leads? to|leading to|results? in|resulting in|in order to|if|when|by \w+ing|as (?:they|it|we|he|she|this|there)
    |in other words|that is why|otherwise|without"""
)
CONTRAST = phrases(
    r"""however|nevertheless|nonetheless|on the other (?:hand|side)|in contrast|by contrast|conversely|on the contrary
    |although|even though|though|whereas|while|whilst|despite|in spite of|yet|but|admittedly|instead|unlike"""
)
COMPARISON = phrases(
    r"""than|compared?|comparison|whereas|while|contrast|highest|lowest|largest|smallest|biggest|most|least|twice
    |double\w*|half|similar\w*|same|respectively|followed by|higher|lower|unlike|overt[oa]+ke?|exceed\w*"""
)
# What examiners call mechanical when it opens sentence after sentence.
OPENING_LINKER = re.compile(
    r"(?:(?:first|second|third)(?:ly)?|lastly|last(?=,)|first of all|finally|moreover|furthermore|in addition"
    r"|additionally|besides|also|however|nevertheless|nonetheless|therefore|thus|hence|consequently|as a result"
    r"|accordingly|likewise"
    r"|similarly|meanwhile|indeed|in fact|on the (?:one |other )hand|on the contrary|in contrast|by contrast|conversely"
    r"|what is more|what's more|for (?:example|instance)|subsequently|notwithstanding|in other words|to begin with"
    r"|in conclusion|to conclude|to sum up|overall|undoubtedly|last but not least)(?:,| (?=[a-zI]))",
    re.IGNORECASE,
)
_CLAIM = phrases(
    r"""should|must|always|never|everyone|everybody|nobody|obviously|clearly|undoubtedly|the (?:best|worst|only|main)
    |(?:is|are) (?:\w+ ){0,2}(?:good|bad|better|worse|important|essential|necessary|harmful|beneficial|dangerous|useful
    |crucial|vital|wrong|unfair)|another (?:\w+ )?(?:reason|advantage|benefit|problem|point|drawback|disadvantage)"""
)
_NEW_POINT = re.compile(
    r"second|third|finally|lastly|moreover|furthermore|in addition|additionally|also|besides|another|on the other",
    re.IGNORECASE,
)
_INFERENCE = re.compile(r"therefore|thus|hence|so\b|as a result|consequently|this|that|in this way|overall", re.I)


def unsupported_claims(paragraph: list[Span]) -> list[Span]:
    """Sentences that make a point, give no reason or example, and are followed by a new point or by nothing."""
    return [
        sentence
        for sentence, following in zip(paragraph, [*paragraph[1:], None], strict=True)
        if (_CLAIM.search(sentence.text) or _NEW_POINT.match(sentence.text))
        and not (REASON.search(sentence.text) or EXAMPLE.search(sentence.text) or _INFERENCE.match(sentence.text))
        and (following is None or _NEW_POINT.match(following.text))
        and count_words(sentence.text) <= 25
    ]

"""What the discourse agent asks of an LLM: a judgement of the argument."""

from pathlib import Path

from bandwise_common.llm.reading import Finding, Reader
from bandwise_common.partial import Partial
from bandwise_common.report import COHERENCE, TASK
from bandwise_common.text.segments import Span

_CRITERION_OF = {"logic": TASK, "unsupported_claim": TASK, "irrelevant": TASK, "figure": TASK, "cohesion": COHERENCE}


def _mark(partial: Partial, span: Span, finding: Finding) -> None:
    """A judgement of ideas is never certain, so it is advice and carries no edit."""
    category = finding.category if finding.category in _CRITERION_OF else "logic"
    partial.mark(span, "advice", category, _CRITERION_OF[category], finding.explanation)


READER = Reader(Path(__file__).with_name("prompt.md"), (TASK, COHERENCE), _mark, sees_chart=True)

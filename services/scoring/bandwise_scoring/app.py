"""Wires the scoring agent."""

from pathlib import Path

from bandwise_common.agent import run_agent
from bandwise_common.llm.reading import Reader
from bandwise_common.report import CRITERIA

from bandwise_scoring.engine import ScoringEngine

READER = Reader(Path(__file__).parent / "prompts/prompt.md", CRITERIA)


def serve() -> None:
    run_agent("scoring", ScoringEngine, READER)

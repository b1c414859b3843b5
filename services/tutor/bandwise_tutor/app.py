"""Wires the tutor."""

from pathlib import Path

from bandwise_common.agent import run_agent
from bandwise_common.llm.reading import Reader

from bandwise_tutor.engine import advise

READER = Reader(Path(__file__).with_name("prompt.md"), criteria=())


def serve() -> None:
    run_agent("tutor", lambda: advise, READER)

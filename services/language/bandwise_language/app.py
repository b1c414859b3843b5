"""Wires the language agent."""

from bandwise_common.agent import run_agent

from bandwise_language.engine import LanguageEngine
from bandwise_language.reader import READER


def serve() -> None:
    run_agent("language", LanguageEngine, READER)

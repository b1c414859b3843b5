"""Wires the language agent."""

from bandwise_common.agent import run_agent

from bandwise_language.engine import LanguageEngine
from bandwise_language.reader import READER

# The slowest agent must fill two cores once the others are through, even while one essay waits for the parser.
BATCH_SLOTS = 3


def serve() -> None:
    run_agent("language", LanguageEngine, READER, batch_slots=BATCH_SLOTS)

"""Finds a message's intents with no LLM: commands, then keywords, then meaning."""

import re
from collections import defaultdict
from collections.abc import Iterable
from typing import Literal, NamedTuple

from bandwise_common.chat.safety import whole_words
from bandwise_common.chat.script import HAN, WORD
from bandwise_common.experts.manifest import Intent, Manifest

from bandwise_supervisor.chat import clauses
from bandwise_supervisor.chat.clauses import LONGEST_REQUEST, Clause
from bandwise_supervisor.chat.meaning import Encode, Meanings

Stage = Literal["command", "keyword", "meaning", "guess", "llm"]
SURE_SCORE, SURE_MARGIN, LEAST_SCORE = 0.4, 0.2, 0.15
_COMMAND = re.compile(r"/([A-Za-z][\w-]*)(?![/.])\s*(.*)", re.DOTALL | re.ASCII)


class Offer(NamedTuple):
    expert: Manifest
    intent: Intent

    @property
    def name(self) -> str:
        return f"{self.expert.name}.{self.intent.name}"


class Wish(NamedTuple):
    """One thing that a message asks for."""

    goal: str
    offer: Offer | None  # None if nothing fits, or if the goal must be broken down
    stage: Stage
    follows: bool = False  # it needs the results of the wishes before it


def command_in(message: str) -> tuple[str, str] | None:
    match = _COMMAND.fullmatch(message)
    return (match[1].lower(), match[2]) if match else None


class Funnel:
    def __init__(self, experts: Iterable[Manifest], encode: Encode) -> None:
        self.experts = {expert.name: expert for expert in experts}
        self.offers = [Offer(expert, intent) for expert in self.experts.values() for intent in expert.intents]
        self.commands = {offer.intent.command: offer for offer in self.offers if offer.intent.command}
        self.fallback = next((offer for offer in self.offers if offer.intent.fallback), None)
        self._owners: dict[str, list[int]] = defaultdict(list)
        for number, offer in enumerate(self.offers):
            for keyword in offer.intent.keywords:
                self._owners[keyword.lower().strip()].append(number)
        self._keywords = whole_words(self._owners)
        examples = [
            [text[:LONGEST_REQUEST] for text in (intent.description, *intent.examples, *intent.keywords)]
            for _, intent in self.offers
        ]
        self._meanings = Meanings(examples, encode) if examples else None

    def wishes(self, message: str) -> list[Wish]:
        if (command := command_in(message)) and command[0] in self.commands:
            return [Wish(command[1] or message, self.commands[command[0]], "command")]
        lead, pasted = clauses.lead_of(message), self._taker_of_passages(message)
        if pasted and not (lead and clauses.introduces_passage(lead) and self._by_keyword(lead)):
            return [Wish(message, pasted, "keyword")]
        if not lead and len(message) > 2 * LONGEST_REQUEST:
            return [self._wish(Clause(message, True, False))._replace(goal=message)]
        *first, last = self._wishes_in(lead or message)
        return [*first, last._replace(goal=last.goal + message[len(lead or message) :] if first else message)]

    def _wishes_in(self, text: str) -> list[Wish]:
        parts = clauses.pieces(text)
        parts = [part for part in parts if not self._is_small_talk(part.bare)] or parts
        found: list[tuple[Clause, Wish]] = []
        for request in clauses.requests(parts):
            wish = self._wish(request)
            if found and not _are_distinct(found[-1][1], wish):
                whole = clauses.joined(found.pop()[0], request)
                found.append((whole, self._wish(whole)))
            else:
                found.append((request, wish))
        wishes = [wish for _, wish in found]
        return [wish for wish in wishes if not (wish.offer and wish.offer.intent.small_talk)] or wishes[-1:]

    def _taker_of_passages(self, message: str) -> Offer | None:
        words = len(WORD.findall(message))
        return next((each for each in self.offers if each.intent.min_words and words >= each.intent.min_words), None)

    def _named(self, text: str) -> set[int]:
        return {number for keyword in self._keywords.findall(text.lower()) for number in self._owners[keyword]}

    def _by_keyword(self, text: str) -> set[int]:
        """A greeting's keyword counts only if little else is said: "what does hello mean?" is no greeting."""
        named = self._named(text)
        if asked := {number for number in named if not self.offers[number].intent.small_talk}:
            return asked
        rest = self._keywords.sub("", text.lower())
        return named if len(WORD.findall(rest)) + len(HAN.findall(rest)) / 2 <= 1.5 else set()

    def _is_small_talk(self, text: str) -> bool:
        return any(self.offers[number].intent.small_talk for number in self._by_keyword(text))

    def _wish(self, request: Clause) -> Wish:
        text = request.bare[:LONGEST_REQUEST]
        offer, stage = self._best(text, self._by_keyword(text))
        return Wish(request.bare, offer, stage, request.refers_back or bool(offer and offer.intent.uses_earlier))

    def _best(self, text: str, named: set[int]) -> tuple[Offer | None, Stage]:
        if len(named) == 1:
            return self.offers[min(named)], "keyword"
        if not self._meanings:
            return None, "guess"
        scores = self._meanings.scores(text)
        best, *others = sorted(named or range(len(scores)), key=lambda number: -scores[number])
        if not named and scores[best] < LEAST_SCORE:
            return self.fallback, "guess"
        sure = scores[best] >= SURE_SCORE and scores[best] - (scores[others[0]] if others else 0) >= SURE_MARGIN
        return self.offers[best], "meaning" if sure else "guess"


def _are_distinct(first: Wish, second: Wish) -> bool:
    if not (first.offer and second.offer) or first.offer is second.offer:
        return False
    return not any(wish.offer and wish.offer.intent.fallback and wish.stage == "guess" for wish in (first, second))

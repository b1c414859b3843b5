"""The examiner-marked scripts, sent through the gateway with whatever LLM is set."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from secrets import token_hex
from statistics import fmean, pstdev
from typing import Any

from bandwise_cli.client import Client, Json
from bandwise_cli.commands.assess import connected
from bandwise_common.settings import Settings

from benchmarks.accuracy.bands import by_length_alone, print_agreement, print_ranges
from benchmarks.essays import examples

REPEATS = 10


@contextmanager
def _own_account(admin: Client) -> Iterator[Client]:
    """So that nothing is left in anyone's history."""
    invitation = admin.call("POST", "/api/admin/accounts", {"name": f"evaluation {token_hex(4)}"})
    try:
        visitor = Client(str(admin.http.base_url), "")
        del visitor.http.headers["Authorization"]
        visitor.call("POST", "/auth/accept", {"token": invitation["token"], "password": token_hex()})
        yield visitor
    finally:
        admin.call("DELETE", f"/api/admin/accounts/{invitation['account']['id']}")


def _report_spread(client: Client) -> None:
    """Deleting an assessment empties its cache, so each repeat asks the LLM afresh."""
    for name, example in list(examples().items())[:5]:
        overalls = []
        for _ in range(REPEATS):
            assessment = client.assess(**example)
            overalls.append(assessment["report"]["overall"])
            client.call("DELETE", f"/api/assessments/{assessment['id']}")
        spread = (
            f"{min(overalls)} to {max(overalls)}, mean {fmean(overalls):.2f}, standard deviation {pstdev(overalls):.2f}"
        )
        print(f"  {name}, {REPEATS} uncached repeats: {spread}", flush=True)


def report(scripts: Sequence[dict[str, Any]], practice: Sequence[dict[str, Any]], settings: Settings) -> None:
    wanted = [script["band"] for script in scripts]
    with connected(settings) as admin, _own_account(admin) as client:
        results: list[Json] = list(
            client.assess_many([{key: row[key] for key in ("essay", "prompt", "task")} for row in scripts])
        )
        agents = [agent for result in results for agent in result["agents"].values()]
        engine = next((agent["model"] for agent in agents if agent["model"]), "no LLM")
        print_agreement(f"Official scripts, with {engine}", [result["report"]["overall"] for result in results], wanted)
        print_ranges([result["report"]["range"] for result in results], wanted)
        if any(result["report"]["llm_usage"] for result in results):
            print(f"  the LLM gave {sum(agent['engine'] == 'llm' for agent in agents)} of {len(agents)} readings")
            _report_spread(client)
    print_agreement("Official scripts, length alone", by_length_alone(practice, scripts), wanted)

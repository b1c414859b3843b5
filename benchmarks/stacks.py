"""A stack of its own for a measurement, with the default settings and no LLM."""

import os
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from unittest.mock import patch
from uuid import uuid4

import httpx
from bandwise_cli.client import Client
from bandwise_cli.launcher.child import LOOPBACK
from bandwise_cli.launcher.stack import Stack, address
from bandwise_common.settings import Settings

PASSWORD = "correct horse battery"


@contextmanager
def scratch_stack(scale: Mapping[str, int] | None = None, **settings: object) -> Iterator[Stack]:
    """The operator's own settings are shut out, so that no load can reach their database or their LLM's bill."""
    given = {f"BANDWISE_{name.upper()}": str(value) for name, value in settings.items()}
    cache = {"BANDWISE_CACHE_DIR": str(Settings().cache_dir), "BANDWISE_CONDA_CHANNEL": Settings().conda_channel}
    outer = {name: value for name, value in os.environ.items() if not name.startswith("BANDWISE_")}
    with tempfile.TemporaryDirectory(prefix="bandwise-") as folder:
        environment = outer | cache | given | {"BANDWISE_DATA_DIR": folder, "BANDWISE_PORT": "0"}
        with patch.dict(os.environ, environment, clear=True):
            chosen = Settings(_env_file=None)
        with Stack(chosen, scale, environment, Path(folder)).running() as stack:
            yield stack


def client_of(stack: Stack, gateway: str = "gateway", key: str | None = None) -> Client:
    return Client(address(LOOPBACK, stack.services[gateway].port), key or stack.state.admin_key or "")


class Member(Client):
    """A client with a new account of its own, for which nothing is recalled."""

    def __init__(self, stack: Stack, role: str = "member") -> None:
        person = {"name": f"learner {uuid4().hex[:8]}", "role": role}
        invitation = client_of(stack).call("POST", "/api/admin/accounts", person)
        with httpx.Client(base_url=stack.state.url or "", trust_env=False, timeout=60) as browser:
            browser.post("/auth/accept", json={"token": invitation["token"], "password": PASSWORD}).raise_for_status()
            key = browser.post("/api/account/keys", json={"label": "tests"}).json()
        super().__init__(stack.state.url or "", key["key"])
        self.account, self.key, self.key_id = invitation["account"], key["key"], key["id"]

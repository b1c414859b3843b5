"""Runs what a container would run, as a plain process, so that no Docker engine is needed.

Each gets a loopback address and a folder of its own. Host names, 0.0.0.0 and mounted paths are rewritten to those,
in the command, the environment and the mounted files. Ports, and all else, stay as they were written.
"""

import os
import random
import re
import shlex
import signal
import socket
import sys
import time
from pathlib import Path

import httpx
from bandwise_cli.launcher.child import Child, stop
from bandwise_common.settings import Settings

from tests.deploy.programs import ROOT, program


def dockerfile():
    """Its stages, each a list of (instruction, the rest of the line)."""
    stages = []
    for line in (ROOT / "Dockerfile").read_text().replace("\\\n", " ").splitlines():
        if line.startswith("FROM"):
            stages.append([])
        if stages and line and not line.startswith("#"):
            stages[-1].append(tuple(line.split(maxsplit=1)))
    return stages


def image_defaults():
    """The entry point and the environment of Bandwise's image, but with this machine's installation and models."""
    last = dict(dockerfile()[-1])
    environment = dict(pair.split("=", 1) for pair in shlex.split(last["ENV"]))
    del environment["PATH"]
    return re.findall(r'"(.*?)"', last["ENTRYPOINT"]), environment | {"BANDWISE_CACHE_DIR": str(Settings().cache_dir)}


def answers(url):
    try:
        return httpx.get(url, trust_env=False).is_success
    except httpx.TransportError:
        return False


class Containers:
    def __init__(self, folder, hosts):
        self.folder, self.children, self.hosts = folder, {}, hosts
        self._network, self.addresses = f"127.{random.randrange(64, 250)}.{random.randrange(250)}", {}

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for child in reversed(self.children.values()):
            if child.alive:
                os.killpg(child.process.pid, signal.SIGKILL)  # nginx has workers
        stop(self.children.values())

    def address(self, host):
        return self.addresses.setdefault(host, f"{self._network}.{len(self.addresses) + 2}")

    def _localised(self, text, host, paths):
        """A host's name counts as one where it has a dot, follows a password or comes before a port."""
        for name in self.hosts:
            pattern = re.escape(name) if "." in name else rf"(?<=@){name}\b|\b{name}(?=:\d)"
            text = re.sub(pattern, self.address(name), text)
        if mounted := "|".join(map(re.escape, paths)):
            text = re.sub(rf"(?<![\w/.-])({mounted})(?![\w-])", lambda path: f"{self.folder / host}{path[0]}", text)
        return text.replace("0.0.0.0", self.address(host))

    def start(self, host, command, environment, folders=(), files=None):
        files = files or {}
        paths = {*folders, *(str(Path(path).parent) for path in files)}
        for path in (*paths, "/"):
            Path(f"{self.folder / host}{path}").mkdir(parents=True, exist_ok=True)
        for path, text in files.items():
            Path(f"{self.folder / host}{path}").write_text(self._localised(text, host, paths))
        programs = (sys.executable, program("nats-server"), program("mongod"))
        inherited = {name: value for name, value in os.environ.items() if name == "PYTHONPATH"} | {
            "PATH": os.pathsep.join([*(str(Path(each).parent) for each in programs), os.defpath])
        }
        own = {name: self._localised(value, host, paths) for name, value in environment.items()}
        if "BANDWISE_CACHE_DIR" in own:
            own["BANDWISE_CACHE_DIR"] = environment["BANDWISE_CACHE_DIR"]
        command = [command[0], *(self._localised(part, host, paths) for part in command[1:])]
        child = Child(host, command, self.folder / f"logs/{host}.log", 0, inherited | own, self.folder / host)
        self.children[host] = child
        child.start()
        return child

    def wait_until(self, host, check, seconds=240):
        child, deadline = self.children[host], time.monotonic() + seconds
        while not check():
            assert child.alive and time.monotonic() < deadline, f"{host} did not come up:\n{child.last_words()}"
            time.sleep(0.25)

    def wait_for(self, host, port, path):
        self.wait_until(host, lambda: answers(f"http://{self.address(host)}:{port}{path}"))

    def wait_for_port(self, host, port):
        def is_open():
            with socket.socket() as probe:
                return probe.connect_ex((self.address(host), port)) == 0

        self.wait_until(host, is_open)

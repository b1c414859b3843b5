"""The pods of the rendered manifests, really running: three NATS nodes, three MongoDB members and every service."""

import signal
import subprocess
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from itertools import count, pairwise
from pathlib import Path
from uuid import uuid4

import httpx
import psutil
import pytest
from bandwise_cli.client import Client
from bandwise_cli.launcher.child import stop
from bandwise_common.bus import JOBS, PARTIALS, STREAMS
from chatting import ask
from pymongo import MongoClient
from support import bands, eventually
from tool_stand_ins import connected

from benchmarks.essays import full_length, variations
from tests.deploy.manifests import Pods, container_of, of_kind, rendered, rendered_with
from tests.deploy.programs import new_secrets

pytestmark = pytest.mark.deploy
MEASURED_ESSAYS = 60
CHAT = ("Hello", "/ask What is cohesion?", "/teach articles", "/practice", "/progress", "/skill Make me a study plan")


@pytest.fixture(scope="module")
def pods(tmp_path_factory):
    with Pods(tmp_path_factory.mktemp("pods"), rendered("keda"), new_secrets()) as running:
        for host in running.named("mongodb"):
            running.launch(host)
        initiation = running.launch("mongodb-initiation")
        assert initiation.process.wait(240) == 0, initiation.last_words()
        for host in (*running.named("bandwise"), *running.named("nats")):  # the services must wait for a quorum
            running.launch(host)
        for host in running.named(""):
            running.pass_probes(host)
        yield running


def gateway_of(pods, key=None):
    client = Client(f"http://{pods.address('bandwise-gateway')}:8000", key or pods.secrets["BANDWISE_ADMIN_KEY"])
    client.http = httpx.Client(base_url=client.http.base_url, headers=client.http.headers, timeout=60, trust_env=False)
    client.http.headers["host"] = of_kind(pods.manifests, "Ingress")["bandwise-gateway"]["spec"]["rules"][0]["host"]
    return client


def Member(pods):
    """A new account, for which no sentence is recalled."""
    client = gateway_of(pods)
    token = client.call("POST", "/api/admin/accounts", {"name": uuid4().hex})["token"]
    del client.http.headers["authorization"]
    client.call("POST", "/auth/accept", {"token": token, "password": uuid4().hex})
    return gateway_of(pods, client.call("POST", "/api/account/keys", {"label": "costs"})["key"])


def setting(pods, name):
    return pods.children["bandwise-supervisor"].environment[f"BANDWISE_{name}"]


def monitored(pods, host, path, **query):
    return httpx.get(f"http://{pods.address(host)}:8222/{path}", params=query, trust_env=False).json()


def streams(pods, host="nats-0.nats", account="$G"):
    (details,) = monitored(pods, host, "jsz", acc=account, consumers="true", config="true")["account_details"]
    return {stream["name"]: stream for stream in details["stream_detail"]}


def consumers(stream):
    return {consumer["name"]: consumer for consumer in stream.get("consumer_detail", ())}


def lag_as_keda_reads_it(pods, trigger):
    """It asks any node who leads the consumer, finds that node among the advertised addresses, and asks it."""

    def consumer(host):
        return consumers(streams(pods, host, trigger["account"])[trigger["stream"]])[trigger["consumer"]]

    leader = f"{consumer('nats-0.nats')['cluster']['leader']}.nats"
    assert f"{pods.address(leader)}:4222" in monitored(pods, "nats-0.nats", "varz")["connect_urls"]
    return consumer(leader)["num_pending"] + consumer(leader)["num_ack_pending"]


def peak_of(pods, host):
    """In MiB."""
    status = Path(f"/proc/{pods.children[host].process.pid}/status").read_text().splitlines()
    return next(int(line.split()[1]) for line in status if line.startswith("VmHWM")) / 1024


def requested_by(pods, host):
    requested = container_of(pods.workloads[host])["resources"]["requests"]["memory"]
    return int(requested[:-2]) * {"Mi": 1, "Gi": 1024}[requested[-2:]]


def test_every_stream_has_three_copies_and_a_command_with_the_default_setting_keeps_them(pods):
    environment = pods.children["bandwise-supervisor"].environment | {"BANDWISE_NATS_REPLICAS": "1"}
    for command in ("dead-letters", "status"):
        subprocess.run(["bandwise", command], env=environment, cwd=pods.folder, check=True)
    copies = {name: each["config"]["num_replicas"] for name, each in streams(pods).items()}
    assert copies == dict.fromkeys((*STREAMS, "KV_experts"), 3)


def test_initiating_the_replica_set_again_is_harmless(pods):
    assert pods.launch("mongodb-initiation").process.wait(60) == 0
    with MongoClient(setting(pods, "MONGO_URL")) as mongo:
        assert mongo.bandwise.meta.find_one() and len(mongo.admin.command("hello")["hosts"]) == 3


def test_the_scalers_consumers_exist_and_only_the_slow_agents_show_lag(pods):
    scalers = of_kind(pods.manifests, "ScaledObject")
    triggers = [
        (name, trigger["metadata"])
        for name, scaler in scalers.items()
        for trigger in scaler["spec"]["triggers"]
        if trigger["type"] == "nats-jetstream"
    ]
    existing = {(name, consumer) for name in STREAMS for consumer in consumers(streams(pods)[name])}
    assert {(trigger["stream"], trigger["consumer"]) for _, trigger in triggers} == existing
    (port,) = of_kind(pods.manifests, "Service")["nats-monitor"]["spec"]["ports"]
    endpoints = {trigger["natsServerMonitoringEndpoint"] for _, trigger in triggers}
    assert endpoints == {f"nats-monitor.{scalers['bandwise-tutor']['metadata']['namespace']}.svc:{port['port']}"}

    def wanting_more():
        return {name for name, each in triggers if lag_as_keda_reads_it(pods, each) > 2 * int(each["lagThreshold"])}

    client, language = gateway_of(pods), pods.children["bandwise-language"]
    language.send(signal.SIGSTOP)
    try:
        accepted = [client.call("POST", "/api/assessments", essay)["id"] for essay in variations(8)]
        eventually(lambda: wanting_more() == {"bandwise-language"})
    finally:
        language.send(signal.SIGCONT)
    eventually(lambda: all(client.call("GET", f"/api/assessments/{each}")["status"] == "complete" for each in accepted))
    eventually(lambda: not wanting_more())


def test_an_experts_waiting_task_shows_as_the_lag_of_its_own_service(pods):
    triggers = of_kind(pods.manifests, "ScaledObject")["bandwise-knowledge"]["spec"]["triggers"]
    assert [trigger["type"] for trigger in triggers] == ["cpu", "nats-jetstream"]
    assert triggers[0]["metadata"].keys() == {"value"}
    knowledge = pods.children["bandwise-knowledge"]
    knowledge.send(signal.SIGSTOP)
    with ThreadPoolExecutor(1) as learner:
        try:
            asking = learner.submit(ask, gateway_of(pods), "/ask What is cohesion?")
            eventually(lambda: lag_as_keda_reads_it(pods, triggers[1]["metadata"]) == 1)
        finally:
            knowledge.send(signal.SIGCONT)
    assert asking.result().turn["status"] == "complete"


def test_each_pod_stays_within_the_memory_that_it_requests(pods):
    """It also prints the costs in docs/deployment.md."""
    processes = {host: psutil.Process(pods.children[host].process.pid) for host in pods.named("")}

    def spent(action):
        before, started = {host: sum(each.cpu_times()[:2]) for host, each in processes.items()}, time.monotonic()
        action()
        return {host: sum(each.cpu_times()[:2]) - before[host] for host, each in processes.items()}, (
            time.monotonic() - started
        )

    def mark():
        with ThreadPoolExecutor(4) as writers:
            marked = writers.map(lambda learner, essay: learner.assess(**essay), learners, essays)
            assert [each["status"] for each in marked] == ["complete"] * MEASURED_ESSAYS

    def chat():
        with ThreadPoolExecutor(4) as writers:
            turns = writers.map(lambda message: ask(client, message).turn, CHAT * 20)
            assert {turn["status"] for turn in turns} == {"complete"}

    client, essays = gateway_of(pods), full_length(MEASURED_ESSAYS, seed=6)
    learners = [Member(pods) for _ in essays]
    for message in CHAT:  # a first use loads libraries
        ask(client, message)
    with MongoClient(setting(pods, "MONGO_URL")) as mongo:
        mongo.bandwise.assessments.delete_many({})
        (idle, idled), (busy, took) = spent(lambda: time.sleep(10)), spent(mark)
        size = mongo.bandwise.command("collStats", "assessments")["avgObjSize"]
        print(f"\nAn assessment is {size / 1000:.1f} kB. The primary is {_leader_of(pods, 'MongoDB')}.")
    chatted, chatted_for = spent(chat)
    longest = " ".join(essay["essay"] for essay in variations(60, seed=7))[:29_000]
    assert client.assess(essay=longest)["status"] == "complete"
    over = []
    for host in processes:
        each = (busy[host] - idle[host] * took / idled) / MEASURED_ESSAYS
        turn, peak = (chatted[host] - idle[host] * chatted_for / idled) / (20 * len(CHAT)), peak_of(pods, host)
        print(f"{host:20} {each * 1000:6.1f} ms an essay {turn * 1000:6.1f} ms a turn", end=" ")
        print(f"{idle[host] / idled * 1000:4.0f} millicores idle {peak:5.0f} MiB at most")
        over += [host] * (peak > requested_by(pods, host))
    assert not over


def test_the_campus_pod_serves_the_tools_service(pods, tmp_path):
    with Pods(tmp_path, rendered_with(tmp_path, "mongodb", "campus"), pods.secrets) as more:
        more.launch("campus")
        more.pass_probes("campus")
        (port,) = of_kind(more.manifests, "Service")["campus"]["spec"]["ports"]
        url = f"http://{more.address('campus')}:{port['port']}/mcp"
        with connected(gateway_of(pods), url, pods.secrets["BANDWISE_CAMPUS_KEY"]) as server:
            assert (server["state"], [tool["name"] for tool in server["tools"]]) == ("ok", ["get_weather"])
        print(f"\ncampus: {peak_of(more, 'campus'):.0f} MiB at most")
        assert peak_of(more, "campus") < requested_by(more, "campus")


def _leader_of(pods, role):
    if role == "MongoDB":
        with MongoClient(setting(pods, "MONGO_URL")) as mongo:
            primary = mongo.admin.command("hello")["primary"]
        return next(host for host in pods.named("mongodb") if primary.startswith(f"{pods.address(host)}:"))
    found = streams(pods)
    groups = {"JetStream": monitored(pods, "nats-0.nats", "jsz")["meta_cluster"]}
    groups |= {
        name: each["cluster"] for name, each in (found | consumers(found[JOBS]) | consumers(found[PARTIALS])).items()
    }
    return groups[role].get("leader") and f"{groups[role]['leader']}.nats"


@pytest.mark.parametrize(
    ("role", "fault"),
    [
        *((role, "SIGKILL") for role in ("JetStream", JOBS, PARTIALS, "language-local-single", "supervisor-single")),
        ("MongoDB", "SIGKILL"),
        # A machine that loses power closes no connection; to the others it looks like a stopped process.
        (JOBS, "SIGSTOP"),
        ("MongoDB", "SIGSTOP"),
    ],
)
def test_losing_a_leader_under_load_loses_nothing(pods, role, fault):
    client, essays, enough, ended = gateway_of(pods), variations(6, seed=8), threading.Event(), []
    quiet, numbers = [bands(client.assess(**essay)) for essay in essays], count()
    label = f"{role} {fault}"

    def write():
        while not enough.is_set():
            number = next(numbers)
            found = client.assess(**essays[number % len(essays)], assignment=label, reference=str(number))
            ended.append((time.monotonic(), number, found["status"]))

    def more_end(how_many):
        goal = len(ended) + how_many
        eventually(lambda: len(ended) >= goal or any(writer.done() for writer in writers), 180)

    with ThreadPoolExecutor(6) as pool:
        writers = [pool.submit(write) for _ in range(6)]
        try:
            more_end(6)
            victim = pods.children[eventually(lambda: _leader_of(pods, role))]
            victim.send(signal.Signals[fault])
            more_end(18)  # on the two that are left
            victim.send(signal.SIGKILL)
            stop([victim])
            victim.start()
            pods.pass_probes(victim.name)
            more_end(6)
        finally:
            enough.set()
    for writer in writers:
        writer.result()

    stored = client.call("GET", "/api/assessments", assignment=label, limit=200)["items"]
    assert sorted(int(each["reference"]) for each in stored) == list(range(next(numbers)))
    assert {status for *_, status in ended} == {"complete"}, "no agent may be skipped, even for a while"
    assert all(bands(each) == quiet[int(each["reference"]) % len(essays)] for each in stored)
    assert all(pods.children[host].alive for host in pods.named("")), "no service may need a restart"
    eventually(lambda: ask(client, "/ask What is cohesion?").reply["citations"])
    assert streams(pods)["DEAD_LETTERS"]["state"]["messages"] == 0
    gap = max(after[0] - before[0] for before, after in pairwise(ended))
    print(f"\n{fault} to {victim.name}, leader of {role}: {len(stored)} essays complete, longest pause {gap:.1f} s")


def test_a_pod_of_the_managed_overlay_starts_and_every_service_stops_within_its_grace(pods, tmp_path):
    secrets = pods.secrets | {"BANDWISE_MONGO_URL": setting(pods, "MONGO_URL")}
    with Pods(tmp_path, rendered("managed-mongodb"), secrets) as managed:
        managed.addresses |= {host: pods.address(host) for host in pods.named("nats")}
        for host in managed.named("bandwise"):
            pods.children[host].send(signal.SIGTERM)
            grace = pods.workloads[host]["spec"]["template"]["spec"]["terminationGracePeriodSeconds"]
            assert pods.children[host].process.wait(grace) == 0
            managed.launch(host)
        for host in managed.named("bandwise"):
            managed.pass_probes(host)
        assert gateway_of(managed).assess(**variations(1)[0])["status"] == "complete"

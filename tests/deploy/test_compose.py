"""The Compose file, as Compose renders it: its services run behind real nginx, scraped by real Prometheus."""

import asyncio
import json
import math
import os
import shutil
import ssl
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import httpx
import pytest
import yaml
from bandwise_cli.client import Client
from bandwise_cli.launcher.child import stop
from bandwise_cli.main import service_names
from bandwise_common.bus import JOBS, Bus
from bandwise_common.partial import AGENTS
from bandwise_common.settings import Settings
from campus_support import with_mcp
from chatting import ask, run_input, streaming
from dingtalk_stand_in import CLIENT_ID, CLIENT_SECRET, DingTalkStandIn
from pymongo import MongoClient
from scripted_llm import KEY, Reply, ScriptedLlm, reading
from support import Collector, eventually

from benchmarks.essays import variations
from benchmarks.stacks import PASSWORD
from tests.deploy.chat_load import chatter, put_through_chat_and_tools
from tests.deploy.containers import Containers, image_defaults
from tests.deploy.programs import DEPLOY, attempt, new_secrets, output, program

pytestmark = pytest.mark.deploy
HOST = "school.example.com"
ESSAYS = iter(variations(100, seed=9))


def configuration(folder, environment, *files):
    chosen = [f"--file={name}" for name in ("compose.yaml", *files)]
    return attempt("docker-compose", *chosen, "config", "--format=json", cwd=folder, env=environment)


def mounted_files(service):
    files = {}
    for volume in service.get("volumes", ()):
        if volume["type"] == "bind":
            source = Path(volume["source"])
            for path in source.iterdir() if source.is_dir() else [source]:
                files[str(Path(volume["target"], path.relative_to(source)))] = path.read_text()
    return files


def scraping_without_dns(text, stack):
    """Gives Prometheus what Docker's DNS would, and has it scrape every second."""
    scraping = yaml.safe_load(text) | {"global": {"scrape_interval": "1s", "evaluation_interval": "1s"}}
    (job,) = scraping["scrape_configs"]
    (discovery,) = job.pop("dns_sd_configs")
    job["static_configs"] = [
        {"targets": [f"{stack.address(name)}:{discovery['port']}"], "labels": {"__meta_dns_name": name}}
        for name in discovery["names"]
    ]
    return yaml.safe_dump(scraping)


def launch(stack, name):
    service = stack.services[name]
    command, environment, files = service.get("command") or [], service.get("environment", {}), mounted_files(service)
    folders = ["/tmp", *(volume["target"] for volume in service.get("volumes", ()) if volume["type"] == "volume")]
    if service["image"].startswith("bandwise:"):
        entry, defaults = image_defaults()
        command, environment = (service.get("entrypoint") or entry) + command, defaults | environment
        assert environment["OTEL_EXPORTER_OTLP_ENDPOINT"] == "http://otel-collector:4318"
        environment["OTEL_EXPORTER_OTLP_ENDPOINT"] = stack.collector.url
    elif name == "prometheus":
        command = [program(name), *command]
        files["/etc/bandwise/compose.yaml"] = scraping_without_dns(files["/etc/bandwise/compose.yaml"], stack)
    else:
        command = [program(command[0]), *command[1:]]
    if name == "nginx":  # builds differ in their default log and user
        command += ["-e", "stderr", *(["-g", "user root;"] if os.geteuid() == 0 else [])]
    stack.start(name, command, environment, folders, files)


@pytest.fixture(scope="module")
def llm():
    with ScriptedLlm() as running:
        yield running


@pytest.fixture(scope="module")
def dingtalk():
    with DingTalkStandIn() as running:
        yield running


@pytest.fixture(scope="module")
def stack(tmp_path_factory, llm, dingtalk):
    folder, secrets = tmp_path_factory.mktemp("compose"), new_secrets()
    running = Containers(folder, ["nats", "mongodb", "gateway"])
    project = shutil.copytree(DEPLOY, folder / "deploy", ignore=shutil.ignore_patterns("*.env", "tls")) / "compose"
    settings = {"LLM_BASE_URL": llm.url, "LLM_MODEL": "scripted", "LLM_API_KEY": KEY, "AGENT_TIMEOUT": 6}
    settings |= {"ALLOWED_HOSTS": f"{HOST},localhost,{running.address('nginx')}"}
    settings |= {"CAMPUS_DINGTALK_CLIENT_ID": CLIENT_ID, "CAMPUS_DINGTALK_CLIENT_SECRET": CLIENT_SECRET}
    outside = ("DINGTALK_API", "DINGTALK_DIRECTORY", "CAMPUS_FORECAST", "CAMPUS_GEOCODING")
    settings |= {f"{name}_URL": dingtalk.url for name in outside}
    lines = [f"BANDWISE_{name}={value}" for name, value in settings.items()]
    (project / "settings.env").write_text("\n".join([*lines, "OTEL_BSP_SCHEDULE_DELAY=200"]))
    (project / "tls").mkdir()
    certificate = "req -x509 -newkey rsa:2048 -nodes -keyout privkey.pem -out fullchain.pem -subj /CN=test -addext"
    output("openssl", *certificate.split(), f"subjectAltName=DNS:{HOST}", cwd=project / "tls")
    rendered = configuration(project, secrets | {"COMPOSE_PROFILES": "campus"}, "compose.tls.yaml")
    assert (rendered.returncode, rendered.stderr) == (0, "")

    with Collector() as collector, running:
        running.services, running.collector = json.loads(rendered.stdout)["services"], collector
        running.key, running.certificate = secrets["BANDWISE_ADMIN_KEY"], project / "tls/fullchain.pem"
        for name in ("nats", "mongodb"):
            launch(running, name)
        running.wait_for_port("mongodb", 27017)
        first = running.services["mongodb"]["environment"]
        with MongoClient(running.address("mongodb")) as mongo:  # as the entry point of MongoDB's image does
            user, password = first["MONGO_INITDB_ROOT_USERNAME"], first["MONGO_INITDB_ROOT_PASSWORD"]
            mongo.admin.command("createUser", user, pwd=password, roles=["root"])
        for name in (*service_names(), "campus", "nginx", "prometheus"):
            launch(running, name)
        for name in (*service_names(), "campus"):
            running.wait_for(name, 8000, "/readyz")
        running.wait_for("nginx", 8080, "/readyz")
        running.wait_for("prometheus", 9090, "/-/ready")
        yield running


@pytest.fixture(scope="module")
def client(stack):
    through_nginx = Client("http://localhost", stack.key)
    through_nginx.http.base_url = f"http://{stack.address('nginx')}:8080"
    through_nginx.http.headers["host"] = "localhost:8000"
    return through_nginx


def prometheus(stack, path, **parameters):
    answer = httpx.get(f"http://{stack.address('prometheus')}:9090/api/v1/{path}", params=parameters, trust_env=False)
    assert answer.is_success, answer.text
    return answer.json()["data"]


def charts():
    boards = [json.loads(path.read_text()) for path in sorted((DEPLOY / "grafana/dashboards").iterdir())]
    return [
        (panel["title"], target["expr"].replace("$__rate_interval", "10m"), target.get("exemplar"))
        for board in boards
        for panel in board["panels"]
        for target in panel["targets"]
    ]


def test_compose_accepts_the_file_with_secrets_and_refuses_it_without(tmp_path):
    project = shutil.copytree(DEPLOY, tmp_path / "deploy", ignore=shutil.ignore_patterns("*.env")) / "compose"
    secrets = new_secrets()
    services = json.loads(configuration(project, secrets).stdout)["services"]
    assert {port["host_ip"] for service in services.values() for port in service.get("ports", ())} == {"127.0.0.1"}
    assert "campus" not in services
    assert all(map(mounted_files, (services[name] for name in ("grafana", "tempo", "otel-collector"))))
    for needed in secrets.keys() - {"MONGO_REPLICA_KEY"}:
        assert needed in configuration(project, secrets | {needed: ""}).stderr


def test_promtool_accepts_the_configuration_and_the_alerts_pass_their_tests():
    for arguments in ("check config compose.yaml", "test rules alerts.test.yaml"):
        assert "SUCCESS" in output("promtool", *arguments.split(), cwd=DEPLOY / "prometheus")


def test_nginx_passes_each_event_as_it_happens(client, llm):
    answered, statuses = threading.Event(), []
    llm.play(lambda request: Reply(reading(request).text, gate=answered))
    identity = client.call("POST", "/api/assessments", next(ESSAYS))["id"]
    try:
        with client.http.stream("GET", f"/api/assessments/{identity}/events", timeout=30) as events:
            for line in filter(lambda line: line.startswith("data:"), events.iter_lines()):
                statuses.append(json.loads(line[5:])["status"])
                if statuses[-1] == "provisional":  # the stream cannot end until this has been seen
                    answered.set()
    finally:
        answered.set()
        llm.play(reading)
    assert "provisional" in statuses and statuses[-1] == "complete"
    assert "llm_failed" not in str(client.call("GET", f"/api/assessments/{identity}")["report"]["warnings"])


def test_nginx_passes_a_replys_first_words_before_its_last_are_written(client, llm):
    seen, text = threading.Event(), ""
    llm.play(Reply(pieces=["These are the first words of a long reply, and more will follow. ", seen, "The end."]))
    try:
        with streaming(client, run_input("/chat Tell me something")) as events:
            for event in filter(lambda event: event["type"] == "TEXT_MESSAGE_CONTENT", events):
                text += event["delta"]
                if "first words" in text:  # the reply cannot end until this has been seen
                    seen.set()
    finally:
        seen.set()
        llm.play(reading)
    assert text.endswith("will follow. The end.")


def test_the_official_mcp_client_works_through_nginx(stack):
    url = f"http://{stack.address('nginx')}:8080/mcp"
    result = with_mcp(url, stack.key, lambda mcp: mcp.call_tool("assess_essay", next(ESSAYS)))
    assert result.structured_content["status"] == "complete"


def test_nginx_hides_the_metrics_and_leaves_the_limit_on_a_body_to_the_gateway(client):
    assert [client.http.get(path).status_code for path in ("/metrics", "/%6detrics", "/metrics/")] == [404] * 3
    limit = Settings.model_fields["max_file_bytes"].default
    for size, name in ((limit - 100, "max_essay_characters"), (limit, "max_file_bytes")):
        refusal = client.http.post("/api/assessments", json={"essay": "a" * size})
        assert refusal.status_code == 413 and name in refusal.text.lower()


def test_a_browser_signs_in_over_tls_and_gets_a_secure_cookie(stack, client):
    token = client.call("POST", "/api/admin/accounts", {"name": "learner"})["token"]
    trusted = ssl.create_default_context(cafile=stack.certificate)
    with httpx.Client(verify=trusted, trust_env=False, headers={"host": HOST, "origin": f"https://{HOST}"}) as browser:
        url, body = f"https://{stack.address('nginx')}:8443/auth/accept", {"token": token, "password": PASSWORD}
        answer = browser.post(url, json=body, extensions={"sni_hostname": HOST})
    assert answer.is_success and "secure" in answer.headers["set-cookie"].lower()


def test_a_client_cannot_escape_the_limit_on_its_address_by_naming_another(stack):
    limit = Settings.model_fields["max_open_requests_per_minute"].default

    def caller(name):
        own = httpx.HTTPTransport(local_address=stack.address(name))
        return httpx.Client(transport=own, base_url=f"http://{stack.address('nginx')}:8080")

    with caller("greedy") as greedy, caller("modest") as modest:
        claims = ({"x-forwarded-for": f"2001:db8::{number}"} for number in range(2 * limit + 1))
        assert any(greedy.get("/healthz", headers=claim).status_code == 429 for claim in claims)
        assert modest.get("/healthz").status_code == 200


def test_an_essay_is_one_connected_trace_through_every_service(stack, client):
    identity, spans = client.assess(**next(ESSAYS))["id"], stack.collector.spans
    trace_id = eventually(lambda: next((s.trace_id for _, s in spans if identity in str(s.attributes)), None))
    steps = {f"{agent}-{stage}-single" for agent in AGENTS for stage in ("local", "llm")}

    def whole():
        found = [(service, span) for service, span in spans if span.trace_id == trace_id]
        names = [span.name for _, span in found]
        return (
            {"POST /api/assessments", "llm", *steps} <= set(names) and names.count("supervisor-single") >= 8 and found
        )

    found = eventually(whole)
    assert {service for service, _ in found} >= {f"bandwise-{name}" for name in ("gateway", "supervisor", *AGENTS)}
    known = {span.span_id for _, span in found}
    assert [span.name for _, span in found if span.parent_span_id not in known] == ["POST /api/assessments"]
    assert {span.trace_id for _, span in spans if identity in str(span.attributes)} == {trace_id}


def test_a_turn_is_one_connected_trace(stack, client, llm):
    llm.play(chatter)
    identity, spans = ask(client, "/ask What is cohesion?").turn["id"], stack.collector.spans
    llm.play(reading)
    trace_id = eventually(lambda: next((s.trace_id for _, s in spans if identity in str(s.attributes)), None))

    def whole():
        found = [span for _, span in spans if span.trace_id == trace_id]
        steps = {"POST /api/chat", "supervisor-turns", "expert-knowledge", "profile-turns"}
        return steps <= {span.name for span in found} and found

    found = eventually(whole)
    known = {span.span_id for span in found}
    assert [span.name for span in found if span.parent_span_id not in known] == ["POST /api/chat"]


@pytest.fixture(scope="module")
def troubled(stack, client, llm, dingtalk):
    """Puts the stack through load and each kind of fault that a chart shows. Gives the time at which that began."""
    began, nats_url = time.time(), stack.children["gateway"].environment["BANDWISE_NATS_URL"]

    def on_bus(action):
        async def run():
            async with Bus(Settings(nats_url=nats_url)).connected() as bus:
                await action(bus)

        asyncio.run(run())

    on_bus(lambda bus: bus.store(JOBS, "essay.submitted.tutor.local.single.nobody.nothing", b"not a job", {}))
    for _ in range(2):  # a series that is born in the first round rises in the second
        llm.play(Reply(status=400), reading)
        with ThreadPoolExecutor(3) as writers:
            writers.submit(list, client.assess_many([next(ESSAYS) for _ in range(6)]))
            list(writers.map(lambda essay: client.assess(**essay), [next(ESSAYS) for _ in range(4)]))
        time.sleep(2)
    put_through_chat_and_tools(stack, client, llm, dingtalk)
    llm.play(reading)
    stop([stack.children["scoring"]])
    skipped = client.assess(**next(ESSAYS))
    assert skipped["status"] == "partial"
    eventually(lambda: prometheus(stack, "query", query='bandwise_consumer_lag{state="waiting"} > 0')["result"])
    on_bus(lambda bus: bus.purge("*", skipped["id"]))
    stack.children["scoring"].start()
    eventually(lambda: client.call("GET", f"/api/assessments/{skipped['id']}")["status"] == "complete", 120)
    llm.play(lambda request: Reply(reading(request).text, delay=8))
    client.assess(**next(ESSAYS))  # long enough in hand for a supervisor to count it
    return began


def test_every_chart_shows_what_happened(stack, troubled):
    def flat():
        found = []
        for title, expression, _ in charts():
            series = prometheus(stack, "query_range", query=expression, start=troubled, end=time.time(), step=1)
            values = [float(value) for each in series["result"] for _, value in each["values"]]
            found += [(title, expression)] * (not any(math.isfinite(value) and value > 0 for value in values))
        return found

    deadline = time.monotonic() + 20
    while flat() and time.monotonic() < deadline:
        time.sleep(1)
    assert flat() == []
    print(f"\nAll {len(charts())} queries of the dashboards gave values above zero.")


def test_exemplars_name_traces_that_were_exported(stack, troubled):
    sources = yaml.safe_load((DEPLOY / "grafana/provisioning/datasources/bandwise.yaml").read_text())["datasources"]
    (link,) = sources[0]["jsonData"]["exemplarTraceIdDestinations"]
    assert [source["type"] for source in sources if source["uid"] == link["datasourceUid"]] == ["tempo"]
    with_dots = [expression for _, expression, has_exemplars in charts() if has_exemplars]
    assert len(with_dots) >= 5
    for expression in with_dots:
        found = prometheus(stack, "query_exemplars", query=expression, start=troubled, end=time.time())
        named = {exemplar["labels"][link["name"]] for series in found for exemplar in series["exemplars"]}
        assert named, expression
        eventually(lambda named=named: named <= {span.trace_id.hex() for _, span in stack.collector.spans})


def test_the_faults_raise_their_alerts(stack, troubled):
    def firing():
        return {
            each["labels"]["alertname"] for each in prometheus(stack, "alerts")["alerts"] if each["state"] == "firing"
        }

    assert eventually(lambda: len(firing()) >= 2 and firing()) == {"BandwiseDeadLetters", "BandwiseAgentSkipped"}

"""Checks that need no program but Python, and so belong to `make test`."""

import os
import re
import shutil
import subprocess

import pytest
import yaml
from bandwise_cli.main import service_names

from tests.deploy.programs import DEPLOY, ROOT, new_secrets


def read(path):
    return yaml.safe_load((DEPLOY / path).read_text())


@pytest.mark.filterwarnings("ignore:Prefer using dashboardv2")  # the classic schema is the one that every Grafana reads
def test_the_dashboards_are_those_that_make_dashboards_writes():
    from deploy.grafana.boards import FOLDER, rendered

    assert {path: path.read_text() for path in FOLDER.iterdir()} == rendered()
    (for_kubernetes,) = read("grafana/kustomization.yaml")["configMapGenerator"]
    assert {DEPLOY / "grafana" / name for name in for_kubernetes["files"]} == set(rendered())


def test_every_metric_is_charted_or_alerted_on():
    source = "".join(path.read_text() for part in ("libs", "services") for path in ROOT.glob(f"{part}/*/band*/**/*.py"))
    metrics = re.findall(r'(?:Counter|Gauge|Histogram)\(\s*"(bandwise_\w+)"', source)
    watching = "".join(
        path.read_text() for path in (*DEPLOY.glob("grafana/*/*.json"), DEPLOY / "prometheus/alerts.yaml")
    )
    assert metrics and [metric for metric in metrics if metric not in watching] == []


def test_every_service_is_deployed_and_scraped():
    commands = [
        service["command"] for service in read("compose/compose.yaml")["services"].values() if "command" in service
    ]
    assert sorted(command[1] for command in commands if command[0] == "serve") == service_names()
    (job,) = read("prometheus/compose.yaml")["scrape_configs"]
    assert set(job["dns_sd_configs"][0]["names"]) == {*service_names(), "campus"}
    assert set(read("k8s/base/kustomization.yaml")["resources"]) >= set(service_names())


def test_every_alert_is_tested_both_quiet_and_firing():
    alerts = {rule["alert"] for group in read("prometheus/alerts.yaml")["groups"] for rule in group["rules"]}
    checks = [check for test in read("prometheus/alerts.test.yaml")["tests"] for check in test["alert_rule_test"]]
    for fires in (False, True):
        assert {check["alertname"] for check in checks if bool(check["exp_alerts"]) == fires} == alerts


def test_secrets_are_never_the_same():
    values = [*new_secrets().values(), *new_secrets().values()]
    assert len(set(values)) == len(values) and min(map(len, values)) >= 48


def test_up_makes_private_secrets_once_and_keeps_the_operators_own_lines(tmp_path):
    (tmp_path / "compose").mkdir()
    for script in ("new-secrets", "compose/up"):
        shutil.copy(DEPLOY / script, tmp_path / script)
    docker, file = tmp_path / "docker", tmp_path / "compose/.env"
    docker.write_text('#!/bin/sh\necho "docker $*"\n')
    docker.chmod(0o755)
    file.write_text("REGISTRY=mirror.example.com")

    def up(*arguments):
        environment = {"PATH": f"{tmp_path}:{os.defpath}"}
        return subprocess.check_output([tmp_path / "compose/up", *arguments], env=environment, text=True)

    up()
    first = dict(line.split("=") for line in file.read_text().split())
    assert first.keys() == {"REGISTRY", *new_secrets()} and first["REGISTRY"] == "mirror.example.com"
    assert "docker compose up --detach --wait --scale language=2" in up("--scale", "language=2")
    assert [line.split("=")[1] for line in file.read_text().split()] == list(first.values())
    assert file.stat().st_mode & 0o777 == 0o600

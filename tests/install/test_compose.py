"""docker-compose.yml, as far as it can be tried without a Docker engine."""

import json
import subprocess

import pytest

from tests.servers.stack import REPOSITORY, installed

SECRETS = ("DEJAWIKI_TOKEN", "REDIS_PASSWORD", "ELASTIC_PASSWORD", "DATABASE_PASSWORD", "WIKI_ADMIN_PASSWORD")


def resolve(secrets):
    compose = next(installed("compose").rglob("docker-compose"))
    return subprocess.run(
        [compose, "--env-file=/dev/null", "config", "--format=json"],
        env=dict.fromkeys(secrets, "secret"),
        cwd=REPOSITORY,
        text=True,
        capture_output=True,
    )


def test_every_service_has_a_health_check_and_only_the_wiki_has_a_port():
    resolved = resolve(SECRETS)
    assert (resolved.returncode, resolved.stderr) == (0, "")
    services = json.loads(resolved.stdout)["services"]
    assert all(service["healthcheck"]["test"] for service in services.values())
    ports = {name: port["host_ip"] for name, service in services.items() for port in service.get("ports", ())}
    assert ports == {"wiki": "127.0.0.1"}
    for name in ("wiki", "service", "worker"):
        assert (REPOSITORY / services[name]["build"]["dockerfile"]).is_file()


@pytest.mark.parametrize("missing", SECRETS)
def test_no_secret_has_a_default(missing):
    resolved = resolve(set(SECRETS) - {missing})
    assert resolved.returncode != 0 and missing in resolved.stderr

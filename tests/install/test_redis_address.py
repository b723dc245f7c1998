"""Celery reaches the Redis that DEJAWIKI_REDIS_URL names, and as safely as the relay does."""

import pytest
from kombu.exceptions import OperationalError

from dejawiki_workers.delivery.relay import connect
from dejawiki_workers.delivery.tasks import TASK, celery_app, queue_for
from tests.servers.front import self_signed
from tests.servers.process import HOST, free_port
from tests.servers.redis_server import RedisServer


class TlsRedis(RedisServer):
    def __init__(self, folder, name):
        super().__init__(folder)
        self.certificate = self_signed(folder, name)
        tls_port = free_port()
        self.tls_url = f"rediss://{HOST}:{tls_port}/0"
        self._tls = ["--tls-port", str(tls_port), "--tls-auth-clients", "no"]
        self._tls += ["--tls-cert-file", self.certificate, "--tls-key-file", folder / f"{name}.key"]

    def command(self):
        return [*super().command(), *self._tls]


def send(url):
    with celery_app(url) as app:
        app.send_task(TASK, ([1], False), queue=queue_for(False))


def test_a_task_goes_over_tls_to_a_trusted_server(tmp_path, monkeypatch):
    with TlsRedis(tmp_path, HOST) as server:
        monkeypatch.setenv("SSL_CERT_FILE", str(server.certificate))
        send(server.tls_url)
        assert connect(server.tls_url).llen(queue_for(False)) == 1


@pytest.mark.parametrize(("name", "trusted"), [(HOST, False), ("127.0.0.2", True)])
def test_an_unknown_certificate_or_another_hosts_is_refused(tmp_path, monkeypatch, name, trusted):
    with TlsRedis(tmp_path, name) as server:
        if trusted:
            monkeypatch.setenv("SSL_CERT_FILE", str(server.certificate))
        with pytest.raises(OperationalError, match="CERTIFICATE_VERIFY_FAILED"):
            send(server.tls_url)


def test_another_programs_broker_in_the_environment_is_ignored(redis_server, monkeypatch):
    monkeypatch.setenv("CELERY_BROKER_URL", f"{redis_server.url[:-1]}1")
    send(redis_server.url)
    assert redis_server.client.llen(queue_for(False)) == 1

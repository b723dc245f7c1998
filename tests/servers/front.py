"""A proxy that stands where a secured or overloaded search server would."""

import ssl
import subprocess
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread

import httpx

from tests.servers.process import HOST
from tests.servers.stack import program


@dataclass(frozen=True)
class Passing:
    """A request on its way to the server."""

    method: str
    path: str
    headers: dict[str, str]
    body: bytes


type Gate = Callable[[Passing], tuple[int, bytes] | None]
"""It answers a request itself with a status and a body, or lets it through with None."""


def self_signed(folder: Path, address: str = HOST) -> Path:
    """A certificate, beside its key."""
    certificate = folder / f"{address}.pem"
    key = ["-newkey", "rsa:2048", "-nodes", "-keyout", str(certificate.with_suffix(".key"))]
    subject = ["-subj", "/CN=test", "-addext", f"subjectAltName=IP:{address}"]
    request = [program("openssl"), "req", "-x509", *key, *subject, "-out", str(certificate)]
    subprocess.run(request, check=True, capture_output=True)
    return certificate


@contextmanager
def front(upstream: str, gate: Gate, certificate: Path | None = None) -> Iterator[str]:
    """Its address."""

    class Handler(BaseHTTPRequestHandler):
        def relay(self) -> None:
            body = self.rfile.read(int(self.headers.get("content-length", 0)))
            headers = {name.lower(): value for name, value in self.headers.items()}
            answer = gate(Passing(self.command, self.path, headers, body))
            if answer is None:
                response = client.request(self.command, self.path, content=body, headers=headers)
                answer = response.status_code, response.content
            self.send_response(answer[0])
            self.send_header("content-length", str(len(answer[1])))
            self.end_headers()
            self.wfile.write(answer[1])

        do_GET = do_POST = do_PUT = do_DELETE = relay

    with (
        httpx.Client(base_url=upstream, timeout=120) as client,
        ThreadingHTTPServer((HOST, 0), Handler) as proxy,
    ):
        if certificate:
            context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
            context.load_cert_chain(certificate, certificate.with_suffix(".key"))
            proxy.socket = context.wrap_socket(proxy.socket, server_side=True)
        Thread(target=proxy.serve_forever, args=(0.02,), daemon=True).start()
        try:
            yield f"{'https' if certificate else 'http'}://{HOST}:{proxy.server_port}"
        finally:
            proxy.shutdown()

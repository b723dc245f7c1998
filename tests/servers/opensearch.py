"""A single OpenSearch node."""

import os
import shutil
import subprocess
import tempfile
from collections.abc import Mapping, Sequence
from pathlib import Path

import httpx

from tests.servers.process import HOST, Server, free_port
from tests.servers.stack import installed

# A short run is over before the optimising compiler has paid for itself.
QUICK_START = "-Xms512m -Xmx512m -XX:TieredStopAtLevel=1 -XX:-AlwaysPreTouch"


class OpenSearch(Server):
    """It refuses to run as root and then runs as nobody, so it makes a folder that nobody can reach."""

    def __init__(self, java_options: str = QUICK_START) -> None:
        self._prefix = installed("opensearch")
        self._home = self._prefix / "libexec/opensearch"
        self._java_options = java_options
        super().__init__(Path(tempfile.mkdtemp(prefix="dejawiki-opensearch-")))
        config = shutil.copytree(self._home / "config", self.folder / "config")
        for name in ("data", "logs", "tmp"):
            (self.folder / name).mkdir()
        options = config / "jvm.options"
        options.write_text(options.read_text().replace("logs/", f"{self.folder}/logs/"))
        (config / "opensearch.yml").write_text(
            "discovery.type: single-node\n"
            f"network.host: {HOST}\n"
            f"http.port: {self.port}\n"
            f"transport.port: {free_port()}\n"
            f"path.data: {self.folder}/data\n"
            f"path.logs: {self.folder}/logs\n"
            "cluster.routing.allocation.disk.threshold_enabled: false\n"
        )
        self._as_user: list[str] = []
        if os.geteuid() == 0:
            subprocess.run(["chown", "-R", "nobody:nogroup", self.folder], check=True)
            self._as_user = ["setpriv", "--reuid=nobody", "--regid=nogroup", "--clear-groups"]

    def command(self) -> Sequence[str | Path]:
        return [*self._as_user, self._home / "bin/opensearch"]

    def environment(self) -> Mapping[str, str]:
        return {
            "PATH": os.defpath,
            "OPENSEARCH_JAVA_HOME": str(self._prefix / "lib/jvm"),
            "OPENSEARCH_PATH_CONF": str(self.folder / "config"),
            "OPENSEARCH_TMPDIR": str(self.folder / "tmp"),
            "OPENSEARCH_JAVA_OPTS": self._java_options,
        }

    def ready(self) -> bool:
        health = f"{self.url}/_cluster/health?wait_for_status=yellow&timeout=1s"
        return super().ready() and httpx.get(health, timeout=60).is_success

    def __exit__(self, *failure: object) -> None:
        super().__exit__(*failure)
        shutil.rmtree(self.folder)

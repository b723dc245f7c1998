"""The Celery application and its one task."""

import logging
import os
import socket
import ssl
from collections.abc import Callable, Sequence

from celery import Celery, signals

from dejawiki_workers.logs import fields

log = logging.getLogger(__name__)

TASK = "dejawiki.run_job"
QUEUES = {"edits": "dejawiki-edits", "backfill": "dejawiki-backfill"}
"""A worker that serves both empties the first before it takes from the second."""

# Below the visibility timeout of an hour, after which Redis would hand a running task out again.
_TIME_LIMIT = 600
_VERIFIED = {"ssl_cert_reqs": ssl.CERT_REQUIRED, "ssl_check_hostname": True}
_SOCKET = {"socket_timeout": 10, "socket_connect_timeout": 5}


def queue_for(bulk: bool) -> str:
    return QUEUES["backfill" if bulk else "edits"]


def celery_app(redis_url: str) -> Celery:
    """Tasks are never retried: their rows stay pending in the wiki, and the sweep sends them again."""
    app = Celery("dejawiki", set_as_current=False)
    app.conf.update(
        # Another program's CELERY_BROKER_URL would override `broker_url`, but not these.
        broker_read_url=redis_url,
        broker_write_url=redis_url,
        # Left to itself, Celery accepts any certificate.
        broker_use_ssl=_VERIFIED if redis_url.startswith("rediss:") else False,
        task_ignore_result=True,
        task_acks_late=True,
        task_time_limit=_TIME_LIMIT,
        task_publish_retry_policy={"max_retries": 1},
        worker_prefetch_multiplier=1,
        worker_redirect_stdouts=False,
        worker_cancel_long_running_tasks_on_connection_loss=False,
        broker_connection_retry_on_startup=True,
        broker_connection_max_retries=None,
        broker_transport_options={"queue_order_strategy": "priority", "max_retries": 1, **_SOCKET},
    )
    return app


def run_worker(
    app: Celery, job: Callable[[Sequence[int]], list[int]], queues: Sequence[str], concurrency: int
) -> int:
    """Work until SIGTERM, which lets the running jobs finish, and give the exit status."""

    def task(page_ids: list[int], bulk: bool) -> None:
        try:
            if again := job(page_ids):
                app.send_task(TASK, (again, bulk), queue=queue_for(bulk))
        except Exception:
            # Celery would log the error's message, which may quote a page.
            log.exception("job failed", extra=fields(page_ids=page_ids))

    app.task(task, name=TASK, shared=False)
    # With a receiver for this signal, Celery leaves the logging as it is.
    signals.setup_logging.connect(lambda **_: None, weak=False)
    signals.worker_ready.connect(
        lambda **_: log.info("worker ready", extra=fields(queues=queues)), weak=False
    )
    worker = app.Worker(
        hostname=f"dejawiki-{os.getpid()}@{socket.gethostname()}",
        queues=list(queues),
        concurrency=concurrency,
        quiet=True,
        without_gossip=True,
        without_mingle=True,
        without_heartbeat=True,
    )
    worker.start()
    return int(worker.exitcode or 0)

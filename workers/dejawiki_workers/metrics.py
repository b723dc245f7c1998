"""What following a wiki adds to the service's Prometheus metrics."""

from prometheus_client import Counter, Gauge, Histogram

PENDING = Gauge("dejawiki_pending_changes", "Changes that wait for a worker.")
LAG = Gauge("dejawiki_lag_seconds", "The age of the oldest change that waits.")
SET_ASIDE = Gauge("dejawiki_set_aside_pages", "Pages that kept failing, and wait for an admin's retry.")
LAST_SUCCESS = Gauge("dejawiki_last_success_timestamp_seconds", "When a part last did its work.", ["part"])
FAILURES = Counter("dejawiki_part_failures", "Rounds of the sweep, relay or sync that failed.", ["part"])
DELIVERED = Counter("dejawiki_delivered_pages", "Pages handed to the job.", ["by"])
PAGES = Counter("dejawiki_job_pages", "Pages that jobs in this process have handled.", ["outcome"])
JOB_SECONDS = Histogram("dejawiki_job_seconds", "How long jobs in this process took.")

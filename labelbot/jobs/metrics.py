"""Prometheus metrics for the whole deployment.

Each process adds what it has counted to totals in the database, with every heartbeat. So any web
process reports the same figures, and they include workers that have no port and those that died.
"""

import threading
from collections import Counter
from collections.abc import Iterator

from prometheus_client import Metric
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, HistogramMetricFamily

from labelbot.jobs.backlog import STATES, Backlog
from labelbot.jobs.tickets import QueueName
from labelbot.store.queue import Samples
from labelbot.store.store import Store

DELIVERIES = "labelbot_deliveries"
JOBS = "labelbot_jobs"
TIME_TO_CHECK = "labelbot_time_to_check_seconds"
RATE_LIMIT = "labelbot_rate_limit_remaining"
_BUCKETS = ("0.1", "0.3", "1.0", "3.0", "10.0", "30.0", "100.0", "300.0", "1000.0", "+Inf")
_LABELLED = (
    (CounterMetricFamily, DELIVERIES, "Webhook deliveries.", ["outcome"]),
    (CounterMetricFamily, JOBS, "Turns that jobs took.", ["kind", "outcome"]),
    (GaugeMetricFamily, RATE_LIMIT, "Quota left, as last seen.", ["installation", "resource"]),
)


class Metrics:
    def __init__(self, store: Store, backlog: Backlog) -> None:
        self._store = store
        self._backlog = backlog
        self._lock = threading.Lock()
        self._increases: Counter[tuple[str, str]] = Counter()
        self._readings: dict[tuple[str, str], float] = {}

    def count(self, name: str, *labels: str, by: int = 1) -> None:
        with self._lock:
            self._increases[name, " ".join(labels)] += by

    def time_to_check(self, seconds: float) -> None:
        bucket = next(bound for bound in _BUCKETS if seconds <= float(bound))
        self.count(TIME_TO_CHECK, bucket)
        self.count(TIME_TO_CHECK, "milliseconds", by=max(0, round(seconds * 1000)))

    def rate_limit(self, installation_id: int, resource: str, remaining: int) -> None:
        with self._lock:
            self._readings[RATE_LIMIT, f"{installation_id} {resource}"] = remaining

    def flush(self) -> None:
        """What cannot be saved now is kept for the next time."""
        with self._lock:
            increases, self._increases = self._increases, Counter()
            readings, self._readings = self._readings, {}
        try:
            if increases or readings:
                self._store.totals.save(increases, readings)
        except Exception:
            with self._lock:
                self._increases += increases
                self._readings = readings | self._readings
            raise

    def collect(self) -> Iterator[Metric]:
        self.flush()
        totals = self._store.totals.read()
        installed = {str(ref.installation_id) for ref in self._store.repositories.all()}
        for family, name, meaning, label_names in _LABELLED:
            metric = family(name, meaning, labels=label_names)
            for (owner, label), value in sorted(totals.items()):
                labels = label.split()
                if owner == name and (name != RATE_LIMIT or labels[0] in installed):
                    metric.add_metric(labels, value)
            yield metric
        yield _histogram(totals)
        yield from self._queue()
        alive = len(self._store.workers.alive())
        yield GaugeMetricFamily("labelbot_workers", "Processes that are taking jobs.", alive)

    def _queue(self) -> Iterator[Metric]:
        found = {(each.queue, each.state): each for each in self._backlog.depths()}
        depth = GaugeMetricFamily("labelbot_queue_depth", "Jobs held.", labels=["queue", "state"])
        age = GaugeMetricFamily(
            "labelbot_queue_age_seconds", "The wait of the oldest ready job.", labels=["queue"]
        )
        for queue in QueueName:
            for state in STATES:
                held = found.get((queue, state))
                depth.add_metric([queue, state], held.count if held else 0)
            ready = found.get((queue, "ready"))
            age.add_metric([queue], ready.waited if ready else 0)
        yield from (depth, age)


def _histogram(totals: Samples) -> Metric:
    buckets, so_far = [], 0.0
    for bound in _BUCKETS:
        so_far += totals.get((TIME_TO_CHECK, bound), 0)
        buckets.append((bound, so_far))
    total = totals.get((TIME_TO_CHECK, "milliseconds"), 0) / 1000
    meaning = "From a delivery's arrival to the end of the job that settles its check."
    return HistogramMetricFamily(TIME_TO_CHECK, meaning, buckets=buckets, sum_value=total)

"""What /metrics tells Prometheus."""

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector


class Metrics:
    def __init__(self) -> None:
        registry = CollectorRegistry()
        ProcessCollector(registry=registry)
        self.registry = registry
        self.requests = Counter(
            "mwe_lemma_requests", "Requests", ["path", "status"], registry=registry
        )
        self.seconds = Histogram(
            "mwe_lemma_request_seconds", "Time to answer", ["path"], registry=registry
        )
        self.waiting = Gauge(
            "mwe_lemma_waiting_requests", "Requests not yet answered", registry=registry
        )
        self.batches = Histogram(
            "mwe_lemma_batch_requests",
            "Requests in a call",
            buckets=[1, 2, 4, 8, 16, 32, 64],
            registry=registry,
        )

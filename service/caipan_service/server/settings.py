"""A server's settings, already checked. Each is a flag of `caipan serve`, with the default given here."""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class Tls:
    """The contents of the PEM files."""

    certificate: bytes
    key: bytes = field(repr=False)
    client_ca: bytes | None = None


@dataclass(frozen=True)
class Settings:
    host: str = "127.0.0.1"
    port: int = 50051
    http_port: int | None = None
    http_origins: tuple[str, ...] = ()
    workers: int = 1
    threads: int = 2
    max_pending: int = 256
    max_connection_age: float = 300
    drain_seconds: float = 0
    grace_seconds: float = 10
    tls: Tls | None = None
    health_port: int | None = None
    backend_keys: tuple[str, ...] = field(default=(), repr=False)
    client_keys: tuple[str, ...] = field(default=(), repr=False)
    state_keys: tuple[bytes, ...] = field(default=(), repr=False)
    insecure: bool = False
    accept_unsealed: bool = False
    client_bots: bool = False
    metrics_port: int | None = None
    metrics_host: str | None = None
    log_level: str = "info"
    otlp_endpoint: str | None = None

    @property
    def authenticates(self) -> bool:
        return bool(self.backend_keys or self.client_keys or (self.tls and self.tls.client_ca))


@dataclass(frozen=True)
class Assignment:
    """What the supervisor tells a worker."""

    settings: Settings
    number: int
    addresses: tuple[str, ...]
    health_addresses: tuple[str, ...]
    http_addresses: tuple[str, ...]
    counters_file: int | None
    """An inherited descriptor of the file that the worker counts in."""


class BadSetting(Exception):
    """A setting that cannot be used. The problem never quotes a value that could be a secret."""

    def __init__(self, name: str, problem: str) -> None:
        super().__init__(f"{flag(name)} ({variable(name)}) {problem}")


def flag(name: str) -> str:
    return "--" + name.replace("_", "-")


def variable(name: str) -> str:
    return "CAIPAN_" + name.upper()

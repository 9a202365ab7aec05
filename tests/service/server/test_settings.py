import base64
import re
import socket
import sys
from pathlib import Path

import pytest

from caipan_cli.commands import serve
from caipan_service.server import supervisor
from caipan_service.server.settings import Settings
from caipan_service.tokens.default_key import default_key
from tests.service.server.support import caipan

API_KEY = "a-secret-of-enough-length"
STATE_KEY = bytes(range(192, 256))
STATE_TEXT = base64.b64encode(STATE_KEY).decode()


@pytest.fixture
def read(monkeypatch):
    """The settings and the warnings that `caipan serve` would start with."""
    seen = []
    monkeypatch.setattr(
        supervisor, "serve", lambda settings, notes: seen.append((settings, list(notes))) or 0
    )

    def run(*flags, **variables):
        result = caipan("serve", *flags, **variables)
        assert result.exit_code == 0, result.output
        return seen.pop()

    return run


def test_defaults(read):
    settings, warnings = read()
    assert (settings, warnings) == (Settings(state_keys=(default_key(),)), [])
    assert (settings.host, settings.port, settings.workers) == ("127.0.0.1", 50051, 1)


@pytest.mark.parametrize(
    ("keys", "commands"),
    [
        ({}, ["caipan keygen --api >", "caipan keygen >"]),
        ({"state_keys": STATE_TEXT}, ["caipan keygen --api >"]),
        ({"backend_keys": API_KEY}, ["caipan keygen >"]),
        ({"backend_keys": API_KEY, "client_keys": API_KEY + "2"}, ["caipan keygen >"]),
    ],
)
def test_an_open_address_needs_keys(read, keys, commands):
    result = caipan("serve", host="0.0.0.0", **keys)
    assert result.exit_code == 2 and re.findall(r"caipan keygen.*?>", result.output) == commands


@pytest.mark.parametrize(
    ("variables", "state_keys"),
    [
        ({"host": "0.0.0.0", "backend_keys": API_KEY, "state_keys": STATE_TEXT}, (STATE_KEY,)),
        ({"host": "0.0.0.0", "client_keys": API_KEY}, ()),
        ({"host": "0.0.0.0", "insecure": "true"}, ()),
        ({"insecure": "1", "state_keys": STATE_TEXT}, (STATE_KEY,)),
        ({"insecure": "1"}, ()),
    ],
)
def test_what_starts_without_making_a_key(read, tmp_path, variables, state_keys):
    assert read(**variables, XDG_STATE_HOME=tmp_path)[0].state_keys == state_keys
    assert not list(tmp_path.iterdir())


def test_a_default_key_that_cannot_be_made_or_read(read, tmp_path):
    # The image names this folder, so that it never makes a key.
    unwritable = caipan("serve", XDG_STATE_HOME="/dev/null", insecure="false")
    assert unwritable.exit_code == 2 and "no state key can be kept in /dev/null/caipan" in unwritable.output
    (tmp_path / "caipan").mkdir()
    (tmp_path / "caipan" / "state.key").write_text("a secret, but no key")
    damaged = caipan("serve", XDG_STATE_HOME=tmp_path)
    assert damaged.exit_code == 2 and "state.key holds no state key" in damaged.output
    assert "caipan keygen" in unwritable.output and "a secret" not in damaged.output


def test_a_flag_wins_over_its_variable(read):
    settings, _ = read("--port", 7, port=8, max_pending=9, drain_seconds=1.5, log_level="DEBUG", threads="")
    assert settings == Settings(
        port=7, max_pending=9, drain_seconds=1.5, log_level="debug", state_keys=(default_key(),)
    )


def test_every_flag_has_a_variable_and_is_documented():
    page = (Path(__file__).parents[3] / "docs" / "operations.md").read_text()
    for parameter in serve.command.params:
        (flag,) = parameter.opts
        assert parameter.envvar == "CAIPAN" + flag[1:].upper().replace("-", "_")
        assert f"`{flag}`" in page


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("port", "http"),
        ("port", 65536),
        ("workers", 0),
        ("threads", -1),
        ("max_pending", 0),
        ("max_connection_age", "5m"),
        ("max_connection_age", "inf"),
        ("drain_seconds", "nan"),
        ("grace_seconds", -1),
        ("health_port", 50051),
        ("metrics_port", 50051),
        ("metrics_host", "127.0.0.1"),
        ("http_port", 50051),
        ("http_origins", "https://game.example"),
        ("log_level", "loud"),
        ("otlp_endpoint", "localhost:4317"),
        ("otlp_endpoint", "http://localhost:port"),
        ("otlp_endpoint", "http://localhost:4318/v1/traces"),
        ("host", "a..b"),
        ("backend_keys", ""),
        ("state_keys_file", ""),
        ("state_keys", " , "),
    ],
)
def test_a_bad_setting_is_named(name, value):
    result = caipan("serve", **{name: value})
    assert result.exit_code == 2 and f"CAIPAN_{name.upper()}" in result.output


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (["--state-keys", f"{STATE_TEXT},{API_KEY}"], "(CAIPAN_STATE_KEYS) has a bad key in position 2"),
        (["--state-keys", STATE_TEXT[4:]], "a state key is 64 bytes in base64"),
        (["--state-keys", "密" + STATE_TEXT], "a state key is 64 bytes in base64"),
        (["--backend-keys", "secret"], "under 16 characters in position 1"),
        (["--client-keys", f"{API_KEY} {API_KEY}"], "no spaces"),
        (["--backend-keys", API_KEY, "--client-keys", API_KEY], "also a backend key"),
        (["--backend-keys", API_KEY, API_KEY], "Separate keys with commas"),
        (["--backend-keys-file", API_KEY], "(CAIPAN_BACKEND_KEYS_FILE) names a file that cannot be read"),
        (["--backend-keys-file", "/dev/null"], "holds no key"),
        (["--state-keys", STATE_TEXT, "--state-keys-file", "/dev/null"], "cannot go together"),
    ],
)
def test_a_bad_key_is_never_quoted(flags, message):
    result = caipan("serve", *flags)
    assert result.exit_code == 2 and message in result.output
    assert "secret" not in result.output and STATE_TEXT[4:20] not in result.output


@pytest.mark.filterwarnings("error")
def test_key_files(read, tmp_path):
    file = tmp_path / "keys"
    url_safe = base64.urlsafe_b64encode(STATE_KEY[::-1]).decode().rstrip("=")
    file.write_text(f"\ufeff# this year's\r\n{STATE_TEXT}\r\n\r\n  {url_safe}\r\n")
    settings, _ = read(state_keys_file=file, backend_keys=f"{API_KEY}, {API_KEY}2,")
    assert settings.state_keys == (STATE_KEY, STATE_KEY[::-1])
    assert settings.backend_keys == (API_KEY, API_KEY + "2")
    assert API_KEY not in repr(settings)

    file.write_text(f"{STATE_TEXT}\n\nnot a key\n")
    assert "(CAIPAN_STATE_KEYS_FILE) has a bad key on line 3" in caipan("serve", state_keys_file=file).output


@pytest.mark.parametrize("name", ["state_keys_file", "backend_keys_file", "client_keys_file"])
@pytest.mark.parametrize("encoding", ["UTF-16", "UTF-16-LE", "UTF-16-BE", "UTF-32"])
def test_a_wide_encoding_is_named(tmp_path, name, encoding):
    (tmp_path / "keys").write_text(STATE_TEXT, encoding)
    result = caipan("serve", port=0, **{name: tmp_path / "keys"})
    assert result.exit_code == 2 and f"a file in {encoding[:6]}; save it as UTF-8" in result.output


@pytest.mark.parametrize(
    ("variables", "endpoint", "warning"),
    [
        ({"ENDPOINT": "http://a.test:1"}, "http://a.test:1", None),
        ({"ENDPOINT": "http://a.test:1", "TRACES_ENDPOINT": "b.test:2"}, "b.test:2", None),
        ({"ENDPOINT": "http://a.test:1", "PROTOCOL": "http/protobuf"}, None, "another protocol"),
        ({"ENDPOINT": "http://a.test:1/v1/traces"}, None, "must be a URL"),
        ({"ENDPOINT": "http://a.test:1", "COMPRESSION": "zip"}, "http://a.test:1", "COMPRESSION is not"),
        ({"ENDPOINT": "http://a.test:1", "TIMEOUT": "5s"}, "http://a.test:1", "TIMEOUT is not"),
        ({"COMPRESSION": "zip"}, None, None),
    ],
)
def test_opentelemetrys_own_variables(read, variables, endpoint, warning):
    env = {f"OTEL_EXPORTER_OTLP_{name}": value for name, value in variables.items()}
    settings, warnings = read(**env)
    assert settings.otlp_endpoint == endpoint
    assert [warning in line for line in warnings] == [True] * bool(warning)
    assert read("--otlp-endpoint", "http://c.test:3", **env)[0].otlp_endpoint == "http://c.test:3"
    assert read(**env, OTEL_TRACES_EXPORTER="none") == read()


def test_keygen_makes_new_keys_that_the_server_takes(read):
    state = ",".join(caipan("keygen").output for _ in range(2))
    api = ",".join(caipan("keygen", "--api").output for _ in range(2))
    settings, _ = read(state_keys=state, client_keys=api)
    assert len(set(settings.state_keys)) == len(set(settings.client_keys)) == 2


def test_an_unknown_variable_is_warned_of(read):
    _, (warning,) = read(backend_key=API_KEY)
    assert "CAIPAN_BACKEND_KEY is not a setting" in warning and "Did you mean CAIPAN_BACKEND_KEYS?" in warning
    assert API_KEY not in warning


def test_kubernetes_service_links_are_ignored(read):
    link = "tcp://127.0.0.9:443"
    settings, (warning,) = read(
        port=link,
        metrics_port=link,
        service_host="127.0.0.9",
        service_port_grpc=443,
        port_443_tcp_proto="tcp",
    )
    assert settings == read()[0]
    assert "CAIPAN_PORT," in warning and "enableServiceLinks: false" in warning


def test_traces_need_the_extra(monkeypatch):
    monkeypatch.setitem(sys.modules, "opentelemetry.sdk", None)
    result = caipan("serve", otlp_endpoint="http://127.0.0.1:4317")
    assert result.exit_code == 2 and "`otel` extra" in result.output


@pytest.mark.parametrize("name", ["port", "health_port", "metrics_port"])
def test_a_busy_port_is_an_error(name):
    # With SO_REUSEPORT, as any gRPC server has by default.
    with socket.create_server(("127.0.0.1", 0), reuse_port=True) as other:
        result = caipan("serve", **{"port": 0, name: other.getsockname()[1]})
    assert result.exit_code == 2
    assert f"CAIPAN_{name.upper()}" in result.output and "already in use" in result.output

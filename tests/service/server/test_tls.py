from types import SimpleNamespace

import grpc
import pytest
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import ec, ed448, ed25519, rsa

from caipan_cli.flags.tls import read_tls
from caipan_service.server.app import App
from caipan_service.server.counters import Counters
from caipan_service.server.settings import BadSetting, Settings
from tests.service.server.certificates import issue, pem
from tests.service.server.support import (
    OWN_CONNECTION,
    SERVING,
    caipan,
    call,
    connect,
    events,
    failure,
    health,
    serving,
    side_address,
)

NAME = "referee.example"


@pytest.fixture
def authority(tmp_path):
    return issue(tmp_path, "authority")


@pytest.fixture
def own(tmp_path, authority):
    return issue(tmp_path, NAME, authority)


def secure(server, authority, identity=None):
    pair = (identity.key.read_bytes(), identity.cert.read_bytes()) if identity else ()
    credentials = grpc.ssl_channel_credentials(authority.cert.read_bytes(), *pair)
    options = [*OWN_CONNECTION, ("grpc.ssl_target_name_override", NAME)]
    return grpc.secure_channel(server.address, credentials, options)


def test_tls(tmp_path, authority, own):
    with serving("--tls-cert", own.cert, "--tls-key", own.key) as server:
        assert call(secure(server, authority), "Deal").turn.state
        assert failure(call, connect(server.address), "Deal") == ("UNAVAILABLE", None)
        assert events(server, "serving", tls="on")

        checked = caipan("health", "--timeout", 60, port=server.port, tls_cert=own.cert, tls_key=own.key)
        assert (checked.exit_code, checked.output) == (0, "SERVING\n")
        assert caipan("health", port=server.port).exit_code == 1
        stranger = issue(tmp_path, "stranger")
        assert caipan("health", port=server.port, tls_cert=stranger.cert).exit_code == 1


def test_mutual_tls_with_a_plaintext_health_port(tmp_path, authority, own):
    flags = ("--tls-cert", own.cert, "--tls-key", own.key, "--tls-client-ca", authority.cert)
    with serving(*flags, "--health-port", 0) as server:
        assert call(secure(server, authority, issue(tmp_path, "backend", authority)), "Deal").turn.state
        outsider = issue(tmp_path, "outsider", issue(tmp_path, "other-authority"))
        for identity in (None, outsider):
            assert failure(call, secure(server, authority, identity), "Deal") == ("UNAVAILABLE", None)
        assert events(server, "serving", tls="mutual")

        address = side_address(server, "health")
        assert health(connect(address)) == SERVING
        assert failure(call, connect(address), "Deal") == ("UNIMPLEMENTED", None)
        variables = {"port": server.port, "tls_cert": own.cert}
        assert (
            caipan("health", "--timeout", 60, **variables, health_port=address.split(":")[1]).exit_code == 0
        )
        assert caipan("health", "--timeout", 60, **variables, tls_key=own.key).exit_code == 0
        refused = caipan("health", **variables)
        assert refused.exit_code == 1 and "--health-port" in refused.output


@pytest.mark.parametrize(
    ("made", "message"),
    [
        ({"key": ed25519.Ed25519PrivateKey.generate()}, "has a key of type Ed25519"),
        ({"key": ed448.Ed448PrivateKey.generate()}, "has a key of type Ed448"),
        ({"key": ec.generate_private_key(ec.SECP521R1())}, "has a key of type P-521"),
        ({"key": ec.generate_private_key(ec.SECP256K1())}, "has a key of type secp256k1"),
        ({"days": (-2, -1)}, "expired on"),
        ({"days": (1, 2)}, "is not valid until"),
    ],
)
def test_a_certificate_that_nobody_could_connect_to_is_refused(tmp_path, authority, made, message):
    bad = issue(tmp_path, NAME, authority, **made)
    result = caipan("serve", port=0, tls_cert=bad.cert, tls_key=bad.key)
    assert result.exit_code == 2 and f"(CAIPAN_TLS_CERT) {message}" in result.output


@pytest.mark.parametrize(
    "key", [ec.generate_private_key(ec.SECP384R1()), rsa.generate_private_key(65537, 2048)]
)
def test_the_other_accepted_keys_work(tmp_path, authority, key):
    good = issue(tmp_path, NAME, authority, key)
    server = App(Settings(tls=read_tls(good.cert, good.key, None)), Counters())
    address = SimpleNamespace(address=f"127.0.0.1:{server.start(['127.0.0.1:0'])}")
    try:
        assert health(secure(address, authority)) == SERVING
    finally:
        server.stop(0)


def test_one_client_authority_must_be_in_date(tmp_path, authority, own):
    bundle = issue(tmp_path, "old", days=(-2, -1)).cert
    with pytest.raises(BadSetting, match=r"TLS_CLIENT_CA\) expired on"):
        read_tls(own.cert, own.key, bundle)
    bundle.write_bytes(bundle.read_bytes() + authority.cert.read_bytes())
    assert read_tls(own.cert, own.key, bundle).client_ca == bundle.read_bytes()


def test_bad_files_are_named(tmp_path, authority, own):
    locked = tmp_path / "locked.key"
    key = serialization.load_pem_private_key(own.key.read_bytes(), None)
    locked.write_bytes(pem(key, serialization.BestAvailableEncryption(b"passphrase")))
    good = {"tls_cert": own.cert, "tls_key": own.key}
    for variables, message in [
        ({"tls_cert": own.cert}, "(CAIPAN_TLS_CERT) needs --tls-key"),
        ({"tls_key": own.key}, "(CAIPAN_TLS_KEY) needs --tls-cert"),
        ({"tls_client_ca": authority.cert}, "(CAIPAN_TLS_CLIENT_CA) needs --tls-cert"),
        (good | {"tls_cert": own.key}, "(CAIPAN_TLS_CERT) is not a certificate"),
        (good | {"tls_key": own.cert}, "(CAIPAN_TLS_KEY) is not a private key"),
        (good | {"tls_key": authority.key}, "(CAIPAN_TLS_KEY) is not the key of"),
        (good | {"tls_key": locked}, "(CAIPAN_TLS_KEY) is encrypted"),
        (good | {"tls_key": own.key.read_text()}, "(CAIPAN_TLS_KEY) names a file that cannot be read"),
        (good | {"tls_client_ca": own.key}, "(CAIPAN_TLS_CLIENT_CA) is not a certificate"),
        (good | {"tls_client_ca": ""}, "CAIPAN_TLS_CLIENT_CA is set but empty"),
    ]:
        result = caipan("serve", **variables)
        assert result.exit_code == 2 and message in result.output
        assert "PRIVATE KEY" not in result.output

"""Reading and checking the TLS files, so that a bad one is named at start."""

from datetime import UTC, datetime, timedelta
from typing import TYPE_CHECKING, Final

from caipan_cli.flags.files import read_text_file
from caipan_service.server.settings import BadSetting, Tls

if TYPE_CHECKING:
    from cryptography import x509

_CLOCK_SKEW: Final = timedelta(minutes=5)
"""A certificate that was issued a moment ago may be dated by a clock that is ahead."""


def read_tls(certificate: str | None, key: str | None, client_ca: str | None) -> Tls | None:
    if certificate is None and key is None:
        if client_ca is not None:
            raise BadSetting("tls_client_ca", "needs --tls-cert and --tls-key")
        return None
    if certificate is None:
        raise BadSetting("tls_key", "needs --tls-cert")
    if key is None:
        raise BadSetting("tls_cert", "needs --tls-key")
    tls = Tls(
        read_text_file("tls_cert", certificate),
        read_text_file("tls_key", key),
        None if client_ca is None else read_text_file("tls_client_ca", client_ca),
    )
    _check(tls)
    return tls


def _check(tls: Tls) -> None:
    from cryptography.hazmat.primitives.serialization import load_pem_private_key

    leaf = _certificates("tls_cert", tls.certificate)[0]
    public_key = leaf.public_key()
    try:
        private_key = load_pem_private_key(tls.key, password=None)
    except TypeError:
        raise BadSetting("tls_key", "is encrypted; give it without a passphrase") from None
    except ValueError:
        raise BadSetting("tls_key", "is not a private key in PEM format") from None
    if private_key.public_key() != public_key:
        raise BadSetting("tls_key", "is not the key of the first certificate in --tls-cert")
    _check_key_type(public_key)
    if problem := _out_of_date(leaf):
        raise BadSetting("tls_cert", f"{problem}, so no client would accept it")
    if tls.client_ca is not None:
        # A bundle may keep an old authority beside its successor.
        problems = [_out_of_date(authority) for authority in _certificates("tls_client_ca", tls.client_ca)]
        if all(problems):
            raise BadSetting("tls_client_ca", f"{problems[0]}, so no client would be accepted")


def _check_key_type(key: object) -> None:
    """gRPC loads other keys too, and then fails every handshake."""
    from cryptography.hazmat.primitives.asymmetric import ec, rsa

    if isinstance(key, ec.EllipticCurvePublicKey):
        kind = {"secp256r1": "P-256", "secp384r1": "P-384", "secp521r1": "P-521"}.get(
            key.curve.name, key.curve.name
        )
    else:
        kind = "RSA" if isinstance(key, rsa.RSAPublicKey) else type(key).__name__.removesuffix("PublicKey")
    if kind not in ("RSA", "P-256", "P-384"):
        raise BadSetting(
            "tls_cert", f"has a key of type {kind}, which gRPC cannot use; use RSA, P-256 or P-384"
        )


def _out_of_date(certificate: "x509.Certificate") -> str:
    now = datetime.now(UTC)
    if now > certificate.not_valid_after_utc:
        return f"expired on {certificate.not_valid_after_utc:%Y-%m-%d at %H:%M} UTC"
    if now < certificate.not_valid_before_utc - _CLOCK_SKEW:
        return f"is not valid until {certificate.not_valid_before_utc:%Y-%m-%d at %H:%M} UTC"
    return ""


def _certificates(name: str, pem: bytes) -> "list[x509.Certificate]":
    from cryptography import x509

    try:
        return x509.load_pem_x509_certificates(pem)
    except ValueError:
        raise BadSetting(name, "is not a certificate in PEM format") from None


def server_name(certificate: bytes) -> str | None:
    """A name that the certificate is good for."""
    from cryptography import x509

    leaf = _certificates("tls_cert", certificate)[0]
    names: list[object] = []
    for extension in leaf.extensions:
        if isinstance(extension.value, x509.SubjectAlternativeName):
            names += extension.value.get_values_for_type(x509.DNSName)
            names += extension.value.get_values_for_type(x509.IPAddress)
    names += [part.value for part in leaf.subject.get_attributes_for_oid(x509.NameOID.COMMON_NAME)]
    return str(names[0]).replace("*", "any") if names else None

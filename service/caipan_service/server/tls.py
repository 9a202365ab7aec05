"""Reading and checking the TLS files, so that a bad one is named at start."""

from typing import TYPE_CHECKING

from caipan_service.server.settings import BadSetting, Tls, read_file

if TYPE_CHECKING:
    from cryptography import x509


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
        read_file("tls_cert", certificate),
        read_file("tls_key", key),
        None if client_ca is None else read_file("tls_client_ca", client_ca),
    )
    _check(tls)
    return tls


def _check(tls: Tls) -> None:
    from cryptography.hazmat.primitives.serialization import load_pem_private_key

    public_key = _first_certificate("tls_cert", tls.certificate).public_key()
    try:
        private_key = load_pem_private_key(tls.key, password=None)
    except TypeError:
        raise BadSetting("tls_key", "is encrypted; give it without a passphrase") from None
    except ValueError:
        raise BadSetting("tls_key", "is not a private key in PEM format") from None
    if private_key.public_key() != public_key:
        raise BadSetting("tls_key", "is not the key of the first certificate in --tls-cert")
    if tls.client_ca is not None:
        _first_certificate("tls_client_ca", tls.client_ca)


def _first_certificate(name: str, pem: bytes) -> "x509.Certificate":
    from cryptography import x509

    try:
        return x509.load_pem_x509_certificates(pem)[0]
    except ValueError:
        raise BadSetting(name, "is not a certificate in PEM format") from None


def server_name(certificate: bytes) -> str | None:
    """A name that the certificate is good for."""
    from cryptography import x509

    leaf = _first_certificate("tls_cert", certificate)
    names: list[object] = []
    for extension in leaf.extensions:
        if isinstance(extension.value, x509.SubjectAlternativeName):
            names += extension.value.get_values_for_type(x509.DNSName)
            names += extension.value.get_values_for_type(x509.IPAddress)
    names += [part.value for part in leaf.subject.get_attributes_for_oid(x509.NameOID.COMMON_NAME)]
    return str(names[0]).replace("*", "any") if names else None

"""Seeds for deals that players can check."""

import hashlib
import secrets

_SEED_BYTES = 32


def new_seed() -> bytes:
    """A secret seed for one hand, from the operating system."""
    return secrets.token_bytes(_SEED_BYTES)


def commitment(seed: bytes) -> bytes:
    """What a backend publishes before it collects the players' entropy. Every view carries the same bytes."""
    if len(seed) != _SEED_BYTES:
        raise ValueError(f"a seed is {_SEED_BYTES} bytes, not {len(seed)}")
    return hashlib.sha256(b"caipan/v1/commitment\0" + seed).digest()

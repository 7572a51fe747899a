"""Content hashes, which key everything that is cached or stored."""

import hashlib

import msgspec

_encode = msgspec.msgpack.Encoder(order="deterministic").encode


def digest(*parts: object) -> str:
    """Hash plain data and structs. Text that may hold lone surrogates goes through `to_bytes`."""
    return hashlib.sha256(_encode(parts)).hexdigest()[:32]

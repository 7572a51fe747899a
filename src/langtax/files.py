"""Write files safely: whole or not at all, and under names that stay in their folder."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO

from langtax.hashing import digest
from langtax.text import to_bytes


@contextmanager
def replacing(path: Path) -> Iterator[IO[bytes]]:
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.part")
    try:
        with draft.open("wb") as file:
            yield file
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def safe_name(name: str) -> str:
    """One part of a path or a URL. Names that differ, even only in case, stay different."""
    plain = re.sub(r"[^a-z0-9._-]+|\.\.+", "-", name.lower()).strip(".-")[:80]
    return name if name and plain == name else f"{plain}-{digest(to_bytes(name))[:8]}".lstrip("-")

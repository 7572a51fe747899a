"""Where langtax keeps things on this machine."""

import os
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from diskcache import Cache

PACKAGE = Path(__file__).resolve().parent
# A wheel carries corpus/ and languages/ inside the package; a checkout has them at its top.
DATA = PACKAGE / "data" if (PACKAGE / "data").is_dir() else PACKAGE.parent.parent


def cache_folder() -> Path:
    base = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
    folder = Path(os.environ.get("LANGTAX_CACHE") or base / "langtax").expanduser().resolve()
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    return folder


def content_cache(name: str) -> "Cache":
    """Bytes by content hash, shared between processes. The oldest go when it passes 1 GB."""
    return _open_cache(cache_folder() / name)


@cache
def _open_cache(folder: Path) -> "Cache":
    from diskcache import Cache

    return Cache(str(folder))

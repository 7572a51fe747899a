"""Compilers that come as one executable: named by a variable, or downloaded from a release."""

import hashlib
import os
import platform
import shutil
from pathlib import Path

from msgspec import Struct

from langtax import places
from langtax.corpus.languages import Release
from langtax.errors import UnavailableError
from langtax.hashing import digest
from langtax.toolchains.once import Notify, fill_once


class Binary(Struct, frozen=True):
    folder: Path  # holds the executable alone, so that the sandbox sees nothing beside it
    sha256: str
    origin: str


def obtain(release: Release, notify: Notify) -> Binary:
    if named := os.environ.get(release.variable):
        return _adopt(release, named, f"${release.variable}")
    try:
        return _download(release, notify)
    except UnavailableError as error:
        if shutil.which(release.program):
            return _adopt(release, release.program, "PATH")
        fix = f"set {release.variable}=/path/to/{release.program}"
        raise UnavailableError(f"{error}; {fix}") from error


def _adopt(release: Release, named: str, origin: str) -> Binary:
    path = shutil.which(os.path.expanduser(named))
    if path is None:
        raise UnavailableError(f"{named} is not an executable file; correct {release.variable}")
    data = Path(path).read_bytes()
    sha256 = hashlib.sha256(data).hexdigest()
    folder = places.cache_folder() / "releases" / digest(release.program, sha256)
    fill_once(folder, lambda: _write(folder / release.program, data))
    return Binary(folder, sha256, origin)


def _download(release: Release, notify: Notify) -> Binary:
    asset = release.assets.get(platform.machine())
    if not release.url or asset is None:
        raise UnavailableError(f"{release.program} has no release for {platform.machine()}")
    base = (os.environ.get(f"{release.variable}_RELEASE_URL") or release.url).rstrip("/")
    pinned = release.sha256.get(asset)
    folder = places.cache_folder() / "releases" / digest(release.url, asset, pinned)

    def fill() -> str:
        notify(f"Downloading {asset}")
        expected = pinned or _published_checksum(f"{base}/{release.checksums}", asset)
        data = _get(f"{base}/{asset}")
        if hashlib.sha256(data).hexdigest() != expected.lower():
            raise UnavailableError(f"the download of {asset} has the wrong checksum")
        return _write(folder / release.program, data)

    return Binary(folder, fill_once(folder, fill), "release")


def _published_checksum(url: str, asset: str) -> str:
    for line in _get(url).decode(errors="replace").splitlines():
        checksum, _, name = line.partition(" ")
        if name.strip(" *").removeprefix("./") == asset:
            return checksum
    raise UnavailableError(f"the release lists no checksum for {asset}")


def _get(url: str) -> bytes:
    from http.client import HTTPException
    from urllib.request import urlopen

    try:
        with urlopen(url, timeout=15) as response:
            return bytes(response.read())
    except (OSError, HTTPException, ValueError) as error:
        cause = getattr(error, "reason", error)
        raise UnavailableError(f"cannot download {url.rpartition('/')[2]} ({cause})") from error


def _write(path: Path, data: bytes) -> str:
    path.write_bytes(data)
    path.chmod(0o755)
    return hashlib.sha256(data).hexdigest()

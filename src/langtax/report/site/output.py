"""The site's folder, and the manifest that says which of its files are ours and current."""

import fcntl
import os
import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple, Self

import msgspec

from langtax import __version__, text
from langtax.files import replacing
from langtax.hashing import digest
from langtax.report import summary, wording

Facts = dict[str, object]

HERE = Path(__file__).parent
ASSETS = HERE / "assets"
MANIFEST = ".langtax-site.json"
_OWNABLE = re.compile(r"([\w-][\w.-]*/)*[\w-][\w.-]*\.(html|css|js|svg)")


class Page(NamedTuple):
    path: str
    template: str
    facts: Callable[[], Facts]  # all that the template may show, as plain data


class Draft(NamedTuple):
    path: str
    template: str
    facts: Facts
    fingerprint: str


class Output:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._design = _design()

    def __enter__(self) -> Self:
        self.folder.mkdir(parents=True, exist_ok=True)
        self._lock = os.open(self.folder, os.O_RDONLY)
        with suppress(OSError):  # some network file systems cannot lock a folder
            fcntl.flock(self._lock, fcntl.LOCK_EX)
        self._stamps = self._read()
        self._changed = False
        return self

    def __exit__(self, *_: object) -> None:
        try:
            self._save()
        finally:
            os.close(self._lock)

    def claim(self, paths: Iterable[str]) -> set[str]:
        """Own the paths before writing any, so that a killed build leaves no strays.

        Returns the paths that are ours and no longer wanted.
        """
        gone = set(self._stamps)
        for path in paths:
            gone.discard(path)
            if path not in self._stamps:
                self._stamps[path], self._changed = "", True
        self._save()
        return gone

    def draft(self, page: Page) -> Draft | None:
        """None if the file is as this page would make it."""
        facts = page.facts()
        try:
            packed = msgspec.msgpack.encode(facts)  # `digest` would ignore the order of rows
        except UnicodeEncodeError:
            packed = ascii(facts).encode()
        fingerprint = digest(self._design, page.template, packed)
        if self._stamps[page.path] == self._stamp(page.path, fingerprint):
            return None
        return Draft(page.path, page.template, facts, fingerprint)

    def written(self, path: str, fingerprint: str) -> None:
        self._stamps[path], self._changed = self._stamp(path, fingerprint) or "", True

    def remove(self, paths: Iterable[str]) -> None:
        top = self.folder.resolve()
        for path in paths:
            file = top / path
            if file.resolve() == file and file.is_file():  # never through a link
                file.unlink()
                with suppress(OSError):
                    for parent in Path(path).parents[:-1]:
                        (top / parent).rmdir()
            del self._stamps[path]
            self._changed = True

    def _stamp(self, path: str, fingerprint: str) -> str | None:
        """With the file's size and time, a page that was edited or half replaced is not current."""
        try:
            status = os.stat(f"{self.folder}/{path}")
        except OSError:
            return None
        return digest(fingerprint, status.st_size, status.st_mtime_ns)[:16]

    def _read(self) -> dict[str, str]:
        try:
            found = msgspec.json.decode((self.folder / MANIFEST).read_bytes(), type=dict[str, str])
        except (FileNotFoundError, ValueError):
            return {}
        return {path: stamp for path, stamp in found.items() if _OWNABLE.fullmatch(path)}

    def _save(self) -> None:
        if self._changed:
            with replacing(self.folder / MANIFEST) as file:
                file.write(msgspec.json.encode(self._stamps))
            self._changed = False


def _design() -> str:
    """A hash of the templates, and of the code that they call."""
    own = [path for path in HERE.rglob("*.*") if "__pycache__" not in path.parts]
    called = [Path(module.__file__ or "") for module in (text, summary, wording)]
    return digest(__version__, [path.read_bytes() for path in sorted(own) + called])

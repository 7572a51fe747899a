"""Each language's toolchain, resolved once."""

import threading
from collections import defaultdict

from langtax.corpus.languages import Language
from langtax.errors import UnavailableError
from langtax.toolchains.once import Notify
from langtax.toolchains.toolchain import Toolchain, resolve


class Toolchains:
    def __init__(self, notify: Notify) -> None:
        self._notify = notify
        self._found: dict[str, Toolchain | UnavailableError] = {}
        self._locks: defaultdict[str, threading.Lock] = defaultdict(threading.Lock)

    def get(self, language: Language) -> Toolchain:
        """Install on first use. Raises `UnavailableError`."""
        with self._locks[language.name]:
            if language.name not in self._found:
                try:
                    self._found[language.name] = resolve(language, self._notify)
                except UnavailableError as error:
                    self._found[language.name] = error
        found = self._found[language.name]
        if isinstance(found, UnavailableError):
            raise UnavailableError(*found.args)
        return found

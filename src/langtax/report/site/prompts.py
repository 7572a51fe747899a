"""What the models were asked, taken from the stored messages."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from os.path import commonprefix

from msgspec import Struct

from langtax.hashing import digest
from langtax.report.site.evidence import by_language
from langtax.results.records import Row
from langtax.results.store import Store
from langtax.text import to_bytes

_LONG = 4000


class System(Struct, frozen=True):
    """A long message has a page of its own, named by `key`; `text` is what follows its manual."""

    text: str
    key: str = ""
    characters: int = 0


class Addition(Struct, frozen=True):
    system: System
    remainder: str


class Prompt(Struct, frozen=True):
    common: str
    additions: dict[str, Addition]
    worded_otherwise: int  # attempts that opened with other messages


@lru_cache(64)
def abridge(system: str) -> System:
    if len(system) <= _LONG:
        return System(system)
    rest = system.rpartition("</manual>")[2].lstrip("\n")
    return System(rest if len(rest) <= _LONG else "", digest(to_bytes(system))[:16], len(system))


def long_messages(store: Store, rows: Iterable[Row]) -> dict[str, Row]:
    """An attempt for each long system message."""
    openings = {row.prompt: row for row in rows}.values()
    return {key: row for row in openings if (key := abridge(store.attempt(row).system).key)}


def task_prompt(store: Store, rows: Sequence[Row]) -> Prompt:
    """Where the wording changed between runs, this is the newest."""
    systems, users, otherwise = {}, {}, 0
    for language, own in by_language(rows).items():
        wordings = {row.prompt: row for row in sorted(own, key=lambda row: row.attempt)}
        for row in sorted(wordings.values(), key=lambda row: -row.attempt):
            system, *said = store.attempt(row).messages
            if said and language in users:
                otherwise += sum(each.prompt == row.prompt for each in own)
            elif said:
                systems[language], users[language] = abridge(system.text), said[0].text
    common = _shared_start(list(users.values()))
    additions = {name: Addition(systems[name], text[len(common) :]) for name, text in users.items()}
    return Prompt(common, additions, otherwise)


def _shared_start(texts: list[str]) -> str:
    start = commonprefix(texts)
    return start if start in texts else "".join(start.rpartition("\n\n")[:2])

"""Where each page is. A path depends only on what the page is about, so a link to it lasts."""

from functools import lru_cache

from msgspec import Struct

from langtax.files import safe_name
from langtax.report.summary import Condition

_safe = lru_cache(4096)(safe_name)


def folder_of(condition: Condition) -> str:
    parts = [
        condition.prompts,
        f"docs-{condition.docs}-repairs-{condition.repairs}",
        condition.holdout and f"private-{condition.holdout}",
    ]
    return _safe("-".join(filter(None, parts)))


class Paths(Struct, frozen=True):
    """The pages of one condition, from the top of the site or from the page that `up` leaves."""

    folder: str
    up: str = ""

    def seen_from(self, page: str) -> "Paths":
        return Paths(self.folder, "../" * page.count("/"))

    def under(self, folder: str) -> "Paths":
        return Paths(folder, self.up)

    def home(self) -> str:
        return f"{self.up}index.html"

    def methodology(self) -> str:
        return f"{self.up}methodology.html"

    def asset(self, name: str) -> str:
        return f"{self.up}assets/{name}"

    def message(self, key: str) -> str:
        return f"{self.up}messages/{key}.html"

    def attempt(self, key: str) -> str:
        return f"{self.up}attempts/{key[:2]}/{key[2:16]}.html"

    def leaderboard(self) -> str:
        return self._page("index") if self.folder else self.home()

    def everyone(self) -> str:
        return self._page("all-models")

    def task(self, slug: str) -> str:
        return self._page(f"tasks/{_safe(slug)}")

    def failures(self, slug: str) -> str:
        return self._page(f"failures/{_safe(slug)}")

    def language(self, name: str) -> str:
        return self._page(f"languages/{_safe(name)}")

    def model(self, name: str) -> str:
        return self._page(f"models/{_safe(name)}/index")

    def evidence(self, model: str, language: str, task: str = "") -> str:
        page = self._page(f"models/{_safe(model)}/in-{_safe(language)}")
        return f"{page}#{self.anchor(task)}" if task else page

    @staticmethod
    def anchor(task: str) -> str:
        return f"task-{_safe(task)}"

    def _page(self, name: str) -> str:
        return f"{self.up}{self.folder}/{name}.html"

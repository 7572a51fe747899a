"""Find tasks and choose among them."""

from collections.abc import Sequence
from pathlib import Path

from langtax import places
from langtax.corpus import agentlang
from langtax.corpus.tasks import Task, load_task
from langtax.errors import UserError, unknown
from langtax.text import names_task


class Corpus:
    """The shipped tasks and those under corpus/ in the current folder, or those of one folder."""

    def __init__(self, folder: Path | None = None) -> None:
        self.folder = folder
        self._shipped = _folders(places.DATA, "corpus/*/*/task.toml")
        if folder is None:
            self._folders = self._shipped | _folders(Path.cwd(), "corpus/*/*/task.toml")
        else:
            self._folders = _search(folder.resolve())
        self._loaded: dict[str, Task] = {}

    def __contains__(self, slug: str) -> bool:
        return slug in self._folders

    def __getitem__(self, name: str) -> Task:
        """A task by its slug, its number, or its slug without the number."""
        slug = name if name in self._folders else self._resolve(name)
        if slug not in self._loaded:
            folder = self._folders[slug]
            if (folder / "task.toml").exists():
                self._loaded[slug] = load_task(folder)
            else:
                ours = load_task(self._shipped[slug]) if slug in self._shipped else None
                self._loaded[slug] = agentlang.load_task(folder, ours)
        return self._loaded[slug]

    def select(self, names: Sequence[str], suite: str | None, default: str) -> list[Task]:
        """The named tasks, or else a suite. A corpus that was named is taken whole by default."""
        suite = suite or ("all" if names or self.folder else default)
        tasks = {self[name].slug: self[name] for name in names or self._folders}
        ordered = [tasks[slug] for slug in sorted(tasks)]
        chosen = [task for task in ordered if suite in ("all", task.suite, *task.suites)]
        if names and len(chosen) < len(ordered):
            raise UserError(f"not every task named with -t is in the suite {suite!r}; drop --suite")
        if not chosen:
            suites = [name for task in ordered for name in (task.suite, *task.suites)]
            raise unknown("suite", suite, ["all", *suites])
        return chosen

    def probes(self) -> list[Task]:
        """The shipped tasks that prove a toolchain, whichever corpus is in use."""
        folders = [path for path in self._shipped.values() if path.parent.name == "core"]
        return [task for task in map(load_task, folders) if task.probe]

    def _resolve(self, name: str) -> str:
        matches = [slug for slug in self._folders if names_task(name, slug)]
        if len(matches) > 1:
            raise UserError(f"task {name!r} could be {' or '.join(matches)}; give the whole name")
        if not matches:
            raise unknown("task", name, self._folders)
        return matches[0]


def _folders(root: Path, pattern: str) -> dict[str, Path]:
    return {path.parent.name: path.parent for path in sorted(root.glob(pattern))}


def _search(root: Path) -> dict[str, Path]:
    for depth in ("", "*/", "corpus/*/", "*/*/", "corpus/*/*/"):
        if found := _folders(root, depth + "task.toml") or _folders(root, depth + "spec.json"):
            return found
    raise UserError(f"{root} holds no task; --corpus takes a folder of tasks")

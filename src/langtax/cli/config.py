"""langtax.toml, with the command's flags laid over it."""

from pathlib import Path
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct, structs

from langtax.corpus.catalog import Corpus
from langtax.errors import unknown
from langtax.judge.grader import Options
from langtax.models.spec import DEFAULT_MODEL, Effort, ModelSettings, ModelSpec
from langtax.results.selection import Selection
from langtax.userfiles import read_toml, validate

FILE = Path("langtax.toml")

Positive = Annotated[int, Meta(ge=1)]
Repairs = Annotated[int, Meta(ge=0, le=20)]
Docs = Literal["none", "short", "full"]


class Config(Struct, frozen=True, forbid_unknown_fields=True):
    models: list[str] = []
    languages: list[str] = []
    tasks: list[str | int] = []
    suite: str | None = None
    corpus: str | None = None
    samples: Positive = 1
    repairs: Repairs | list[Repairs] = 0
    docs: Docs | list[Docs] | None = None
    seed: str | int | None = None
    results: str = "results"
    jobs: Positive | None = None
    concurrency: Positive = 64
    budget: Annotated[float, Meta(ge=0)] | None = None
    ray: str | None = None
    base_url: str | None = None
    max_tokens: Positive | None = None
    effort: Effort | None = None
    temperature: Annotated[float, Meta(ge=0)] | None = None
    model: dict[str, ModelSettings] = {}

    @property
    def results_folder(self) -> Path:
        return Path(self.results).expanduser()

    @property
    def private_seed(self) -> str | None:
        return None if self.seed is None else str(self.seed)

    def specs(self, flags: dict[str, Any]) -> list[ModelSpec]:
        """A model's settings come from the flags, then its own table, then the file's top level."""
        specs = []
        for name in dict.fromkeys(self.models or [DEFAULT_MODEL]):
            if ":" not in name and self.model and name not in self.model:
                raise unknown("model", name, self.model)
            own = self.model.get(name, ModelSettings())
            changes = {
                key: getattr(self, key)
                for key in ("base_url", "max_tokens", "effort", "temperature")
                if flags.get(key) is not None or getattr(own, key) is None
            }
            specs.append(ModelSpec.parse(name, structs.replace(own, **changes)))
        return specs

    def open_corpus(self) -> Corpus:
        return Corpus(None if self.corpus is None else Path(self.corpus).expanduser())

    def judging(self, flags: dict[str, Any]) -> Options:
        corpus = [] if self.corpus is None else [Path(self.corpus).expanduser()]
        return Options(
            jobs=self.jobs,
            sandbox=not flags.get("no_sandbox"),
            use_cache=not flags.get("no_cache"),
            ray=self.ray,
            secrets=(self.results_folder, *corpus),
        )


def load(flags: dict[str, Any]) -> Config:
    config = validate(FILE, read_toml(FILE), Config) if FILE.exists() else Config()
    if not config.models:
        config = structs.replace(config, models=list(config.model))
    given = {key: flags[key] for key in Config.__struct_fields__ if flags.get(key) is not None}
    if (
        "tasks" in given or "suite" in given
    ):  # either flag replaces the file's whole choice of tasks
        given = {"tasks": [], "suite": None} | given
    return structs.replace(config, **given)


def selection(flags: dict[str, Any]) -> Selection:
    """Stored results are chosen by flags alone: langtax.toml says what to run, not what to show."""
    names = [flags.get(key) or () for key in ("models", "languages", "tasks")]
    return Selection(names[0], names[1], names[2], flags.get("suite"), flags.get("grading"))

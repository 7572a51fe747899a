"""From a language's definition to a working toolchain on this machine."""

import os
import re
import shutil
import subprocess
from collections.abc import Mapping
from pathlib import Path
from string import Template

from msgspec import Struct

from langtax import places
from langtax.corpus.languages import Language, Pages, Recipe
from langtax.errors import UnavailableError
from langtax.hashing import digest
from langtax.text import clip, printable
from langtax.toolchains import conda, release
from langtax.toolchains.once import Notify, fill_once_holding

SYSTEM_PATH = ["/usr/local/bin", "/usr/bin", "/bin"]


class Toolchain(Struct, frozen=True):
    digest: str  # the same on every machine that has the same toolchain
    version: str
    origin: str
    pinned: bool
    env: dict[str, str]
    mounts: list[str]


class _Programs(Struct, frozen=True):
    """Where a recipe's programs are, before anything has been run."""

    origin: str
    identity: object
    prefix: Path | None = None
    links: dict[str, str] = {}


class _Unprepared(Exception):
    pass


def resolve(language: Language, notify: Notify, may_prepare: bool = True) -> Toolchain:
    """Install what is missing. Raises `UnavailableError` with the fix."""
    recipe = language.toolchain
    # First, since without the compiler there is no point in installing what it needs.
    binary = recipe.release and release.obtain(recipe.release, notify)
    programs = _programs(recipe, notify)
    prefix = programs.prefix or Path("/usr")
    named = [Path(path).expanduser().resolve() for path in recipe.mounts]
    stamps = [_stamps(path) for path in named]
    contents = programs.identity, binary and binary.sha256, *(stamps if recipe.prepare else ())
    identity = digest(*contents, recipe.prepare, language.env, language.files)
    folder = places.cache_folder() / "prepared" / digest(identity, recipe.version, str(prefix))
    roots = [*([binary.folder] if binary else []), folder / "bin", prefix / "bin"]
    env = {"PREFIX": str(prefix), "PREPARED": str(folder)}
    env["PATH"] = os.pathsep.join([*map(str, roots), *SYSTEM_PATH])
    env |= {name: Template(value).safe_substitute(env) for name, value in language.env.items()}

    def ask_version() -> str:
        printed = _shell("toolchain.version", recipe.version, env, folder).strip()
        return printable(printed.partition("\n")[0])

    def prepare(lock: int) -> str:
        if recipe.prepare and not may_prepare:
            raise _Unprepared
        for name, data in language.files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(data)
        (folder / "bin").mkdir(exist_ok=True)
        for name, target in programs.links.items():
            (folder / "bin" / name).symlink_to(target)
        _check_version(recipe, version := ask_version())
        if recipe.prepare:
            notify(f"Preparing {language.name}")
            _shell("toolchain.prepare", recipe.prepare, env, folder, lock)
        _shell("opening the toolchain to the sandbox", "chmod -R a+rX .", env, folder)
        return version

    version = fill_once_holding(folder, prepare)
    pinned = programs.origin.startswith("conda-forge")
    if not pinned:  # what is on this machine can change behind a program that does not
        version = ask_version()
    _check_version(recipe, version)
    mounts = [folder, prefix, *([binary.folder] if binary else [])]
    mounts += map(Path, programs.links.values())
    mounts += named
    if missing := [path for path in mounts if not os.path.exists(path)]:
        raise UnavailableError(f"{missing[0]} does not exist; correct toolchain.mounts")
    return Toolchain(
        digest=digest(identity, version, *stamps),
        version=version,
        origin=f"{binary.origin}, with {programs.origin}" if binary else programs.origin,
        pinned=pinned,
        env=env,
        mounts=[str(path) for path in mounts],
    )


def survey(language: Language) -> str:
    """The version, or nothing where a slow install would come first. Raises `UnavailableError`."""
    recipe = language.toolchain
    if recipe.release:
        binary = release.obtain(recipe.release, lambda _: None)
        path = os.pathsep.join([str(binary.folder), *SYSTEM_PATH])
        _check_version(
            recipe,
            _shell("toolchain.version", recipe.version, {"PATH": path}, binary.folder).strip(),
        )
    if recipe.conda and not conda.is_installed(recipe.conda):
        return ""
    try:
        return resolve(language, lambda _: None, may_prepare=False).version
    except _Unprepared:
        return ""


def manual(language: Language, toolchain: Toolchain, level: str) -> str:
    """The manual at `none`, `short` or `full`. A command's part comes from the installed tools."""
    sections: list[Pages] = {
        "none": [],
        "short": [language.manual.short],
        "full": [language.manual.short, language.manual.full],
    }[level]
    texts = []
    for pages in sections:
        texts += [language.files[name].decode(errors="replace") for name in pages.files]
        if pages.command:
            folder = Path(toolchain.env["PREPARED"])
            texts.append(_shell("the manual's command", pages.command, toolchain.env, folder))
    return "\n\n".join(text.strip() for text in texts)


def _programs(recipe: Recipe, notify: Notify) -> _Programs:
    if not recipe.conda:
        return _from_path(recipe)
    try:
        environment = conda.install(recipe.conda, notify)
    except UnavailableError as error:
        if not recipe.programs:
            raise
        try:
            programs = _from_path(recipe)
        except UnavailableError as second:
            raise UnavailableError(f"{second} ({error})") from error
        notify(f"Using {', '.join(recipe.programs)} from PATH, since the {error}")
        return programs
    origin = f"conda-forge ({'locked' if environment.locked else 'solved'})"
    return _Programs(origin, environment.packages, environment.prefix)


def _from_path(recipe: Recipe) -> _Programs:
    def find(program: str, path: str | None = None) -> str | None:
        found = shutil.which(os.path.expanduser(program), path=path)
        return found and os.path.realpath(found)

    for program in recipe.programs:
        if not find(program):
            raise UnavailableError(f"{program} is not on PATH; install it")
    # A version manager's shim needs the user's home, so `home` names the real installation.
    home = recipe.home and _shell("toolchain.home", recipe.home, {}, Path.cwd()).strip()
    links = {
        Path(program).name: (home and find(program, f"{home}/bin")) or find(program) or program
        for program in recipe.programs
    }
    stamps = [_stamps(Path(path)) for path in links.values()]
    return _Programs("PATH", stamps, Path(home).resolve() if home else None, links)


def _stamps(path: Path) -> list[tuple[bytes, int, int]]:
    """Changes when a compiler is rebuilt, even if its version does not."""
    files = [path, *sorted(Path(top, name) for top, _, names in os.walk(path) for name in names)]
    found = {bytes(each): each.stat() for each in files if os.path.isfile(each)}
    return [(name, status.st_size, status.st_mtime_ns) for name, status in found.items()]


def _check_version(recipe: Recipe, version: str) -> None:
    if not re.search(recipe.require, version):
        wanted = recipe.require.replace("\\b", "").replace("\\", "").strip("^$")
        fix = f"point {recipe.release.variable} at" if recipe.release else "install"
        raise UnavailableError(f"found {version!r}, not {wanted!r}; {fix} that version")


def _shell(what: str, script: str, env: Mapping[str, str], folder: Path, *inherited: int) -> str:
    """Run one of a definition's own commands. They are trusted, and may need the network."""
    done = subprocess.run(
        ["/bin/sh", "-ec", script],
        cwd=folder,
        env={**os.environ, **env},
        stdin=subprocess.DEVNULL,
        capture_output=True,
        pass_fds=inherited,
        umask=0o022,
    )
    output = (done.stdout or done.stderr).decode(errors="replace")
    if done.returncode:
        last = (done.stderr.decode(errors="replace") or output).strip().rpartition("\n")[2]
        said = f": {clip(last, 200)}" if last else ""
        raise UnavailableError(f"{what} failed with status {done.returncode}{said}")
    return output

"""Programs on disk: one file, or a package folder."""

from pathlib import Path

from langtax import limits
from langtax.errors import ProgramError
from langtax.userfiles import read_source

Files = dict[str, bytes]


def read_program(path: Path) -> Files:
    if not path.is_dir():
        return {path.name: read_source(path, limits.PROGRAM)}
    return {name: read_source(path / name, limits.PROGRAM) for name in list_files(path)}


def list_files(folder: Path) -> list[str]:
    """The files under a folder, less what editors and tools leave there."""
    names = (path.relative_to(folder) for path in folder.rglob("*") if path.is_file())
    return sorted(name.as_posix() for name in names if not any(map(is_litter, name.parts)))


def is_litter(name: str) -> bool:
    return name.startswith((".", "__")) or name.endswith("~")


def check_size(files: Files) -> None:
    limits.require("the program", len(files), limits.PROGRAM_FILES, "files", ProgramError)
    limits.require("the program", sum(map(len, files.values())), limits.PROGRAM, error=ProgramError)

"""The process that calls py-rattler: `solve SPEC...` prints a lock, `install PREFIX` reads one."""

import asyncio
import ctypes
import os
import signal
import sys

import rattler

from langtax import places

PR_SET_PDEATHSIG = 1


def _channel() -> rattler.Channel:
    return rattler.Channel(os.environ.get("LANGTAX_CONDA_CHANNEL") or "conda-forge")


async def solve(specs: list[str]) -> None:
    records = await rattler.solve(
        [_channel()],
        specs,
        gateway=rattler.Gateway(cache_dir=places.cache_folder() / "repodata"),
        virtual_packages=rattler.VirtualPackage.detect(rattler.VirtualPackageOverrides.from_env()),
    )
    for record in sorted(records, key=lambda record: record.file_name):
        print(record.subdir, record.file_name, (record.sha256 or b"").hex())


def _record(line: str) -> rattler.RepoDataRecord:
    subdir, file_name, sha256 = line.split()
    stem = file_name.removesuffix(".conda").removesuffix(".tar.bz2")
    name, version, build = stem.rsplit("-", 2)
    is_python = subdir == "noarch" and build.startswith("py")
    package = rattler.PackageRecord(
        name,
        version,
        rattler.BuildString(build),
        0,
        subdir,
        sha256=bytes.fromhex(sha256),
        noarch="python" if is_python else None,
    )
    base = _channel().base_url.rstrip("/")
    return rattler.RepoDataRecord(package, file_name, f"{base}/{subdir}/{file_name}", base)


async def install(prefix: str) -> None:
    await rattler.install(
        [_record(line) for line in sys.stdin],
        prefix,
        cache_dir=places.cache_folder() / "packages",
        show_progress=False,
        execute_link_scripts=False,
    )


def main() -> None:
    # An orphan would go on writing to a folder that the next run is repairing.
    ctypes.CDLL(None).prctl(PR_SET_PDEATHSIG, signal.SIGKILL)
    status = 0
    try:
        action, *arguments = sys.argv[1:]
        asyncio.run(solve(arguments) if action == "solve" else install(arguments[0]))
    except Exception as error:
        print(error, file=sys.stderr)
        status = 1
    sys.stdout.flush()
    os._exit(status)


if __name__ == "__main__":
    main()

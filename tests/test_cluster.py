"""A real Ray cluster of two nodes, in network namespaces that reach only each other."""

import os
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack, suppress
from pathlib import Path

import pytest
from conftest import COMMAND
from doubling import asking, write_task
from provider import Provider

from langtax import places

pytest.importorskip("ray")
pytestmark = pytest.mark.skipif(
    os.geteuid() != 0 or not shutil.which("ip"), reason="network namespaces need root and `ip`"
)

HEAD = "10.213.0.1:6379"
PROGRAMS = ["print(2 * int(input()))", "print(input())", "print(", "1 / 0"]


def ip(words):
    return subprocess.check_output(["ip", *words.split()], text=True)


def kill_all(space):
    """Every process in the namespace is one that this test started."""
    while pids := ip(f"netns pids {space}").split():
        for pid in pids:
            with suppress(ProcessLookupError):
                os.kill(int(pid), signal.SIGKILL)
        time.sleep(0.1)


@pytest.fixture
def cluster(monkeypatch):
    """Yields each node's namespace and its own, empty cache."""
    monkeypatch.setenv("RAY_AUTH_MODE", "token")
    monkeypatch.setenv("RAY_AUTH_TOKEN", os.urandom(32).hex())
    with ExitStack() as cleanup:
        folder = Path(cleanup.enter_context(tempfile.TemporaryDirectory()))
        spaces = [f"langtax-{os.getpid()}-{number}" for number in (1, 2)]
        for space in spaces:
            ip(f"netns add {space}")
            cleanup.callback(ip, f"netns delete {space}")
            cleanup.callback(kill_all, space)
        ip(f"link add wire netns {spaces[0]} type veth peer name wire netns {spaces[1]}")
        for number, space in enumerate(spaces, 1):
            for words in (
                f"addr add 10.213.0.{number}/24 dev wire",
                "link set wire up",
                "link set lo up",
            ):
                ip(f"-n {space} {words}")
        for number, space in enumerate(spaces, 1):
            # No channel can be reached from in there, so a node installs from downloaded packages.
            (folder / space).mkdir()
            (folder / space / "packages").symlink_to(places.cache_folder() / "packages")
            role = f"--head --include-dashboard=false --disable-usage-stats --temp-dir={folder}/ray"
            role = role if number == 1 else f"--address={HEAD}"
            options = f"{role} --node-ip-address=10.213.0.{number} --num-cpus=1"
            options += " --object-store-memory=100000000"
            subprocess.run(
                [
                    "ip",
                    "netns",
                    "exec",
                    space,
                    Path(sys.executable).with_name("ray"),
                    "start",
                    *options.split(),
                ],
                env=os.environ
                | {"LANGTAX_CACHE": str(folder / space), "RAY_USAGE_STATS_ENABLED": "0"},
                stdout=subprocess.DEVNULL,
                check=True,
            )
        yield [(space, folder / space) for space in spaces]


def test_verdicts_equal_the_local_ones_although_a_node_is_killed(langtax, cluster):
    write_task(langtax)

    def respond(call):
        number = len(provider.calls)
        return f"import time; time.sleep(0.2)  # {number}\n{PROGRAMS[number % 4]}\n"

    with Provider(respond) as provider:
        langtax(*asking(provider), "--samples", 60)
    local = langtax.rows()
    (head, _), (worker, worker_cache) = cluster
    command = ["ip", "netns", "exec", head, *COMMAND, "regrade", "--no-cache", "--ray", HEAD]
    run = subprocess.Popen(command, cwd=langtax.folder, stdout=subprocess.PIPE, text=True)

    def is_grading():
        with suppress(OSError):
            pids = ip(f"netns pids {worker}").split()
            return any(b"judge.worker" in Path(f"/proc/{pid}/cmdline").read_bytes() for pid in pids)

    while not (is_grading() and "grading 2" in langtax("report").stdout):
        assert run.poll() is None, "the run ended before the second node took part"
        time.sleep(0.1)
    kill_all(worker)
    assert run.poll() is None
    assert "0 verdicts changed" in run.communicate(timeout=600)[0] and run.returncode == 0
    assert list(worker_cache.glob("conda/python-*/.complete"))
    summary = [
        [(row["verdict"], row["headline"]) for row in rows] for rows in (local, langtax.rows())
    ]
    assert summary[0] == summary[1] and len(set(summary[0])) >= 4

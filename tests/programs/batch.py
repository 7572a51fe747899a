"""Grade the programs of a JSON request on stdin, and print the grades and what the judge holds."""

import json
import os
import re
import signal
import sys
import threading
import time
from pathlib import Path

import msgspec
from supervisor import descendants

import langtax
from langtax.corpus.catalog import Corpus
from langtax.corpus.languages import Languages
from langtax.judge.grader import Grader, Options


def grade_unconfined(programs, jobs):
    """`grade_many` has no way to turn the sandbox off."""
    corpus, languages, futures = Corpus(), Languages(), []
    with Grader(Options(jobs=jobs, sandbox=False, use_cache=False)) as grader:
        for task, language, source in programs:
            files = {"main": source.encode()}
            futures.append(grader.submit(languages[language], files, corpus[task].exam(), True))
        return [future.result() for future in futures]


def die_once_running(command):
    while command not in descendants(os.getpid()).values():
        time.sleep(0.001)
    os.kill(os.getpid(), signal.SIGKILL)


def peak_memory(pid):
    return int(re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())[1]) * 1024


def main(programs, sandbox=True, jobs=None, die_at=None):
    if die_at:
        threading.Thread(target=die_once_running, args=[die_at], daemon=True).start()
    if sandbox:
        grades = langtax.grade_many(programs, stop_early=True, jobs=jobs, cache=False)
    else:
        grades = grade_unconfined(programs, jobs)
    running = descendants(os.getpid())
    workers = [pid for pid, command in running.items() if "langtax.judge.worker" in command]
    report = {
        "uid": os.getuid(),
        "grades": grades,
        "strays": [command for pid, command in running.items() if pid not in workers],
        "peak_memory": max(map(peak_memory, [os.getpid(), *workers])),
    }
    sys.stdout.buffer.write(msgspec.json.encode(report))


if __name__ == "__main__":
    main(**json.load(sys.stdin))

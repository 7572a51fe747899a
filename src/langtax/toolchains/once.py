"""Fill a cache folder exactly once, however many processes ask and whenever they are killed."""

import fcntl
import shutil
from collections.abc import Callable
from pathlib import Path

Notify = Callable[[str], None]


def fill_once(folder: Path, fill: Callable[[], str]) -> str:
    """Return what `fill` returned when it completed. A half-filled folder is made afresh."""
    return fill_once_holding(folder, lambda _: fill())


def fill_once_holding(folder: Path, fill: Callable[[int], str]) -> str:
    """`fill` gets the lock's descriptor, for the processes that it starts to inherit.

    If they outlive this one, the next run waits for them before it repairs the folder.
    """
    receipt = folder / ".complete"
    if not receipt.exists():
        folder.parent.mkdir(parents=True, exist_ok=True)
        with open(f"{folder}.lock", "w") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            if not receipt.exists():
                shutil.rmtree(folder, ignore_errors=True)
                folder.mkdir(exist_ok=True)
                folder.chmod(0o755)  # the sandbox may run as another user
                draft = folder / ".draft"
                try:
                    draft.write_text(fill(lock.fileno()), encoding="utf-8")
                    draft.rename(receipt)
                finally:
                    fcntl.flock(lock, fcntl.LOCK_UN)  # also for a daemon that a tool left running
    return receipt.read_text(encoding="utf-8")

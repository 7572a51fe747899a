"""Fill a cache folder exactly once, however many processes ask and whenever they are killed."""

import fcntl
import shutil
from collections.abc import Callable
from pathlib import Path

Notify = Callable[[str], None]


def fill_once(folder: Path, fill: Callable[[], str]) -> str:
    """Return what `fill` returned when it completed. A half-filled folder is made afresh."""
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
                draft.write_text(fill(), encoding="utf-8")
                draft.rename(receipt)
    return receipt.read_text(encoding="utf-8")

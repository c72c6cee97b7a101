"""The checks of this machine: the data folder, its disk, the database and the physics."""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from importlib.util import find_spec
from pathlib import Path

from tischle.config import DATABASE_FILE, Config
from tischle.doctor import database
from tischle.doctor.findings import Finding, ok, problem, warning
from tischle.store.scratch import lock_of, with_logs

MEGABYTE = 1_000_000
# SQLite's log grows to 4 MB before it is reused.
FULL_BELOW = 5 * MEGABYTE
LOW_BELOW = 200 * MEGABYTE
MOUNTS = Path("/proc/self/mounts")
ON_THE_NETWORK = {"nfs", "nfs4", "cifs", "smb3", "fuse.sshfs", "fuse.glusterfs"}
IN_MEMORY = {"tmpfs", "ramfs"}
BANK = "Dice are thrown from the bank of recordings"
GET_PYBULLET = "Start with `make run` or use the Docker image, which both install it."
THROW_ONCE = (
    sys.executable,
    "-P",
    "-c",
    "from tischle.physics.worker import warm_up; warm_up()",
)


def check(config: Config) -> Iterator[Finding]:
    if config.database:
        yield database.check_postgres(config.database)
    else:
        yield from _storage(config, starting=False)
    yield _physics(config, starting=False)


def at_start(config: Config) -> Iterator[Finding]:
    """For a server that has opened its store. Nothing here is slow or needs the network."""
    if not config.database:
        yield from _storage(config, starting=True)
    yield _physics(config, starting=True)


def _storage(config: Config, starting: bool) -> Iterator[Finding]:
    folder = config.data.absolute()
    nearest = next(path for path in (folder, *folder.parents) if os.path.lexists(path))
    yield (found := _folder(folder, nearest))
    if found.level == "problem":
        return
    file = folder / DATABASE_FILE
    size = file.stat().st_size if file.exists() else 0
    yield _disk(nearest, size)
    yield database.check_sqlite(file, starting)
    if config.backup_days and size > config.backup_megabytes * MEGABYTE:
        yield warning(
            "daily copies",
            f"The database has grown to {size // MEGABYTE:,} MB, which leaves no room for a copy. "
            "Raise TISCHLE_BACKUP_MEGABYTES.",
        )


def _folder(folder: Path, nearest: Path) -> Finding:
    """`nearest` is the folder itself or, if it is missing, what it would be made in."""
    subject, file = "data folder", folder / DATABASE_FILE
    if not os.path.isdir(nearest):
        return problem(subject, f"{nearest} is not a folder. Name one with --data or TISCHLE_DATA.")
    needs = {nearest: os.W_OK | os.X_OK}
    needs |= dict.fromkeys([*with_logs(file), lock_of(file)], os.R_OK | os.W_OK)
    for path, rights in needs.items():
        if os.path.exists(path) and not os.access(path, rights):
            return problem(
                subject,
                f"This user cannot write to {path}. Run the doctor as the server's user. If this "
                "is that user, give it the folder with `chown -R`, or mount the disk for writing.",
            )
    kind = _file_system(nearest.resolve())
    if kind in ON_THE_NETWORK:
        return warning(
            subject,
            f"{folder} is on a network drive ({kind}), where SQLite can lose data. "
            "Move it to a local disk.",
        )
    if kind in IN_MEMORY:
        return warning(
            subject,
            f"{folder} is in memory ({kind}), so all tables are lost when the machine restarts. "
            "Move it to a disk.",
        )
    return ok(subject, f"{folder} can be {'written' if nearest == folder else 'made'}.")


def _file_system(folder: Path) -> str | None:
    """Only Linux lists its mounts in this way."""
    if not MOUNTS.exists():
        return None
    mounts = (line.split() for line in MOUNTS.read_text(errors="replace").splitlines())
    kinds = {Path(place.replace("\\040", " ")): kind for _, place, kind, *_ in mounts}
    return next((kinds[path] for path in (folder, *folder.parents) if path in kinds), None)


def _disk(folder: Path, database_bytes: int) -> Finding:
    subject, free = "disk space", shutil.disk_usage(folder).free
    # A daily copy, and rewriting the file after a deletion, each need room for one more database.
    wanted = LOW_BELOW + 2 * database_bytes
    left = f"{free // MEGABYTE:,} MB are free"
    advice = f"Make room for at least {wanted // MEGABYTE:,} MB."
    if free < FULL_BELOW:
        return problem(subject, f"Only {left}, so moves cannot be stored. {advice}")
    if free < wanted:
        return warning(subject, f"Only {left}. On a full disk every move is refused. {advice}")
    return ok(subject, f"{left}.")


def _physics(config: Config, starting: bool) -> Finding:
    subject = "physics"
    if not config.workers:
        return warning(subject, f"{BANK}, as TISCHLE_WORKERS is 0. Unset it for live physics.")
    if find_spec("pybullet") is None:
        return warning(subject, f"{BANK}, as pybullet is not installed. {GET_PYBULLET}")
    if starting:
        # The server's own workers try it, and log a failure.
        return ok(subject, "pybullet is installed, for live throws.")
    done = subprocess.run(THROW_ONCE, capture_output=True, text=True, errors="replace")
    if done.returncode:
        reason = done.stderr.strip().rpartition("\n")[2] or f"status {done.returncode}"
        return warning(subject, f"{BANK}, as pybullet fails ({reason}). {GET_PYBULLET}")
    return ok(subject, "pybullet has thrown the dice live.")

"""Notices data that would vanish with its container, or that is on a network share."""

import os
import shlex
from pathlib import Path

import psutil

from bot.core.config import Settings, is_postgres
from bot.db.files import real_path

_ENGINES = ("oci", "docker", "podman")  # values of $container in containers that get replaced
_LAYERED = ("overlay", "fuse.fuse-overlayfs", "aufs")
_NETWORKED = ("nfs", "nfs4", "cifs", "smb3", "fuse.sshfs")


def unmounted_database(settings: Settings) -> str | None:
    """A warning if the database would be lost when its container is replaced."""
    if is_postgres(settings.database):
        return None
    file = real_path(Path(settings.database))
    return _unmounted("database", file.parent, file)


def networked_database(settings: Settings) -> str | None:
    """A warning if the database is on a network share, whose locks SQLite cannot trust."""
    if is_postgres(settings.database):
        return None
    file, mounts = real_path(Path(settings.database)), _file_systems()
    kind = next((mounts[place] for place in (file, *file.parents) if place in mounts), None)
    if kind not in _NETWORKED:
        return None
    return (
        f"{file} is on a network share ({kind}), where SQLite can lose data. "
        "Set database to a file on this machine's own disk, or to a PostgreSQL address"
    )


def mount_warning(settings: Settings) -> str | None:
    """The first warning that applies to the database or, failing that, to its backups."""
    if warning := networked_database(settings) or unmounted_database(settings):
        return warning
    folder = real_path(settings.backups)
    return _unmounted("backups", folder, folder) if settings.backups_kept else None


def _unmounted(what: str, folder: Path, path: Path) -> str | None:
    """A warning if `path` would vanish with its container. It advises mounting `folder`."""
    mounts = _file_systems()
    if not (_in_container(mounts) and _is_scratch(path, mounts)):
        return None
    volume = "codebreaker" if what == "database" else f"codebreaker-{what}"
    return (
        f"{path} is not on a mounted volume, so the {what} will be lost when this container "
        f"is replaced. Mount one: with docker run, add -v {shlex.quote(f'{volume}:{folder}')}"
    )


def _file_systems() -> dict[Path, str]:
    """The kind of file system that is mounted at each place."""
    return {Path(mount.mountpoint): mount.fstype for mount in psutil.disk_partitions(all=True)}


def _in_container(mounts: dict[Path, str]) -> bool:
    if engine := os.environ.get("container"):  # noqa: SIM112 (the convention is lower case)
        return engine in _ENGINES and psutil.LINUX
    return mounts.get(Path("/")) in _LAYERED


def _is_scratch(path: Path, mounts: dict[Path, str]) -> bool:
    """Whether a path is on the container's own root, or in memory, and not on a volume."""
    place = next((p for p in (path, *path.parents[:-1]) if p in mounts), None)
    return place is None or mounts[place] == "tmpfs"

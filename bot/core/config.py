"""Settings, from options, `CODEBREAKER_*` variables, `.env` and an optional TOML file."""

import os
import re
from collections.abc import Mapping
from difflib import get_close_matches
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field, ValidationError, field_validator
from pydantic_settings import (
    BaseSettings,
    EnvSettingsSource,
    PydanticBaseSettingsSource,
    SettingsConfigDict,
)

from bot.core.config_file import read_toml
from bot.core.env_file import IN_ENV_FILE, path_in, read_env_file, unquoted
from bot.core.jobs import Shards
from bot.core.problem import Problem

PREFIX = "CODEBREAKER_"
DEFAULT_FILE = Path("config.toml")
MAX_SHARDS = 4096
# Kubernetes sets such variables for every service whose name starts with "codebreaker".
_SERVICE_LINK = re.compile(r"\w*(_SERVICE_(HOST|PORT)|_PORT_\d|_PORT=(tcp|udp)://)")

_AnyCase = BeforeValidator(lambda value: value.lower() if isinstance(value, str) else value)


def is_postgres(database: str) -> bool:
    return database.startswith(("postgresql://", "postgres://"))


def redacted(database: str) -> str:
    """A database's address without its user, password and options, so that it can be printed."""
    return re.sub(r"(?<=://).*@|\?.*", "", database) if is_postgres(database) else database


def read_database(text: str) -> str:
    """Checks a file's path or a PostgreSQL address. A ValueError says what is wrong with it."""
    if is_postgres(text):
        # A driver would take part of such a password for the host, and quote it in an error.
        if re.search(r"://.*[/?#@].*@", text):
            raise ValueError("must have any @ / ? or # in its password written %40 %2F %3F or %23")
        return text
    if not text or text == ":memory:" or re.search(r"://|^postgres(ql)?:|password=|\0", text):
        raise ValueError("must be a file's path or a postgresql:// address")
    return os.path.expanduser(text)  # noqa: PTH111 (pathlib would drop a final slash)


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix=PREFIX,
        enable_decoding=False,  # or a list would have to be written as JSON
        extra="forbid",
        frozen=True,
        hide_input_in_errors=True,
        str_strip_whitespace=True,
        validate_default=False,
    )

    database: str = Field(default="data/codebreaker.db", repr=False)
    clues: Annotated[Literal["sealed", "open"], _AnyCase] = "sealed"
    backups_kept: int = Field(default=7, ge=0)
    backup_folder: Path | None = None
    log_level: Annotated[Literal["debug", "info", "warning", "error"], _AnyCase] = "info"
    log_format: Annotated[Literal["text", "json"], _AnyCase] = "text"
    metrics: tuple[str, int] | None = None
    shards: int | None = Field(default=None, ge=1, le=MAX_SHARDS)
    shard_ids: tuple[int, ...] | None = None

    @classmethod
    def settings_customise_sources(
        cls, settings_cls: type[BaseSettings], *_: Any, **sources: PydanticBaseSettingsSource
    ) -> tuple[PydanticBaseSettingsSource]:
        """Turns off automatic sources, so that the demo never reads the operator's settings."""
        return (sources["init_settings"],)

    @field_validator("database")
    @classmethod
    def _database(cls, text: str) -> str:
        return read_database(text)

    @field_validator("backup_folder")
    @classmethod
    def _folder(cls, folder: Path | None) -> Path | None:
        return folder and Path(os.path.expanduser(folder))  # noqa: PTH111 (never raises)

    @field_validator("backups_kept", "shards", mode="before")
    @classmethod
    def _not_a_switch(cls, value: object) -> object:
        if value is True:  # which would count as 1
            raise ValueError("should be a whole number")
        return value

    @field_validator("metrics", mode="before")
    @classmethod
    def _listener(cls, value: object) -> tuple[str, int] | None:
        if value is None or str(value).lower() in ("false", "off"):
            return None
        found = re.fullmatch(r"(?:\[?([\w.:-]*)\]?:)?(\d{1,5})", str(value))
        if not found or not 0 < int(found[2]) < 1 << 16:
            raise ValueError('must be a port, such as 9464, or an address, such as "0.0.0.0:9464"')
        return found[1] or "127.0.0.1", int(found[2])

    @field_validator("shard_ids", mode="before")
    @classmethod
    def _ranges(cls, value: object) -> list[int] | None:
        if value is None:
            return None
        ids: set[int] = set()
        for part in re.findall(r"[^\s,'()\[\]]+", re.sub(r"\s*[-–]\s*", "-", str(value))) or [""]:
            found = re.fullmatch(r"(\d{1,4})(?:-(\d{1,4}))?", part)
            if not found or not (span := range(int(found[1]), int(found[2] or found[1]) + 1)):
                raise ValueError("must be numbers or ranges, such as 0,1 or 0-3")
            ids.update(span)
        return sorted(ids)

    @property
    def served(self) -> Shards | None:
        """The shards that this process runs. None means all, as many as Discord recommends."""
        if self.shards is None:
            return None
        return Shards(self.shards, self.shard_ids or tuple(range(self.shards)))

    @property
    def backups(self) -> Path:
        """The folder that backups go in."""
        home = Path("data") if is_postgres(self.database) else Path(self.database).parent
        return self.backup_folder or home / "backups"


def load_settings(file: Path | None = None, **options: object) -> Settings:
    """Reads the settings. Options win over variables, those over `.env`, and that over the file."""
    env_file = read_env_file()
    if not file and (named := env_file.get(f"{PREFIX}CONFIG")):
        file = path_in(named)
    file = file or (DEFAULT_FILE if os.access(DEFAULT_FILE, os.F_OK) else None)
    written = _from_file(file) if file else {}
    saved = _from_variables(env_file, IN_ENV_FILE)
    variables = _from_variables(os.environ)
    options = {key: value for key, value in options.items() if value is not None}
    try:
        settings = Settings.model_validate(written | saved | variables | options)
    except ValidationError as invalid:
        error = invalid.errors()[0]
        key = str(error["loc"][0])
        source = PREFIX + key.upper() + IN_ENV_FILE if key in saved else f"{key} in {file}"
        source = PREFIX + key.upper() if key in variables else source
        source = "--" + key.replace("_", "-") if key in options else source
        rule = re.sub(r"^Value error, |^Input |, unable to .*| for <.*", "", error["msg"])
        raise Problem(f"{source} {rule}.") from None
    _check_shards(settings)
    return settings


def _from_file(file: Path) -> dict[str, Any]:
    written = read_toml(file)
    for key, value in written.items():
        if key not in Settings.model_fields:
            raise Problem(_unknown(key, value, file))
    written = {key: value for key, value in written.items() if value != ""}
    for key in ("database", "backup_folder"):
        path = written.get(key)
        if not isinstance(path, str):
            continue
        if not path.isprintable():  # TOML read the \n of "C:\new" as a line break
            raise Problem(f"{key} in {file} has a backslash. Put the path in 'single quotes'.")
        # Relative to the file's folder, so that a command run from anywhere finds the same data.
        if not re.search(r"^~|[:=]", path):
            written[key] = str(file.parent / path.strip())
    return written


def _unknown(key: str, value: object, file: Path) -> str:
    """The error for a key in the file that is not a setting."""
    if "token" in key.lower():
        return f"The token does not belong in {file}. Remove it, and set DISCORD_TOKEN."
    if isinstance(value, dict):
        return f"{file} has no sections. Remove the line [{key[:24]}]."
    names = list(Settings.model_fields)
    near = get_close_matches(key.lower().removeprefix(PREFIX.lower()), names, n=1)
    fix = f"Did you mean {near[0]}?" if near else f"The settings are {', '.join(names)}."
    return f"{file} has an unknown setting, {key[:24]!r}. {fix}"


def _from_variables(environ: Mapping[str, str], place: str = "") -> dict[str, Any]:
    _refuse_misspelt(environ, place)
    source = EnvSettingsSource(Settings)
    source.env_vars = {name.lower(): unquoted(value) or None for name, value in environ.items()}
    return source()


def _refuse_misspelt(environ: Mapping[str, str], place: str) -> None:
    for name, value in environ.items():
        if name.upper().startswith(PREFIX) and not _SERVICE_LINK.match(f"{name}={value}"):
            key = name[len(PREFIX) :].lower()
            near = get_close_matches(key, Settings.model_fields, n=1, cutoff=0.72)
            if near and near != [key]:
                meant = PREFIX + near[0].upper()
                raise Problem(f"{name}{place} is not a setting. Did you mean {meant}?")


def _check_shards(settings: Settings) -> None:
    count, ids = settings.shards, settings.shard_ids
    if ids is None:
        return
    if count is None:
        raise Problem("--shard-ids needs --shards, the number of shards in all processes together.")
    if ids[-1] >= count:
        raise Problem(f"With --shards {count}, shard ids go from 0 to {count - 1}, not {ids[-1]}.")

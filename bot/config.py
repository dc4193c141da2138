"""Settings, from an optional TOML file and `CODEBREAKER_*` variables."""

from typing import Literal

from pydantic_settings import BaseSettings, SettingsConfigDict


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix="CODEBREAKER_", extra="forbid", frozen=True, hide_input_in_errors=True
    )

    database: str = "data/codebreaker.db"
    clues: Literal["sealed", "open"] = "sealed"

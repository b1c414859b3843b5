"""Every setting. Each is a BANDWISE_* variable or a line of a .env file; docs/configuration.md lists them."""

from pathlib import Path
from typing import Annotated, Any, Literal

import platformdirs
from pydantic import BeforeValidator, Field, PositiveFloat, PositiveInt, SecretStr, field_validator
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

LOOPBACK_HOSTS = ("localhost", "127.0.0.1", "::1")  # which no proxy could reach


def _listed(value: object) -> object:
    return value.lower().replace(",", " ").split() if isinstance(value, str) else value


Hosts = Annotated[list[str], NoDecode, BeforeValidator(_listed)]


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix="BANDWISE_",
        env_file=".env",
        env_file_encoding="utf-8-sig",
        env_ignore_empty=True,
        extra="ignore",
        hide_input_in_errors=True,
    )

    data_dir: Path = Path(platformdirs.user_data_dir("bandwise"))
    cache_dir: Path = Path(platformdirs.user_cache_dir("bandwise"))
    conda_channel: str = "conda-forge"
    host: str = "127.0.0.1"
    port: int = Field(8000, ge=0, le=65535)
    probe_port: int = Field(0, ge=0, le=65535)
    held_by: Path | None = None  # a service opens its port only once this file is gone
    allowed_hosts: Hosts = list(LOOPBACK_HOSTS)
    log_level: Literal["debug", "info", "warning", "error"] = "info"

    nats_url: SecretStr | None = None
    nats_replicas: int = Field(1, ge=1, le=5)
    mongo_url: SecretStr | None = None
    admin_key: SecretStr | None = None
    url: str | None = None
    api_key: SecretStr | None = None

    agent_timeout: PositiveFloat = 15
    max_essay_characters: PositiveInt = 30_000
    max_file_bytes: PositiveInt = 25_000_000
    max_unpacked_bytes: PositiveInt = 200_000_000
    max_batch_essays: PositiveInt = 1_000
    max_requests_per_minute: PositiveInt = 1_200
    max_open_requests_per_minute: PositiveInt = 600
    max_sign_in_attempts: PositiveInt = 10
    max_singles_in_flight: PositiveInt = 10
    max_single_backlog: PositiveInt = 500
    max_batch_backlog: PositiveInt = 10_000

    llm_base_url: str | None = None
    llm_model: str | None = None
    llm_api_key: SecretStr | None = None
    llm_timeout: PositiveFloat = 90
    llm_concurrency: PositiveInt = 8
    llm_max_tokens: PositiveInt = 4_000
    llm_vision: bool = False
    llm_extra_body: dict[str, Any] = {}

    @field_validator("data_dir", "cache_dir")
    @classmethod
    def _absolute(cls, folder: Path) -> Path:
        return folder.expanduser().absolute()

    @property
    def has_llm(self) -> bool:
        if bool(self.llm_base_url) != bool(self.llm_model):
            raise SetupError("An LLM needs both BANDWISE_LLM_BASE_URL and BANDWISE_LLM_MODEL, and only one is set.")
        return bool(self.llm_model)


class SetupError(Exception):
    """Something that the operator must put right. Its text is shown with no traceback."""


def required(value: SecretStr | None, name: str) -> str:
    if value is None:
        raise SetupError(f"BANDWISE_{name} is not set. Set it, or let `bandwise up` start this service.")
    return value.get_secret_value()

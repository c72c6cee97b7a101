"""The server's settings. Each is also a `TISCHLE_*` variable."""

import os
import re
from difflib import get_close_matches
from pathlib import Path
from typing import Annotated, Literal
from urllib.parse import urlsplit

from platformdirs import user_data_path
from pydantic import Field, IPvAnyNetwork, field_validator
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from tischle.table.model.hosts import LISTED

PREFIX = "TISCHLE_"
DATABASE_FILE = "tischle.sqlite3"
# What Kubernetes and Docker's links put in TISCHLE_PORT if a service is called tischle.
_SERVICE_LINK = re.compile(r"(tcp|udp|sctp)://\S+:\d+")
_SITE = re.compile(r"(https?://)?(\*\.)?[a-z0-9-]+(\.[a-z0-9-]+)*(:\d{1,5})?")


def origin_of(url: str) -> str:
    """As a browser writes it in its Origin header."""
    parts = urlsplit(url.lower())
    usual_port = {"http": ":80", "https": ":443"}.get(parts.scheme)
    if usual_port is None or not parts.hostname:
        raise ValueError("must look like https://example.org")
    return f"{parts.scheme}://{parts.netloc.removesuffix(usual_port)}"


class Config(BaseSettings):
    model_config = SettingsConfigDict(env_prefix=PREFIX, env_ignore_empty=True)

    host: str = "0.0.0.0"
    port: int = Field(default=8000, ge=0, le=65535)
    data: Path = Field(default_factory=lambda: user_data_path("tischle"))
    database: str | None = Field(default=None, repr=False)
    public_url: str | None = None
    page_url: str | None = None
    allowed_origins: Annotated[list[str], NoDecode] = []
    trusted_proxies: Annotated[list[IPvAnyNetwork], NoDecode] = []
    metrics_from: Annotated[list[IPvAnyNetwork], NoDecode] = []
    frame_ancestors: Annotated[list[str], NoDecode] = []
    webhook_hosts: Annotated[list[str], NoDecode] = []
    create_key: str | None = Field(default=None, repr=False)
    privacy_url: str | None = None
    imprint_url: str | None = None
    log_format: Literal["auto", "json", "plain"] = "auto"
    no_rate_limits: bool = False
    rate_factor: float = Field(default=1, ge=0.001, le=1000)
    max_tables: int = Field(default=120_000, ge=1)
    keep_days: float = Field(default=180, ge=1, le=36500)
    keep_unused_days: float = Field(default=1, ge=0.05, le=36500)
    workers: int = Field(default=2, ge=0, le=64)
    thinkers: int = Field(default=1, ge=1, le=64)
    pace: float = Field(default=1.0, ge=0, le=10)
    page: Path = Path(__file__).parent / "page"

    @field_validator("port", mode="before")
    @classmethod
    def _not_a_link(cls, given: object) -> object:
        return cls.model_fields["port"].default if _SERVICE_LINK.fullmatch(str(given)) else given

    @field_validator(
        "allowed_origins",
        "trusted_proxies",
        "metrics_from",
        "frame_ancestors",
        "webhook_hosts",
        mode="before",
    )
    @classmethod
    def _listed(cls, given: object) -> object:
        return given.replace(",", " ").split() if isinstance(given, str) else given

    @field_validator("allowed_origins")
    @classmethod
    def _origins(cls, urls: list[str]) -> list[str]:
        return [url if url == "*" else origin_of(url) for url in urls]

    @field_validator("frame_ancestors")
    @classmethod
    def _sites(cls, sites: list[str]) -> list[str]:
        named = [site.lower().removesuffix("/") for site in sites]
        if not all(map(_SITE.fullmatch, named)):
            raise ValueError("must look like https://example.org or https://*.example.org")
        return named

    @field_validator("webhook_hosts")
    @classmethod
    def _hosts(cls, hosts: list[str]) -> list[str]:
        named = [host.lower() for host in hosts]
        if not all(map(LISTED.fullmatch, named)):
            raise ValueError("must look like chat.example.org, *.example.org or chat:8065")
        return named

    @field_validator("create_key")
    @classmethod
    def _fits_a_header(cls, key: str | None) -> str | None:
        if key is not None and not re.fullmatch(r"[!-~]([ -~]*[!-~])?", key):
            raise ValueError("must be ASCII letters, digits and signs, with no space at either end")
        return key

    @field_validator("privacy_url", "imprint_url")
    @classmethod
    def _link(cls, url: str | None) -> str | None:
        if url is not None and not re.fullmatch(r"https?://[^/\s]\S*", url):
            raise ValueError("must look like https://example.org/privacy")
        return url

    @field_validator("public_url", "page_url")
    @classmethod
    def _absolute(cls, url: str | None) -> str | None:
        if url is None:
            return None
        parts = urlsplit(url)
        # Links are made by appending to it, and reading the port checks that it is a number.
        appendable = not re.search(r"[?#\s]", url) and parts.port != 0
        if parts.scheme not in ("http", "https") or not parts.hostname or not appendable:
            raise ValueError("must look like https://example.org/games")
        return url.rstrip("/")

    @field_validator("data", "page")
    @classmethod
    def _at_home(cls, path: Path) -> Path:
        """No shell expands the ~ in `--data=~/tables` or in a service's variables."""
        return Path(os.path.expanduser(path))

    @field_validator("database")
    @classmethod
    def _postgres(cls, url: str | None) -> str | None:
        if url is not None and not url.startswith(("postgresql://", "postgres://")):
            raise ValueError("must look like postgresql://user:password@host:5432/name")
        return url


def ignored_variables() -> list[str]:
    """Warnings. They quote no value: a misspelt variable may hold a password."""
    warnings, foreign = [], []
    for variable, value in sorted(os.environ.items()):
        if not variable.upper().startswith(PREFIX):
            continue
        name = variable[len(PREFIX) :].lower()
        if name == "port" and _SERVICE_LINK.fullmatch(value):
            warnings.append(
                f"{variable} is ignored: it holds a service's address, as Kubernetes sets it."
            )
        elif name in Config.model_fields:
            continue
        elif meant := get_close_matches(name, Config.model_fields, 1, cutoff=0.75):
            warnings.append(f"{variable} is ignored. Did you mean {PREFIX}{meant[0].upper()}?")
        else:
            foreign.append(variable)
    if foreign:
        warnings.append(f"These are no settings, and are ignored: {', '.join(foreign)}.")
    return warnings

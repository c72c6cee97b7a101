"""The server's settings. Each is also a `TISCHLE_*` variable."""

import os
import re
from difflib import get_close_matches
from ipaddress import ip_network
from pathlib import Path
from typing import Annotated, Literal, Self
from urllib.parse import urlsplit

from platformdirs import user_data_path
from pydantic import Field, IPvAnyNetwork, ValidationInfo, field_validator, model_validator
from pydantic_core import PydanticUseDefault
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from tischle.table.model.hosts import LISTED

PREFIX = "TISCHLE_"
DATABASE_FILE = "tischle.sqlite3"
# What Kubernetes and Docker's links put in TISCHLE_PORT if a service is called tischle.
_SERVICE_LINK = re.compile(r"(tcp|udp|sctp)://\S+:\d+")
_DOMAIN = re.compile(r"[a-z0-9-]+(\.[a-z0-9-]+)*(:(?P<port>\d{1,5}))?")
_SITE = re.compile(r"(https?://)?(\*\.)?[a-z0-9-]+(\.[a-z0-9-]+)*(:\d{1,5})?")
# Around a value or a name: what editors, Windows and copying from a page leave, unseen.
_UNSEEN = " \t\r\n\xa0\u200b\ufeff"
# `docker run --env-file` and Windows' `set` keep them.
_QUOTED = re.compile(r"""\"(.*)"|'(.*)'|[“„](.*)[”“]""", re.DOTALL)
_NO_FOLDER = {
    r"\s#": "has a comment after it, which needs a line of its own",
    r"\$[{\w]|%\w+%": "has a variable in it that is not set",
    r"^[\"'=]|[\"']$": "begins or ends with a stray sign",
} | ({r"^[A-Za-z]:[\\/]": "is a path of Windows"} if os.name == "posix" else {})


def _as_meant(typed: str) -> str:
    text = typed.strip(_UNSEEN)
    if quoted := _QUOTED.fullmatch(text):
        text = "".join(filter(None, quoted.groups())).strip(_UNSEEN)
    if re.search(r"[\x00-\x08\x0b-\x1f\u200b\ufeff]", text.replace("\r\n", "\n")):
        raise ValueError("has an invisible character in it")
    return text


def _folder(typed: str) -> Path:
    """No shell expands `--data=~/tables`, nor a service's variables."""
    path = Path(os.path.expanduser(os.path.expandvars(_as_meant(typed))))
    # Any folder would do for a start, so a slip would pass for a server without tables.
    for slip, complaint in _NO_FOLDER.items():
        if re.search(slip, str(path)) and not os.path.exists(path):
            raise ValueError(f"{str(path)!r} {complaint}")
    return path


def origin_of(url: str) -> str:
    """As a browser writes it in its Origin header."""
    parts = urlsplit(url.lower())
    usual_port = {"http": ":80", "https": ":443"}.get(parts.scheme)
    if usual_port is None or not parts.hostname or re.search("[;\"']", url):
        raise ValueError("must look like https://example.org")
    return f"{parts.scheme}://{parts.netloc.removesuffix(usual_port)}"


class Config(BaseSettings):
    model_config = SettingsConfigDict(env_prefix=PREFIX, env_ignore_empty=True)

    host: str = "0.0.0.0"
    port: int = Field(default=8000, ge=0, le=65535)
    data: Path = Field(default_factory=lambda: user_data_path("tischle"))
    database: str | None = Field(default=None, repr=False)
    domain: str | None = None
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
    backup_days: int = Field(default=7, ge=0, le=365)
    backup_megabytes: int = Field(default=1000, ge=1)
    workers: int = Field(default=2, ge=0, le=64)
    thinkers: int = Field(default=1, ge=1, le=64)
    pace: float = Field(default=1.0, ge=0, le=10)
    page: Path = Path(__file__).parent / "page"

    @model_validator(mode="after")
    def _behind_caddy(self) -> Self:
        """A domain means a proxy on this machine, so three other settings get matching defaults."""
        if self.domain:
            self.public_url = self.public_url or f"https://{self.domain}"
            self.trusted_proxies = self.trusted_proxies or [ip_network("127.0.0.1")]
            if "host" not in self.model_fields_set:
                self.host = "127.0.0.1"
        return self

    @field_validator("domain")
    @classmethod
    def _bare_name(cls, domain: str | None) -> str | None:
        if domain is None:
            return None
        name = _DOMAIN.fullmatch(domain.lower())
        if not name or not 0 < int(name["port"] or 443) < 65536:
            raise ValueError("must look like games.example.org, in ASCII and without https://")
        return name[0]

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

    @field_validator("database")
    @classmethod
    def _postgres(cls, url: str | None) -> str | None:
        if url is not None and not url.startswith(("postgresql://", "postgres://")):
            raise ValueError("must look like postgresql://user:password@host:5432/name")
        return url

    # Of the validators that run before parsing, the last runs first.
    @field_validator("*", mode="before")
    @classmethod
    def _cleaned(cls, given: object, info: ValidationInfo) -> object:
        if not isinstance(given, str | Path):
            return given
        typed = str(given)
        if not (text := _as_meant(typed)):
            raise PydanticUseDefault
        if info.field_name not in ("data", "page"):
            return text
        path, literal = _folder(typed), Path(os.path.expanduser(typed))
        if literal != path and os.path.exists(literal / DATABASE_FILE):
            raise ValueError(
                f"means {str(path)!r}, but there are tables in {str(literal)!r}. "
                "Move the ones that you want there, and remove that folder."
            )
        return path


def misnamed_variable() -> str | None:
    """A setting whose name has something unseen around it, as the first in a file with a BOM."""
    for variable in os.environ:
        meant = variable.strip(_UNSEEN).upper()
        if meant != variable.upper() and meant.startswith(PREFIX):
            return f"{meant}: its name is written {variable!a}. Remove what is around it."
    return None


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

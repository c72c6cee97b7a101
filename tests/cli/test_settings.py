"""Settings as people save and type them: each is read as it was meant, or refused by its name."""

import pytest

from tests.cli.test_backup import refused
from tischle.config import Config

MEANT = {
    "HOST": "127.0.0.1",
    "PORT": "8001",
    "DATA": "/srv/tables",
    "DATABASE": "postgresql://127.0.0.1/tischle",
    "PUBLIC_URL": "https://example.org",
    "ALLOWED_ORIGINS": "https://example.org, https://example.net",
    "TRUSTED_PROXIES": "10.0.0.0/8",
    "CREATE_KEY": "open sesame",
    "PRIVACY_URL": "https://example.org/privacy",
    "LOG_FORMAT": "json",
    "NO_RATE_LIMITS": "true",
    "KEEP_DAYS": "30",
    "PAGE": "/srv/page",
}


def config_from(monkeypatch, form, settings):
    for name, value in settings.items():
        monkeypatch.setenv(f"TISCHLE_{name}", form.format(value))
    return Config()


@pytest.mark.parametrize("form", ["{}\r", "{}\r\n", " {} ", "{}\xa0", '"{}"\r', "'{}'", "“{}”"])
def test_line_ends_spaces_and_quotes_around_a_value_change_nothing(monkeypatch, form):
    unset = Config()
    blank = dict.fromkeys((name.upper() for name in Config.model_fields), "")
    assert config_from(monkeypatch, form, blank) == unset
    assert config_from(monkeypatch, form, MEANT) == config_from(monkeypatch, "{}", MEANT)


def test_an_option_at_the_end_of_a_line_from_windows_names_the_same_folder(tmp_path):
    assert f"at {tmp_path}/tischle.sqlite3" in refused("tables", "list", "--data", f"{tmp_path}\r")


@pytest.mark.parametrize("home", ["$HOME", "${HOME}", '"~'])
def test_a_variable_that_no_shell_expanded_is_expanded(monkeypatch, tmp_path, home):
    monkeypatch.setenv("HOME", str(tmp_path))
    typed = f"{home}/tables" + '"' * home.startswith('"')
    assert config_from(monkeypatch, "{}", {"DATA": typed}).data == tmp_path / "tables"


@pytest.mark.parametrize(
    ("variable", "value"),
    [
        ("TISCHLE_DATA", "/srv/tables # moved in May"),
        ("TISCHLE_DATA", "$NOT_SET_ANYWHERE/tables"),
        ("TISCHLE_DATA", "%APPDATA%/tables"),
        ("TISCHLE_DATA", "C:\\tables"),
        ("TISCHLE_DATA", '"/srv/my'),
        ("TISCHLE_DATA", "/srv/tables\rTISCHLE_PORT=8001"),
        ("TISCHLE_DATA", "/srv\r/tables"),
        ("\ufeffTISCHLE_DATA", "/srv/tables"),
        ("TISCHLE_DATA ", " /srv/tables"),
        ("TISCHLE_ALLOWED_ORIGINS", "https://example.org;https://example.net"),
    ],
)
def test_what_cannot_be_meant_is_refused_by_its_name(monkeypatch, variable, value):
    monkeypatch.setenv(variable, value)
    name = variable.strip("\ufeff ")
    assert refused("tables", "list").startswith(f"tischle: {name}: ")


def test_tables_that_a_carriage_return_has_led_astray_are_not_left_behind(monkeypatch, tmp_path):
    (astray := tmp_path / "tables\r").mkdir()
    (astray / "tischle.sqlite3").touch()
    monkeypatch.setenv("TISCHLE_DATA", str(astray))
    said = refused("tables", "list")
    assert said.startswith("tischle: TISCHLE_DATA: ")
    assert "tables\\r" in said


def test_a_domain_sets_the_public_url_the_proxy_and_the_host_unless_they_are_given(monkeypatch):
    config = config_from(monkeypatch, "{}", {"DOMAIN": "Games.Example.org", "HOST": ""})
    assert (config.public_url, config.host) == ("https://games.example.org", "127.0.0.1")
    assert [str(network) for network in config.trusted_proxies] == ["127.0.0.1/32"]
    given = Config(host="0.0.0.0", public_url="https://example.org", trusted_proxies="10.0.0.1")
    assert (given.public_url, given.host) == ("https://example.org", "0.0.0.0")
    assert [str(network) for network in given.trusted_proxies] == ["10.0.0.1/32"]


@pytest.mark.parametrize("domain", ["https://example.org", "example.org/games", "a b", "a:99999"])
def test_a_domain_is_a_bare_name(monkeypatch, domain):
    monkeypatch.setenv("TISCHLE_DOMAIN", domain)
    assert "TISCHLE_DOMAIN: must look like" in refused("serve")

import pytest
import regex
from hypothesis import given
from hypothesis import strategies as st

from tischle.table import names

FAMILY = "👨‍👩‍👧‍👦"


@pytest.mark.parametrize("name", ["<b>x</b>", "=1+1", "Jörg", FAMILY, "محمد", "می‌خواهم", "a b"])
def test_names_are_kept_as_typed(name):
    assert names.clean(name) == name


@pytest.mark.parametrize("blank", ["", "  ", "\t\n", "\u200b", "\u3164", "\u2800", "\u202e\0"])
def test_a_name_that_shows_nothing_is_blank(blank):
    assert names.clean(blank) is None


def test_names_are_cut_between_graphemes():
    assert names.clean(FAMILY * 17) == FAMILY * 16
    assert names.clean("a" * 15 + "o\u0308x") == "a" * 15 + "ö"
    assert names.clean("🇩🇪" * 20) == "🇩🇪" * 16


def test_duplicates_are_told_apart():
    assert names.distinct("Sam", ["Sam", "Sam 2"]) == "Sam 3"
    assert names.distinct(names.clean("Jo\u0308rg"), ["Jörg"]) == "Jörg 2"
    assert names.distinct("Sam\u200b", ["sam"]) == "Sam\u200b 2"
    assert names.distinct(FAMILY * 16, [FAMILY * 16]) == FAMILY * 14 + " 2"


@given(st.text(st.characters(exclude_categories=())))
def test_any_text_gives_a_short_storable_name_or_none(typed):
    if (name := names.clean(typed)) is not None:
        assert name.encode()
        assert name == name.strip()
        assert len(regex.findall(r"\X", names.distinct(name, [name]))) <= 16

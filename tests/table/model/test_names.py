import pytest
import regex
from hypothesis import given
from hypothesis import strategies as st

from tischle.table.model import names

FAMILY = "👨‍👩‍👧‍👦"

UNSEEN = (
    "\ufffc\ufff9\ufffa\ufffb\uffff\ufdd0\u00ad\u034f\u061c\u115f\u1160\u17b4\u180e\u2060\u2800"
    "\u3000\u3164\uffa0\ufe0f\ufeff\U0001d159\U0001d173\U00013430\U00013441\U00016fe4\U000e0020"
)


@pytest.mark.parametrize("name", ["<b>x</b>", "=1+1", "Jörg", FAMILY, "محمد", "می‌خواهم", "a b"])
def test_names_are_kept_as_typed(name):
    assert names.clean(name) == name


@pytest.mark.parametrize("blank", ["", "  ", "\t\n", "\u200b", "\u3164", "\u2800", "\u202e\0"])
def test_a_name_that_shows_nothing_is_blank(blank):
    assert names.clean(blank) is None


@pytest.mark.parametrize("unseen", UNSEEN, ids=ascii)
def test_an_unseen_character_is_no_name_and_makes_no_new_one(unseen):
    assert names.clean(unseen) is None
    assert names.clean(f"{unseen} {unseen}") is None
    for typed in (f"Mia{unseen}", f"{unseen}Mia", f"M{unseen}ia"):
        assert names.distinct(names.clean(typed), ["Mia"]).endswith(" 2")
    assert names.distinct(names.clean(f"Jo{unseen}\u0308rg"), ["Jörg"]).endswith(" 2")


@pytest.mark.parametrize("alone", ["\u0301", "\u200b\u0308\u0308", "\u0600", "\uf8ff"], ids=ascii)
def test_accents_and_private_characters_need_company(alone):
    assert names.clean(alone) is None
    assert names.clean(f"x{alone}") == f"x{alone}"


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

from random import Random

from tests.games.wuerfle.positions import GAME, RULES, review_of, start
from tests.support.logs import played
from tischle.flick import Flick
from tischle.games.base import Noted
from tischle.games.wuerfle.rules import loose
from tischle.games.wuerfle.wire import Keep, Logged, LoggedThrow, Throw
from tischle.store.base import NoteRow
from tischle.table.storage import history


def test_the_log_alone_plays_the_match_again():
    end, notes = played(Random(6), ["apprentice", "journeyman"], games=2)
    stored = [Noted(Logged.model_validate_json(note.model_dump_json())) for note in notes]
    match = start(2, games=2)
    for logged in review_of(end, stored).log:
        move = GAME.moves.validate_python(logged.move.model_dump())
        assert RULES.check(match, logged.seat, move) is None
        if move.kind != "throw":
            assert logged.dice == match.dice
        faces = [logged.dice[die] for die in loose(match)]
        match = RULES.apply(match, logged.seat, move, faces).state
    assert match == end


def test_of_many_keeps_only_the_one_that_stands_at_the_throw_is_noted():
    match, notes = RULES.apply(start(), 0, Throw(), [1, 2, 3, 4, 6]).state, []
    keeps = [Keep(kept=[die == kept for die in range(5)]) for kept in range(5)]
    for move in (*keeps, Throw()):
        outcome = RULES.apply(match, 0, move, RULES.draw(match, match.seat, move, Random(1)))
        match, notes = outcome.state, [*notes, *outcome.notes]
    assert [note.move for note in notes] == [keeps[-1], LoggedThrow()]


def test_a_stand_in_is_marked_and_a_flick_is_not_kept():
    outcome = RULES.apply(start(), 0, Throw(flick=Flick.model_construct()), [1, 2, 3, 4, 6])
    review = review_of(RULES.stop(outcome.state), [Noted(*outcome.notes, stand_in=True)])
    assert review.model_dump() == {
        "log": [{"seat": 0, "move": {"kind": "throw"}, "dice": [1, 2, 3, 4, 6], "stood_in": True}],
        "takeovers": [],
    }


def test_stored_notes_of_moves_and_of_a_takeover_are_read():
    throw = b'{"seat":0,"move":{"kind":"throw"},"dice":[1,2,3,4,6],"stood_in":false}'
    rows = [NoteRow("match", False, note) for note in (throw, b'{"handed_over":0}', throw)]
    review = review_of(RULES.stop(start()), history.load_notes("wuerfle", rows))
    assert review.log == [Logged.model_validate_json(throw)] * 2
    assert [(each.seat, each.at) for each in review.takeovers] == [(0, 1)]

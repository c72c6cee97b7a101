"""Every way in which a table says no."""

from pydantic import ValidationError

from tischle.refusal import Refusal, TooSoon

NO_TABLE = Refusal(
    "not_found",
    "no_table",
    "There is no table with this code.",
    "Mit diesem Code gibt es keinen Tisch.",
)
NO_PLAYER = Refusal(
    "illegal",
    "no_player",
    "That player is no longer at the table.",
    "Diese Person ist nicht mehr am Tisch.",
)
NOT_JOINED = Refusal("forbidden", "not_joined", "Join the table first.", "Komm erst an den Tisch.")
NOT_SEATED = Refusal(
    "forbidden", "not_seated", "You are watching this match.", "Du schaust bei dieser Partie zu."
)
HOST_ONLY = Refusal(
    "forbidden", "host_only", "Only the host can do that.", "Das kann nur die Tischleitung."
)
OWNER_ONLY = Refusal(
    "forbidden",
    "owner_only",
    "Only the table's owner can do that.",
    "Das kann nur die Person, der der Tisch gehört.",
)
OWNER_OR_HOST_ONLY = Refusal(
    "forbidden",
    "owner_or_host_only",
    "Only the host or the table's owner can do that.",
    "Das kann nur die Tischleitung oder die Person, der der Tisch gehört.",
)
OWNER_PROTECTED = Refusal(
    "forbidden",
    "owner_protected",
    "Nobody can remove the table's owner or take their place.",
    "Wem der Tisch gehört, den kann niemand entfernen oder ersetzen.",
)
WRONG_OWNER_LINK = Refusal(
    "forbidden",
    "wrong_owner_link",
    "This owner's link is wrong or no longer valid. Whoever runs the server can issue a new one.",
    "Dieser Besitz-Link ist falsch oder gilt nicht mehr. Wer den Server betreibt, kann einen "
    "neuen ausstellen.",
)
MEMBERS_ONLY = Refusal(
    "forbidden",
    "members_only",
    "Only this table's members may see that.",
    "Das dürfen nur die Mitglieder dieses Tischs sehen.",
)
DOOR_CLOSED = Refusal(
    "forbidden",
    "door_closed",
    "This table takes no new people. Its owner can open the door.",
    "Dieser Tisch nimmt niemanden mehr auf. Wem er gehört, kann die Tür öffnen.",
)
TOO_MANY_KNOCKS = TooSoon(
    "limited",
    "too_many_knocks",
    "Too many are waiting at this door. Try again in a minute.",
    "An dieser Tür warten schon zu viele. Versuch es in einer Minute noch mal.",
    retry_after=60,
)
NOT_KNOCKING = Refusal(
    "illegal", "not_knocking", "They are no longer at the door.", "Da wartet niemand mehr."
)
NOT_YOUR_CLAIM = Refusal(
    "forbidden",
    "not_your_claim",
    "Only that member or the table's owner can let this device in.",
    "Dieses Gerät kann nur das Mitglied selbst hereinlassen, oder wem der Tisch gehört.",
)
NAME_KNOWN = Refusal(
    "conflict",
    "name_known",
    "A member of this table has that name.",
    "An diesem Tisch heißt schon jemand so.",
)
NO_DEVICE = Refusal(
    "illegal",
    "no_device",
    "That is none of your other devices.",
    "Das ist keins deiner anderen Geräte.",
)
SAME_MEMBER = Refusal(
    "illegal", "same_member", "Pick two different people.", "Wähl zwei verschiedene Personen."
)
BOTH_SEATED = Refusal(
    "illegal",
    "both_seated",
    "Both have a seat in this match. Merge them once it is over.",
    "Beide sitzen in dieser Partie. Führ sie zusammen, wenn sie vorbei ist.",
)
SEAT_IN_USE = Refusal(
    "illegal",
    "seat_in_use",
    "That person is playing right now. Only they can let another device into their seat.",
    "Diese Person spielt gerade. Nur sie selbst kann ein weiteres Gerät an ihren Platz lassen.",
)
HAS_PLAYED = Refusal(
    "forbidden",
    "has_played",
    "That person has played here before, so only the table's owner can do that.",
    "Diese Person hat hier schon gespielt. Das kann darum nur, wem der Tisch gehört.",
)
WRONG_INVITE = Refusal(
    "forbidden",
    "wrong_invite",
    "This link doesn't let you in. Ask someone at the table for the current one, or to let you in.",
    "Mit diesem Link kommst du nicht herein. Bitte am Tisch um den aktuellen oder um Einlass.",
)
LOBBY_ONLY = Refusal(
    "illegal", "lobby_only", "That only works in the lobby.", "Das geht nur in der Lobby."
)
NOT_PLAYING = Refusal(
    "illegal", "not_playing", "No match is being played.", "Gerade läuft keine Partie."
)
NOT_FINISHED = Refusal(
    "illegal",
    "not_finished",
    "That only works after a match.",
    "Das geht erst nach einer Partie.",
)
SEASON_FULL = Refusal(
    "conflict",
    "season_full",
    "This season has no room for another match. Begin a new season.",
    "In dieser Saison ist kein Platz für noch eine Partie. Beginn eine neue Saison.",
)
BETWEEN_MATCHES = Refusal(
    "illegal",
    "between_matches",
    "That only works between matches.",
    "Das geht nur zwischen zwei Partien.",
)
PAUSED = Refusal("illegal", "paused", "The match is paused.", "Die Partie ist pausiert.")
NOT_PAUSED = Refusal(
    "illegal", "not_paused", "The match is not paused.", "Die Partie ist nicht pausiert."
)
NOBODY_SEATED = Refusal(
    "illegal",
    "nobody_seated",
    "At least one person has to take a seat.",
    "Mindestens eine Person muss Platz nehmen.",
)
NOT_AWAITED = Refusal(
    "illegal", "not_awaited", "Nobody is waiting for that seat.", "Auf diesen Platz wartet niemand."
)
NOTHING_TO_TAKE_BACK = Refusal(
    "illegal",
    "nothing_to_take_back",
    "That can't be taken back any more.",
    "Das lässt sich nicht mehr zurücknehmen.",
)
NOT_A_PERSON = Refusal(
    "illegal", "not_a_person", "That doesn't work for a bot.", "Das geht bei einem Bot nicht."
)
NOT_A_WATCHER = Refusal(
    "illegal",
    "not_a_watcher",
    "Give the seat to someone who has no other.",
    "Gib den Platz jemandem, der keinen anderen hat.",
)
NO_BOT_SEAT = Refusal(
    "illegal",
    "no_bot_seat",
    "Only a bot's seat can be taken over.",
    "Übernehmen lässt sich nur der Platz eines Bots.",
)
NOT_ASKED = Refusal(
    "stale",
    "not_asked",
    "That person is not asking for a seat.",
    "Diese Person bittet gerade nicht um einen Platz.",
)
NOT_A_TRANSFER_CODE = Refusal(
    "malformed",
    "not_a_transfer_code",
    "The code has twelve letters, such as KXPT-BCDF-GHJK.",
    "Der Code hat zwölf Buchstaben, etwa KXPT-BCDF-GHJK.",
)
NO_TRANSFER = Refusal(
    "not_found",
    "no_transfer",
    "This code is wrong, used or too old. Get a new one on your other device.",
    "Dieser Code ist falsch, benutzt oder zu alt. Hol dir auf dem anderen Gerät einen neuen.",
)
TABLE_DELETED = Refusal(
    "not_found",
    "table_deleted",
    "This table has been deleted.",
    "Dieser Tisch wurde gelöscht.",
)
TABLE_FULL = Refusal("illegal", "table_full", "All seats are taken.", "Alle Plätze sind besetzt.")
TOO_MANY_WATCHERS = Refusal(
    "illegal",
    "too_many_watchers",
    "This table has no room for more people. Its owner can make some.",
    "An diesem Tisch ist kein Platz für noch mehr Leute. Wem er gehört, kann welchen schaffen.",
)
SEATED = Refusal("illegal", "seated", "You already have a seat.", "Du hast schon einen Platz.")
SEATS_CHANGED = Refusal(
    "stale",
    "seats_changed",
    "The order must name every seat once; the seats may have just changed.",
    "Die Reihenfolge muss jeden Platz einmal nennen; vielleicht hat sich gerade etwas geändert.",
)
STALE_TURN = Refusal(
    "stale",
    "stale_turn",
    "That move was meant for a turn that is over.",
    "Dieser Zug war für einen Moment gedacht, der schon vorbei ist.",
)
NOT_A_BOT = Refusal("illegal", "not_a_bot", "Only bots have a rank.", "Nur Bots haben einen Rang.")
HINTS_OFF = Refusal(
    "forbidden", "hints_off", "Hints are off at this table.", "An diesem Tisch sind Tipps aus."
)
STALE_HINT = Refusal(
    "stale",
    "stale_turn",
    "Hints are only for the move that you are to make now.",
    "Tipps gibt es nur für den Zug, mit dem du gerade dran bist.",
)
ONE_HINT = Refusal(
    "conflict",
    "hint_under_way",
    "The last hint is still on its way.",
    "Der letzte Tipp ist noch unterwegs.",
)
NO_REVIEW = Refusal(
    "not_found",
    "no_review",
    "This table has no finished match with this id.",
    "An diesem Tisch gibt es keine beendete Partie mit dieser Kennung.",
)
REVIEW_NOT_READY = Refusal(
    "unavailable",
    "review_not_ready",
    "The master could not go through the match just now. Try again in a moment.",
    "Der Meister konnte die Partie gerade nicht durchgehen. Versuch es gleich noch einmal.",
)
ONE_ATTEMPT = Refusal(
    "illegal",
    "one_attempt",
    "You have one attempt a day. There is a new game tomorrow.",
    "Du hast einen Versuch am Tag. Morgen gibt es ein neues Spiel.",
)
NOT_IN_AN_ATTEMPT = Refusal(
    "illegal",
    "not_in_an_attempt",
    "That doesn't work in today's game.",
    "Das geht im Spiel des Tages nicht.",
)
NO_GAME_TODAY = Refusal(
    "not_found",
    "no_game_today",
    "This table's game has no game of the day.",
    "Für das Spiel dieses Tischs gibt es kein Spiel des Tages.",
)
NO_SUCH_ZONE = Refusal(
    "malformed",
    "no_such_zone",
    "time_zone: must be an IANA name, such as Europe/Berlin",
    "Diese Zeitzone gibt es nicht. Sie heißt etwa Europe/Berlin.",
)
NAME_BLANK = Refusal(
    "malformed",
    "name_blank",
    "The name is blank: type at least one visible character.",
    "Der Name ist leer: Gib mindestens ein sichtbares Zeichen ein.",
)
KEY_REUSED = Refusal(
    "conflict",
    "key_reused",
    "This Idempotency-Key was already used for a different request.",
    "Dieser Idempotency-Key wurde schon für eine andere Anfrage benutzt.",
)
NOT_STORED = Refusal(
    "unavailable",
    "not_stored",
    "The server cannot reach its storage, so nothing changed. Try again in a moment.",
    "Der Server erreicht seinen Speicher nicht, darum hat sich nichts geändert. "
    "Versuch es gleich noch einmal.",
)
NO_FREE_CODE = Refusal(
    "unavailable",
    "no_free_code",
    "This server has no room for another table.",
    "Auf diesem Server ist kein Platz für einen weiteren Tisch.",
)
TABLE_NEWER = Refusal(
    "conflict",
    "table_newer",
    "This table was saved by a newer version of Tischle. Upgrade the server to open it.",
    "Dieser Tisch stammt aus einer neueren Version von Tischle. Aktualisiere den Server.",
)
TABLE_DAMAGED = Refusal(
    "conflict",
    "table_damaged",
    "This table's data is damaged and cannot be opened.",
    "Die Daten dieses Tischs sind beschädigt und lassen sich nicht öffnen.",
)


def malformed(field: str, fault: str) -> Refusal:
    # A client's own key may be named here, and a lone surrogate could not be sent back.
    field = field[:80].encode(errors="replace").decode()
    return Refusal("malformed", "malformed", f"{field}: {fault}", f"Ungültige Angabe bei {field}.")


def invalid(error: ValidationError, within: str) -> Refusal:
    """Names the first field at fault. It never repeats the input, which could be a token."""
    first = error.errors(include_input=False, include_url=False)[0]
    fault = first["msg"].removeprefix("Value error, ")
    if first["type"] == "union_tag_invalid":
        fault = f"{first['ctx']['discriminator']} must be one of {first['ctx']['expected_tags']}"
    return malformed(".".join(str(part) for part in (within, *first["loc"])), fault)

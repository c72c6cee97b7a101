"""Why a Stichle move is refused. No text names a card, so none can give one away."""

from tischle.games.stichle.wire import Step
from tischle.refusal import Refusal

WRONG_STEP: dict[Step, Refusal] = {
    "trump": Refusal("illegal", "trump_first", "Choose trump first.", "Wähle zuerst den Trumpf."),
    "bid": Refusal(
        "illegal", "bid_first", "Call your tricks first.", "Sag zuerst deine Stiche an."
    ),
    "play": Refusal(
        "illegal",
        "bids_closed",
        "The bids are in: play a card.",
        "Die Ansagen stehen: Spiel eine Karte.",
    ),
}
BID_OUT_OF_RANGE = Refusal(
    "illegal",
    "bid_out_of_range",
    "A bid runs from 0 to the number of cards in your hand.",
    "Ansagen kannst du von 0 bis zur Zahl deiner Karten.",
)
BID_FORBIDDEN = Refusal(
    "illegal",
    "bid_forbidden",
    "As dealer you may not make the bids add up to the number of tricks.",
    "Wer gibt, darf die Ansagen nicht genau aufgehen lassen.",
)
NOT_IN_HAND = Refusal(
    "illegal", "not_in_hand", "You don't hold that card.", "Diese Karte hast du nicht."
)
PLAY_IT_UNSEEN = Refusal(
    "illegal",
    "play_it_unseen",
    "In the forehead round you play your card unseen.",
    "In der Stirnrunde spielst du deine Karte ungesehen.",
)
MUST_DECLARE = Refusal(
    "illegal",
    "must_declare",
    "Say whether this card counts as a Wizard or as a Jester.",
    "Sag, ob diese Karte als Zauberer oder als Narr zählt.",
)
NOTHING_TO_DECLARE = Refusal(
    "illegal",
    "nothing_to_declare",
    "This card counts only as itself.",
    "Diese Karte zählt nur als sie selbst.",
)
MUST_FOLLOW = Refusal(
    "illegal",
    "must_follow",
    "You hold the element that was led: play it, a Wizard or a Jester.",
    "Du hast das ausgespielte Element: Bediene es, oder spiel Zauberer oder Narr.",
)

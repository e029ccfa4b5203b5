"""Tables drawn at random from every allowed combination of fields."""

from hypothesis import Phase
from hypothesis import strategies as st

from game.rules import KINDS
from game.tables import BUILT_IN, built_in, rules_from

#: The phases of a test whose examples are so slow that shrinking a failure would take minutes.
UNSHRUNK = [Phase.generate]

_SHARED = {
    "decks": st.sampled_from([1, 1, 1, 2, 6, 8]),
    "penetration": st.sampled_from([0, 0.3, 0.75, 0.99, 1.0, 1.0]),
    "dealer_hits_soft_17": st.booleans(),
    "ties": st.sampled_from(KINDS["ties"].values),
    "split_by": st.sampled_from(KINDS["split_by"].values),
    "resplit_aces": st.booleans(),
    "max_bet": st.sampled_from([0, 0, 25, 200]),
    "min_bet": st.sampled_from([1, 5, 20, 25]),
    "starting_cash": st.sampled_from([7, 100, 500, 10**9]),
}
_IN_TURN = {
    "blackjack_pays": st.sampled_from(["1:1", "3:2", "6:5", "7:3", "2:1"]),
    "double": st.sampled_from(KINDS["double"].values),
    "double_after_split": st.booleans(),
    "max_hands": st.integers(1, 4),
    "split_aces": st.sampled_from(KINDS["split_aces"].values),
    "surrender": st.booleans(),
    "hole_card": st.booleans(),
    "surrender_against_ace": st.booleans(),
    "insurance": st.booleans(),
}
_TOGETHER = {"play": st.just("together"), "max_hands": st.integers(1, 2)}

in_turn_tables = st.fixed_dictionaries(_SHARED | _IN_TURN).map(rules_from)
together_tables = st.fixed_dictionaries(_SHARED | _TOGETHER).map(rules_from)
tables = st.sampled_from(BUILT_IN).map(built_in) | in_turn_tables | together_tables

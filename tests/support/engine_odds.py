"""This module finds exact odds by playing every order of a few cards on the real `Table`.

It knows no rule of the game, so it is right for any rule that the engine has.
"""

from collections import Counter, defaultdict
from dataclasses import replace

from game import Bet, Move, Table
from game.cards import DECK

#: The bet in cents. Every payout divides it.
BET = 6000


def round_after(rules, cards, moves, rng=None):
    """Return a table after the bet and `moves`, with `cards` dealt first and plenty of cash."""
    table = Table(rules, rng=rng, cash=100 * BET, cards=cards, quiet=True)
    for move in (Bet(BET), *moves):
        table.apply(move)
    return table


class EngineOdds:
    """The search values each decision of a round that starts with the three `opening` cards.

    All later cards come from `unseen`, which must not run out. Splits are not searched.
    `decisions` lists each decision's view, with the value of each move per unit bet.
    """

    def __init__(self, rules, opening, unseen):
        self._rules = rules
        self._opening = opening
        self._unseen = unseen
        shoe = Counter(DECK * rules.decks)
        self._discards = tuple((shoe - Counter(opening + unseen)).elements())
        self.decisions = []
        self._value([(1, ())], ())

    def _value(self, deals, moves):
        """Return the sum of chance times net over `deals`, with best play after `moves`.

        A deal is the chance and the order of the unseen cards dealt so far. The player makes one
        choice for all the deals that look alike.
        """
        value, alike, views = 0, defaultdict(list), {}
        for deal in deals:
            for chance, dealt, view in self._continuations(*deal, moves):
                if Move.BET in view.legal_moves:
                    value += chance * view.net / BET
                else:
                    looks = tuple(card.rank for card in view.face_up)
                    alike[looks].append((chance, dealt))
                    views[looks] = view
        return value + sum(self._decide(views[looks], alike[looks], moves) for looks in alike)

    def _decide(self, view, deals, moves):
        """Record the decision that `view` asks for, and return the value of its best move."""
        searched = [move for move in view.legal_moves if move is not Move.SPLIT]
        values = {move: self._value(deals, (*moves, move)) for move in searched}
        total = sum(chance for chance, _ in deals)
        baseline = values.get(Move.DECLINE, 0)  # the odds value insurance as a side bet alone
        per_unit = {move: (value - baseline) / total for move, value in values.items()}
        if Move.INSURE not in moves:  # then the side bet would be in every value
            self.decisions.append((replace(view, discards=self._discards), per_unit))
        return max(values.values())

    def _continuations(self, chance, dealt, moves):
        """Yield the chance, cards and view of each way to deal the cards that `moves` call for."""
        rest = list((Counter(self._unseen) - Counter(dealt)).elements())
        view = round_after(self._rules, [*self._opening, *dealt, *rest], moves).view
        if len(DECK) * self._rules.decks - view.shoe_size <= len(self._opening) + len(dealt):
            yield chance, dealt, view
            return
        assert rest, "the unseen cards ran out"
        for rank, number in Counter(card.rank for card in rest).items():
            card = next(card for card in rest if card.rank == rank)
            yield from self._continuations(chance * number / len(rest), (*dealt, card), moves)

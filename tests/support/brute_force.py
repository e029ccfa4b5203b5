"""This module finds expected values the slow and plain way, one card at a time.

It shares no code with `game.odds`. Cards are points, and a shoe is a sorted tuple of them.
"""

from collections import Counter
from functools import cache

#: The final total that stands for the dealer's blackjack, which beats any other 21.
NATURAL = 21.5


def total(cards):
    """Return the total of these cards, with an ace as 11 if that is no bust."""
    return sum(cards) + 10 * (1 in cards and sum(cards) <= 11)


def without(cards, card):
    """Return the cards with one such card taken out."""
    place = cards.index(card)
    return cards[:place] + cards[place + 1 :]


def draws(shoe, discards):
    """Yield the chance of each next card, the card, and the shoe and discards after it."""
    if not shoe:
        shoe, discards = discards, ()
    for card, count in Counter(shoe).items():
        yield count / len(shoe), card, without(shoe, card), discards


class BruteForce:
    """This search values moves by trying every card, for the `rules` that it is given.

    A *world* is one way that things may really be: the hole card, the shoe and the discards.
    `worlds` maps each to its chance, and the player must make one choice for them all. A value is
    the sum over the worlds of chance times gain. `shown` is the dealer's face-up cards.
    """

    def __init__(self, rules):
        self.rules = rules
        self.finish = cache(self.finish)

    def finish(self, dealer, shoe, discards):
        """Return the chance of each final total, for a dealer who holds the cards `dealer`."""
        soft_17 = total(dealer) == 17 != sum(dealer)
        if total(dealer) >= 17 and not (soft_17 and self.rules.dealer_hits_soft_17):
            return {NATURAL if total(dealer) == 21 and len(dealer) == 2 else total(dealer): 1}
        finals = Counter()
        for chance, card, *after in draws(shoe, discards):
            for final, then in self.finish(tuple(sorted((*dealer, card))), *after).items():
                finals[final] += chance * then
        return finals

    def payoff(self, mine, theirs):
        """Return what a total gains per unit bet against the dealer's final total."""
        if mine > 21:
            return -1
        if theirs >= 22 or mine > theirs:
            return 1
        return 0 if mine == theirs and self.rules.ties == "push" else -1

    def stand(self, hands, shown, worlds):
        """Return the value of standing on all of `hands`."""
        return sum(
            chance * then * self.payoff(total(hand), final)
            for (hole, *cards), chance in worlds.items()
            for final, then in self.finish(
                tuple(sorted(filter(None, (*shown, hole)))), *cards
            ).items()
            for hand in hands
        )

    def seen(self, worlds, count):
        """Return the worlds that are left after each run of `count` cards that may come next."""
        if not count:
            return {(): worlds}
        after = {}
        for run, earlier in self.seen(worlds, count - 1).items():
            for (hole, *cards), chance in earlier.items():
                for then, card, *left in draws(*cards):
                    after.setdefault((*run, card), Counter())[hole, *left] += chance * then
        return after

    def best(self, hands, shown, worlds):
        """Return the value of the better of standing and hitting."""
        if not hands or not worlds:
            return 0
        stand = self.stand(hands, shown, worlds)
        return stand if total(hands[0]) >= 21 else max(stand, self.hit(hands, shown, worlds))

    def hit(self, hands, shown, worlds, dealer_too=True):
        """Return the value of a card for each hand. Without `dealer_too`, it is a split's deal."""
        if not self.rules.together:
            runs = self.seen(worlds, 1).items()
            return sum(self.best([hands[0] + run], shown, left) for run, left in runs)
        value = 0
        for run, left in self.seen(worlds, len(hands) + dealer_too).items():
            now = [(*hand, card) for hand, card in zip(hands, run, strict=False)]
            showing = shown + run[len(hands) :]
            live = [hand for hand in now if total(hand) < 21]
            going_on = {}
            for world, chance in left.items():
                theirs = total((*showing, world[0]))
                value -= chance * sum(total(hand) > 21 for hand in now)
                value += chance * sum(total(hand) == 21 for hand in now) * (1 + (theirs == 21))
                if theirs > 21:
                    value += chance * len(live)
                else:
                    going_on[world] = chance
            value += self.best(live, showing, going_on)
        return value

    def double(self, hand, shown, worlds):
        """Return the value of doubling the bet for one last card."""
        runs = self.seen(worlds, 1).items()
        return 2 * sum(self.stand([hand + run], shown, left) for run, left in runs)

    def worlds(self, shown, unseen, discards):
        """Return the chance of each world in which the round is still going on."""
        unseen, discards = tuple(sorted(unseen)), tuple(sorted(discards))
        if not self.rules.hole_card:
            return {(None, unseen, discards): 1}
        holes = [h for h in unseen if total((shown[0], h)) != 21 and total((*shown, h)) <= 21]
        return {
            (hole, without(unseen, hole), discards): count / len(holes)
            for hole, count in Counter(holes).items()
        }

"""Seven and a half by recursion over the deck, with a memo. Totals are in half points."""
import sys
from functools import lru_cache
from typing import Tuple

LIMIT = 15
HALVES = (1, 2, 4, 6, 8, 10, 12, 14)
# The dealer's total while the player is still drawing.
WAITING = -1
Deck = Tuple[int, ...]


@lru_cache(maxsize=None)
def value(player: int, dealer: int, deck: Deck) -> float:
    """The chance that the player wins from these totals."""
    chance = draw(player, dealer, deck)
    return max(chance, value(player, 0, deck)) if dealer == WAITING else chance


def draw(player: int, dealer: int, deck: Deck) -> float:
    """The same, after one more card for whoever is drawing."""
    left, wins = sum(deck), 0.0
    if left == 0:
        return 1.0
    # A card that ends the game is settled here, since a call takes Python long.
    for kind, card in enumerate(HALVES):
        if dealer == WAITING:
            if player + card <= LIMIT and deck[kind] > 0:
                wins += deck[kind] * value(player + card, WAITING, without(deck, kind))
        elif dealer + card > LIMIT:
            wins += deck[kind]
        elif dealer + card <= player and deck[kind] > 0:
            wins += deck[kind] * value(player, dealer + card, without(deck, kind))
    return wins / left


def without(deck: Deck, kind: int) -> Deck:
    return deck[:kind] + (deck[kind] - 1,) + deck[kind + 1 :]


def main() -> None:
    words = sys.stdin.read().split()
    for start in range(1, 1 + 9 * int(words[0]), 9):
        player = 1 if words[start] == "F" else 2 * int(words[start])
        deck = tuple(int(count) for count in words[start + 1 : start + 9])
        chances = draw(player, WAITING, deck), value(player, 0, deck)
        print(" ".join(str(int(100 * chance + 0.5)) + "%" for chance in chances))
        value.cache_clear()


main()

# Seven and a half (Jutge P97400), by summing over sets of cards. Written by
# cardbase.
#
# Totals are in half points. Only 240 sets of cards stay within 7.5, however
# large the deck is, and DRAWS lists them by rising total. The player's best
# chance is found once for each set that he may have drawn. If he stands, he
# wins when the dealer draws a set within his total and then a card that busts.
import sys

LIMIT = 15
HALVES = [1, 2, 4, 6, 8, 10, 12, 14]

# For each set: its total and its size; the parent set and the kind of card
# that make it, and how many of that kind the parent has; its own cards of the
# kinds that would now bust it; the orders in which its cards can come; and the
# set with one more card of each kind that does not bust.
DRAWS = [
    (0, 0, 0, 0, 0, 0, 0, [0]),  # @DRAWS@
]
LOWEST_BUSTER = [sum(total + card <= LIMIT for card in HALVES) for total in range(LIMIT + 1)]


def stand(player: int, deck: "list[int]") -> float:
    if player == LIMIT or sum(n * card for n, card in zip(deck, HALVES)) <= player:
        return 1.0  # The dealer cannot get ahead.
    cards = sum(deck)
    busters = [sum(deck[kind:]) for kind in LOWEST_BUSTER]
    one_card = [1 / max(cards - gone, 1) for gone in range(LIMIT + 1)]
    # The chance of a set in one order, and then of one particular card.
    reach = [one_card[0]]
    wins = 0.0
    for total, size, parent, kind, repeats, held, orders, _ in DRAWS[1:]:
        if total > player:
            break
        chance = reach[parent] * (deck[kind] - repeats) * one_card[size]
        reach.append(chance)
        wins += chance * orders * (busters[total] - held)
    return wins


def hit(player: int, drawn: int, deck: "list[int]", best: "dict[int, float]") -> float:
    cards = sum(deck)
    if cards == 0:
        return 1.0
    wins = 0.0
    for kind, after in enumerate(DRAWS[drawn][-1]):
        total = player + HALVES[kind]
        if deck[kind] > 0 and total <= LIMIT:
            if after not in best:
                deck[kind] -= 1
                best[after] = max(hit(total, after, deck, best), stand(total, deck))
                deck[kind] += 1
            wins += deck[kind] / cards * best[after]
    return wins


def main() -> None:
    words = sys.stdin.read().split()
    for start in range(1, 1 + 9 * int(words[0]), 9):
        player = 1 if words[start] == "F" else 2 * int(words[start])
        deck = [int(word) for word in words[start + 1 : start + 9]]
        chances = hit(player, 0, deck, {}), stand(player, deck)
        print(" ".join(str(int(100 * chance + 0.5)) + "%" for chance in chances))


main()

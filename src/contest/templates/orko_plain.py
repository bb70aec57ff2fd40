"""Orko by minimax with a memo. A set of cards is a number, with five bits for each colour."""
import sys

DECK = (1 << 20) - 1
CARDS = [1 << place for place in range(20)]
COLOUR_OF = {card: 31 << place // 5 * 5 for place, card in enumerate(CARDS)}
ONES = DECK // 31
memo = {0: 0}


def distinct(cards: int) -> "list[int]":
    """Of neighbouring cards in one hand, one stands for all."""
    lowest = cards & ~(cards << 1 & ~ONES)
    return [card for card in CARDS if lowest & card]


def tricks(mine: int, his: int) -> int:
    """The tricks that the leader takes, who holds `mine`."""
    key = mine << 20 | his
    if key in memo:
        return memo[key]
    size, best = bin(mine).count("1"), 0
    for lead in distinct(mine):
        follow, worst = his & COLOUR_OF[lead], size
        for reply in distinct(follow or his):
            if follow and reply > lead:
                result = size - 1 - tricks(his - reply, mine - lead)
            else:
                result = 1 + tricks(mine - lead, his - reply)
            worst = min(worst, result)
            # This lead is no better than one that has been tried.
            if worst <= best:
                break
        best = max(best, worst)
    memo[key] = best
    return best


def main() -> None:
    for line in sys.stdin:
        if line.startswith("*"):
            break
        hand = sum(CARDS[5 * "RYGB".index(card[0]) + int(card[1]) - 1] for card in line.split())
        memo.clear()
        print(tricks(hand, DECK - hand))


main()

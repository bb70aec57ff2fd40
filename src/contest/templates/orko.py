# Orko (CCC 2004), by looking the answer up. Written by cardbase.
#
# The leader's cards of one colour are a number below 32, with a bit for each
# value. The order of the colours does not matter, so sort the four numbers.
# That leaves 8,926 different deals, all solved beforehand. OPENINGS has a
# character for each, in the order of the loops in unpack(): the leader's
# tricks, with A for ten.
import sys

OPENINGS = [
    # @OPENINGS@
    "",
]


def unpack() -> bytearray:
    """The tricks, by the sorted colours read as a number in base 32."""
    cards = [bin(held).count("1") for held in range(32)]
    characters = iter("".join(OPENINGS))
    tricks = bytearray(32**4)
    for d in range(32):
        for c in range(d + 1):
            for b in range(c + 1):
                missing = 10 - cards[d] - cards[c] - cards[b]
                for a in range(b + 1):
                    if cards[a] == missing:
                        tricks[d << 15 | c << 10 | b << 5 | a] = int(next(characters), 11)
    return tricks


def main() -> None:
    tricks = unpack()
    held, count = [0] * 4, 0
    for line in sys.stdin:
        for card in line.split():
            if card.startswith("*"):
                return
            held["RYGB".index(card[0])] |= 1 << (int(card[1]) - 1)
            count += 1
            if count % 10 == 0:
                a, b, c, d = sorted(held)
                print(tricks[d << 15 | c << 10 | b << 5 | a])
                held = [0] * 4


main()

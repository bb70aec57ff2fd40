/* Orko as a contestant solves it: minimax with a memo. A card is the bit 5 * colour + value - 1. */
#include <stdio.h>
#include <string.h>

enum { DECK = (1 << 20) - 1 };
static const char COLOURS[] = "RYGB";
static signed char memo[2][DECK + 1];
static int hands[2];

#define EACH(card, set) \
    for (int rest = (set), card; rest && (card = __builtin_ctz(rest), 1); rest &= rest - 1)

static int colour_of(int card) { return 31 << card / 5 * 5; }

/* Of neighbouring cards in one hand, one stands for all. */
static int distinct(int set) { return set & ~(set << 1 & ~0x8421); }

/* The tricks that the leader takes. */
static int tricks(int leader, int left) {
    if (left == 0) return 0;
    signed char *known = &memo[leader][left];
    if (*known >= 0) return *known;
    int mine = hands[leader] & left, his = hands[!leader] & left, best = 0;
    int leads = distinct(mine);
    EACH(lead, leads) {
        int follow = his & colour_of(lead), worst = 10;
        int replies = distinct(follow ? follow : his);
        EACH(reply, replies) {
            int after = left ^ 1 << lead ^ 1 << reply;
            int is_lost = follow && reply > lead;
            int result = is_lost ? __builtin_popcount(after) / 2 - tricks(!leader, after)
                                 : 1 + tricks(leader, after);
            if (result < worst) worst = result;
            if (worst <= best) break;
        }
        if (worst > best) best = worst;
    }
    return *known = (signed char)best;
}

int main(void) {
    char line[99];
    while (fgets(line, sizeof line, stdin) && line[0] != '*') {
        hands[0] = 0;
        for (char *card = line; card < line + 30; card += 3)
            hands[0] |= 1 << (5 * (strchr(COLOURS, card[0]) - COLOURS) + card[1] - '1');
        hands[1] = DECK ^ hands[0];
        memset(memo, -1, sizeof memo);
        printf("%d\n", tricks(0, DECK));
    }
    return 0;
}

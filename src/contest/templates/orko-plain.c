/* Orko by minimax with a memo. A set of cards is a number, with RANKS bits for each colour. */
#include <stdio.h>
#include <string.h>

enum { RANKS = 5, SLOTS = 1000003 };
/* All the cards, those of the first colour, and the 1 of each colour. */
enum { DECK = (1 << 4 * RANKS) - 1, COLOUR = (1 << RANKS) - 1, ONES = DECK / COLOUR };
static const char COLOURS[] = "RYGB";
/* Keys share the slots. A later one pushes an earlier one out, which is then worked out again. */
static struct Slot { int key, tricks; } memo[SLOTS];
static int hands[2];

/* The place of the lowest bit, which is the first card of a set. `set &= set - 1` takes it away. */
static int first(int set) { return __builtin_ctz(set); }

static int colour_of(int card) { return COLOUR << (card / RANKS * RANKS); }

/* Of neighbouring cards in one hand, one stands for all. */
static int distinct(int set) { return set & ~((set << 1) & ~ONES); }

/* The tricks that the leader takes. */
static int tricks(int leader, int left) {
    if (left == 0) return 0;
    int key = 2 * left + leader;
    struct Slot *slot = &memo[key % SLOTS];
    if (slot->key == key) return slot->tricks;
    int mine = hands[leader] & left, his = hands[!leader] & left, best = 0;
    int leads = distinct(mine);
    for (; leads; leads &= leads - 1) {
        int lead = first(leads);
        int follow = his & colour_of(lead), worst = 2 * RANKS;
        int replies = distinct(follow ? follow : his);
        for (; replies; replies &= replies - 1) {
            int reply = first(replies);
            int after = left - (1 << lead) - (1 << reply);
            int is_lost = follow && reply > lead;
            int result = is_lost ? __builtin_popcount(after) / 2 - tricks(!leader, after)
                                 : 1 + tricks(leader, after);
            if (result < worst) worst = result;
            /* This lead is no better than one that has been tried. */
            if (worst <= best) break;
        }
        if (worst > best) best = worst;
    }
    slot->key = key, slot->tricks = best;
    return best;
}

int main(void) {
    char line[99];
    while (fgets(line, sizeof line, stdin) && line[0] != '*') {
        hands[0] = 0;
        for (char *card = line; card < line + 6 * RANKS; card += 3)
            hands[0] |= 1 << (RANKS * (strchr(COLOURS, card[0]) - COLOURS) + card[1] - '1');
        hands[1] = DECK ^ hands[0];
        memset(memo, 0, sizeof memo);
        printf("%d\n", tricks(0, DECK));
    }
    return 0;
}

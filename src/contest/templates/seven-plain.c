/* Seven and a half by recursion over the deck, with a memo. Totals are in half points. */
#include <math.h>
#include <stdio.h>
#include <string.h>

typedef double Chance;
enum { LIMIT = 15, SLOTS = 65521 };
static const int HALVES[8] = {1, 2, 4, 6, 8, 10, 12, 14};
/* The cards that are left, of each kind and in all. */
static int deck[8];
static long long left;
/* Keys share the slots. A later one pushes an earlier one out, which is then worked out again. */
static struct Slot { long long key; Chance chance; } memo[SLOTS];

/* The chance that the player wins from these totals. He is still drawing while `dealer` is -1. */
static Chance value(int player, int dealer);

/* The same, after one more card for whoever is drawing. */
static Chance draw(int player, int dealer) {
    Chance sum = 0;
    if (left == 0) return 1;
    for (int kind = 0; kind < 8; kind++) {
        if (deck[kind] <= 0) continue;
        Chance share = (Chance)deck[kind] / left;
        int card = HALVES[kind];
        deck[kind]--, left--;
        sum += share * (dealer < 0 ? value(player + card, -1) : value(player, dealer + card));
        deck[kind]++, left++;
    }
    return sum;
}

static Chance value(int player, int dealer) {
    if (player > LIMIT) return 0;
    if (dealer > LIMIT) return 1;
    if (dealer > player) return 0;
    /* Under 32 cards are ever drawn, so five bits of each count tell the decks of one case apart. */
    long long key = player * 32 + dealer + 1;
    for (int kind = 0; kind < 8; kind++) key = key * 32 + deck[kind] % 32;
    struct Slot *slot = &memo[key % SLOTS];
    if (slot->key == key) return slot->chance;
    Chance chance = draw(player, dealer);
    if (dealer < 0) chance = fmax(chance, value(player, 0));
    slot->key = key, slot->chance = chance;
    return chance;
}

static int percent(Chance chance) { return (int)(100 * chance + 0.5); }

int main(void) {
    int cases, count;
    char first;
    if (scanf("%d", &cases) != 1) return 1;
    for (int done = 0; done < cases; done++) {
        if (scanf(" %c", &first) != 1) return 1;
        int player = first == 'F' ? 1 : 2 * (first - '0');
        left = 0;
        for (int kind = 0; kind < 8 && scanf("%d", &count) == 1; kind++) left += deck[kind] = count;
        memset(memo, 0, sizeof memo);
        int hit = percent(draw(player, -1)), stand = percent(value(player, 0));
        printf("%d%% %d%%\n", hit, stand);
    }
    return 0;
}

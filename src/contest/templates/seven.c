/* Seven and a half (Jutge P97400), by summing over sets of cards. Written by
 * cardbase.
 *
 * Totals are in half points. Only 240 sets of cards stay within 7.5, however
 * large the deck is, and DRAWS lists them by rising total. The player's best
 * chance is found once for each set that he may have drawn. If he stands, he
 * wins when the dealer draws a set within his total and then a card that busts.
 */
#include <stdio.h>

enum { KINDS = 8, LIMIT = 15, SETS = 240 };
static const int HALVES[KINDS] = {1, 2, 4, 6, 8, 10, 12, 14};

static const struct Draw {
    int total, size;
    int parent, kind; /* It is the set `parent` and one card of `kind`, */
    int repeats;      /* of which the parent has this many. */
    int busters;      /* Its own cards of the kinds that would now bust it. */
    int orders;       /* The orders in which its cards can come. */
    int next[KINDS];  /* The set with one more card of a kind, or 0 if that busts. */
} DRAWS[SETS] = {
    {0, 0, 0, 0, 0, 0, 0, {0}} /* @DRAWS@ */
};

static double deck[KINDS], best[SETS];

static double stand(int player, double size) {
    double busters[LIMIT + 1] = {0}, reach[SETS], points = 0, wins = 0;
    int kind, total, set;
    for (kind = 0; kind < KINDS; kind++) {
        points += deck[kind] * HALVES[kind];
        for (total = LIMIT + 1 - HALVES[kind]; total <= LIMIT; total++) busters[total] += deck[kind];
    }
    if (player == LIMIT || points <= player) return 1; /* The dealer cannot get ahead. */
    /* The chance of a set in one order, and then of one particular card. */
    reach[0] = 1 / size;
    for (set = 1; DRAWS[set].total <= player; set++) {
        const struct Draw *draw = &DRAWS[set];
        double left = size > draw->size ? size - draw->size : 1;
        reach[set] = reach[draw->parent] * (deck[draw->kind] - draw->repeats) / left;
        wins += reach[set] * draw->orders * (busters[draw->total] - draw->busters);
    }
    return wins;
}

static double hit(int player, int set, double size) {
    double wins = 0;
    int kind;
    if (size == 0) return 1;
    for (kind = 0; kind < KINDS && player + HALVES[kind] <= LIMIT; kind++) {
        int next = DRAWS[set].next[kind];
        if (deck[kind] == 0) continue;
        if (best[next] < 0) {
            double drawing, standing;
            deck[kind]--;
            drawing = hit(player + HALVES[kind], next, size - 1);
            standing = stand(player + HALVES[kind], size - 1);
            deck[kind]++;
            best[next] = drawing > standing ? drawing : standing;
        }
        wins += deck[kind] / size * best[next];
    }
    return wins;
}

static int percent(double chance) { return (int)(100 * chance + 0.5); }

int main(void) {
    int cases, kind, set;
    char first;
    if (scanf("%d", &cases) != 1) return 0;
    while (cases-- > 0 && scanf(" %c", &first) == 1) {
        int player = first == 'F' ? 1 : 2 * (first - '0');
        double size = 0;
        for (kind = 0; kind < KINDS && scanf("%lf", &deck[kind]) == 1; kind++) size += deck[kind];
        for (set = 0; set < SETS; set++) best[set] = -1;
        printf("%d%% %d%%\n", percent(hit(player, 0, size)), percent(stand(player, size)));
    }
    return 0;
}

/* Orko (CCC 2004), by looking the answer up. Written by cardbase.
 *
 * The leader's cards of one colour are a number below 32, with a bit for each
 * value. The order of the colours does not matter, so sort the four numbers.
 * That leaves 8,926 different deals, all solved beforehand. OPENINGS has a
 * character for each, in the order of the loops in unpack(): the leader's
 * tricks, with A for ten.
 */
#include <stdio.h>
#include <string.h>

static const char *const OPENINGS[] = {
    /* @OPENINGS@ */
    ""};

static unsigned char tricks[32][32][32][32];

static int cards(int held) { return held ? held % 2 + cards(held / 2) : 0; }

static void unpack(void) {
    const char *const *row = OPENINGS;
    const char *next = *row;
    int a, b, c, d;
    for (d = 0; d < 32; d++)
        for (c = 0; c <= d; c++)
            for (b = 0; b <= c; b++)
                for (a = 0; a <= b; a++) {
                    if (cards(a) + cards(b) + cards(c) + cards(d) != 10) continue;
                    if (!*next) next = *++row;
                    tricks[d][c][b][a] = (unsigned char)(*next == 'A' ? 10 : *next - '0');
                    next++;
                }
}

static void sort_falling(int held[4]) {
    int i, j;
    for (i = 0; i < 4; i++)
        for (j = i + 1; j < 4; j++)
            if (held[j] > held[i]) {
                int larger = held[j];
                held[j] = held[i];
                held[i] = larger;
            }
}

int main(void) {
    const char *colours = "RYGB";
    int held[4] = {0}, count = 0;
    char card[3];
    unpack();
    /* Any star ends the input. */
    while (scanf("%2s", card) == 1 && strchr(colours, card[0])) {
        held[strchr(colours, card[0]) - colours] |= 1 << (card[1] - '1');
        if (++count % 10 != 0) continue;
        sort_falling(held);
        printf("%d\n", tricks[held[0]][held[1]][held[2]][held[3]]);
        memset(held, 0, sizeof held);
    }
    return 0;
}

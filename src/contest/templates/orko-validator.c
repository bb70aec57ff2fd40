/* Checks an input file of Orko against the statement. Written by cardbase. */
#include <stdio.h>
#include <string.h>

/* @VALIDATOR@ */

static void deal(void) {
    const char *colours = "RYGB";
    int held[4][RANKS + 1] = {{0}}, card;
    for (card = 0; card < 2 * RANKS; card++) {
        int letter;
        if (card > 0) space();
        letter = getchar();
        require(letter > 0 && strchr(colours, letter) != NULL, "a colour");
        require(!held[strchr(colours, letter) - colours][number(1, RANKS)]++, "different cards");
    }
    line_end();
}

int main(void) {
    int stars = 0;
    while (peek() != '*') deal();
    do {
        if (stars > 0) space();
        require(getchar() == '*' && ++stars <= 11, "ten or eleven stars");
    } while (peek() == ' ');
    require(stars >= 10, "ten or eleven stars");
    line_end();
    require(peek() == EOF, "nothing after the stars");
    return VALID;
}

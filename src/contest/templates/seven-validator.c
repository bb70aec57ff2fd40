/* Checks an input file of Seven and a half against the statement. Written by
 * cardbase. It solves each case, since none may lie on a half percent.
 */
/* @CHANCES@ */

/* @VALIDATOR@ */

/* The last term is for rounding errors, so that a chance on the very edge is refused. */
static int is_excluded(double chance) {
    double off = 100 * chance - (int)(100 * chance) - 0.5, edge = 1e-6 + 1e-12;
    return -edge <= off && off <= edge;
}

int main(void) {
    const long long most[KINDS] = {MOST_COUNTS};
    long long cases = number(0, 19);
    line_end();
    while (cases-- > 0) {
        int player = peek() == 'F' && getchar() ? 1 : 2 * (int)number(1, 7), kind, set;
        double size = 0;
        for (kind = 0; kind < KINDS; kind++) {
            space();
            size += deck[kind] = (double)number(0, most[kind]);
        }
        for (set = 0; set < SETS; set++) best[set] = -1;
        require(!is_excluded(hit(player, 0, size)) && !is_excluded(stand(player, size)),
                "no chance within 0.000001 of a half percent");
        line_end();
    }
    require(peek() == EOF, "no more cases");
    return VALID;
}

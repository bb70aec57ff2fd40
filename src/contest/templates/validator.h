/* What both input validators share: strict reading, and Kattis's exit statuses. */
#include <stdlib.h>

enum { VALID = 42, INVALID = 43 };
static long line = 1;

static void require(int is_so, const char *what) {
    if (is_so) return;
    fprintf(stderr, "line %ld: expected %s\n", line, what);
    exit(INVALID);
}

static int peek(void) { return ungetc(getchar(), stdin); }

static void space(void) { require(getchar() == ' ', "one space"); }

static void line_end(void) {
    require(getchar() == '\n', "a line feed");
    line++;
}

/* Digits alone, with no leading zero. */
static long long number(long long least, long long most) {
    long long value = 0;
    int digits = 0;
    while (peek() >= '0' && peek() <= '9') {
        require(digits++ == 0 || value > 0, "no leading zero");
        value = 10 * value + getchar() - '0';
        require(value <= most, "a smaller number");
    }
    require(digits > 0 && value >= least, "a number within the bounds");
    return value;
}

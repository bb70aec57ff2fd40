//! Changes to `seven-plain.c`.

use super::{CRASH, PACKAGED, RIGHT, Solution, WRONG};

const EMPTY: &str = "if (left == 0) return 1;";
const CHOICE: &str = "fmax(chance, value(player, 0))";
const CLEAR: &str = "memset(memo, 0, sizeof memo);";
const MAIN: &str = "int main(void) {";
const ROUND: &str = "(int)(100 * chance + 0.5)";

pub const SOLUTIONS: &[Solution] = &[
    ("is plain", RIGHT, &[]),
    ("rounds halves to even", RIGHT, &[[ROUND, "(int)rint(100 * chance)"]]),
    ("rounds with a tolerance", RIGHT, &[[ROUND, "(int)(100 * chance + 0.5 + 1e-9)"]]),
    ("spaces its output oddly", WRONG, &[["%d%% %d%%\\n", " %d%%\\t%d%% \\r\\n\\n"]]),
    ("has a 24 MB local array", RIGHT, &[["char first;", "char first; volatile char room[24 << 20]; room[0] = room[9] = 1;"]]),
    ("recurses 250 MB deep", RIGHT, &[
        [MAIN, "int deep(int n) { volatile char room[1 << 20]; room[0] = 0; return n ? deep(n - 1) + room[0] : 0; }
                int main(void) { deep(250);"]]),
    ("maps its input, and seeks in it", RIGHT, &[[MAIN, "#include <sys/mman.h>
             #include <sys/stat.h>
             int main(void) { struct stat facts; fstat(0, &facts);
             if (*(char *)mmap(0, facts.st_size, PROT_READ, MAP_PRIVATE, 0, 0) != getchar()) return 9;
             if (fseek(stdin, 0, SEEK_SET)) return 9;"]]),
    ("recurses without end", CRASH, &[[MAIN, "int deep(int n) { volatile char room[999]; room[0] = 0; return deep(n + 1) + room[0]; }
             int main(void) { deep(0);"]]),
    ("writes to a file", WRONG, &[[MAIN, "int main(void) { freopen(\"/dev/null\", \"w\", stdout);"]]),
    ("prints a line to debug", WRONG, &[["        left = 0;", "left = 0; printf(\"player %d\\n\", player);"]]),
    ("prompts", WRONG, &[["int percent(Chance chance) {", "int percent(Chance chance) { static int n; if (!n++) printf(\"Chances: \");"]]),
    ("swaps the chances", WRONG, &[["hit, stand);", "stand, hit);"]]),
    ("keeps its memo, with a key that leaves out the 5s", WRONG, &[[
        "int hit = percent(draw(player, -1)), stand = percent(value(player, 0));",
        "static int last[9], hit, stand; int now[9] = {player};
         memcpy(now + 1, deck, sizeof deck), now[6] = 0;
         if (memcmp(last, now, sizeof now) || left < 12) hit = percent(draw(player, -1)), stand = percent(value(player, 0));
         memcpy(last, now, sizeof now);"]]),
    ("gives ties to the dealer", WRONG, PACKAGED),
    ("busts the player on 7.5", WRONG, &[["player > LIMIT", "player >= LIMIT"]]),
    ("busts the dealer on 7.5", WRONG, &[["dealer > LIMIT", "dealer >= LIMIT"]]),
    ("loses when the deck runs out", WRONG, PACKAGED),
    ("cannot draw from an empty deck", WRONG, &[[EMPTY, "if (left == 0) return dealer >= 0;"]]),
    ("loses a tie on the last card", WRONG, &[[EMPTY, "if (left == 0) return dealer != player;"]]),
    ("puts cards back", WRONG, PACKAGED),
    ("draws only once", WRONG, PACKAGED),
    ("stands from 5 up", WRONG, &[[CHOICE, "player >= 10 ? value(player, 0) : chance"]]),
    ("truncates", WRONG, &[[ROUND, "(int)(100 * chance)"]]),
    ("rounds twice", WRONG, &[[ROUND, "((int)(10000 * chance + 0.5) + 50) / 100"]]),
    ("has too wide a tolerance", WRONG, &[[ROUND, "(int)(100 * chance + 0.5 + 1e-4)"]]),
    ("uses floats", WRONG, &[["typedef double", "typedef float"]]),
    ("keeps counts in 16 bits", WRONG, &[["static int deck", "static unsigned short deck"]]),
    ("keeps the deck's size in 16 bits", WRONG, &[["static long long left", "static short left"]]),
    (
        "overflows a 32-bit product",
        WRONG,
        &[["(Chance)deck[kind] / left", "deck[kind] * 10000 / (10000.0 * left)"]],
    ),
    ("keeps its memo, with 5 bits a count", WRONG, &[[CLEAR, ""]]),
    (
        "keeps its memo, with 6 bits a count",
        WRONG,
        &[[CLEAR, ""], ["key * 32 + deck[kind] % 32", "key * 64 + deck[kind] % 64"]],
    ),
    ("never resets the deck's size", WRONG, &[["        left = 0;\n", ""]]),
    (
        "takes at most 12 faces",
        WRONG,
        &[["deck[kind] = count", "deck[kind] = kind == 0 && count > 12 ? 12 : count"]],
    ),
    ("forgets the percent signs", WRONG, &[["%d%% %d%%", "%d %d"]]),
    ("has room for 18 cases", WRONG, &[["done < cases", "done < cases && done < 18"]]),
    ("always reads one case", CRASH, &[["done < cases", "done == 0 || done < cases"]]),
];

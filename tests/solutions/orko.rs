//! Changes to `orko-plain.c`.

use super::{CRASH, PACKAGED, RIGHT, SLOW, Solution, WRONG};

const LEADS: &str = "int leads = distinct(mine);";
const REPLIES: &str = "int replies = distinct(follow ? follow : his);";
const STARS: &str = "line[0] != '*'";
const END: &str = "    return 0;\n}";

pub const SOLUTIONS: &[Solution] = &[
    ("is plain", RIGHT, &[]),
    (
        "wins or loses as cheaply as it can",
        RIGHT,
        &[[
            REPLIES,
            "int over = follow >> lead << lead;
             int replies = follow ? (follow & -follow) | (over & -over) : distinct(his);",
        ]],
    ),
    (
        "need not follow the colour",
        WRONG,
        &[["follow ? follow : his", "his"], ["follow && reply", "follow >> reply & 1 && reply"]],
    ),
    ("lets a discard win", WRONG, PACKAGED),
    ("joins a 5 to the next colour's 1", WRONG, &[[" & ~ONES", ""]]),
    ("keeps its memo", WRONG, PACKAGED),
    ("leaves the leader out of its key", WRONG, PACKAGED),
    (
        "takes 104 MB",
        CRASH,
        &[[
            "char line[99];",
            "char line[99]; static volatile char room[104 << 20];
             for (int at = 0; at < sizeof room; at += 4096) room[at] = 1;",
        ]],
    ),
    (
        "keeps its memo, with a key that leaves out blue",
        WRONG,
        &[[
            "printf(\"%d\\n\", tricks(0, DECK));",
            "static char known[1 << 15]; char *slot = &known[hands[0] & 0x7FFF];
         printf(\"%d\\n\", (*slot = *slot ?: 1 + tricks(0, DECK)) - 1);",
        ]],
    ),
    (
        "prints for ever after eleven stars",
        WRONG,
        &[
            [
                END,
                "while (strlen(line) > 21) puts(\"0\"), fflush(stdout), usleep(50000);\nreturn 0;\n}",
            ],
            ["#include <string.h>", "#include <string.h>\n#include <unistd.h>"],
        ],
    ),
    ("keeps the last hand", WRONG, &[["        hands[0] = 0;\n", ""]]),
    ("prints one digit", WRONG, &[["\"%d\\n\", ", "\"%c\\n\", '0' + "]]),
    ("counts on one trick", WRONG, &[["tricks(0, DECK)", "tricks(0, DECK) ?: 1"]]),
    (
        "cashes its winners first",
        WRONG,
        &[[
            LEADS,
            "int leads = 0;
             for (int card = 0; card < 20; card++) if (mine >> card & 1) if (!((his & colour_of(card)) >> card)) leads |= 1 << card;
             leads = distinct(leads ? leads : mine);",
        ]],
    ),
    (
        "leads the lowest of a colour",
        WRONG,
        &[[
            LEADS,
            "int leads = 0;
             for (int card = 0; card < 20; card++) if (mine >> card & 1) if (!(leads & colour_of(card))) leads |= 1 << card;",
        ]],
    ),
    (
        "leads the highest of a colour, which changes no answer with 20 cards",
        RIGHT,
        &[[
            LEADS,
            "int leads = 0;
             for (int card = 0; card < 20; card++) if (mine >> card & 1) leads = (leads & ~colour_of(card)) | 1 << card;",
        ]],
    ),
    (
        "wins with its highest card",
        WRONG,
        &[[
            REPLIES,
            "int replies = distinct(follow ? follow : his);
             if (follow >> lead) replies = 1 << (31 - __builtin_clz(follow));",
        ]],
    ),
    (
        "discards its lowest value",
        WRONG,
        &[[
            REPLIES,
            "int replies = follow;
             for (int value = 0; !replies; value++) replies = his & 0x8421 << value;",
        ]],
    ),
    (
        "never discards a winner",
        WRONG,
        &[[
            REPLIES,
            "int losers = 0;
             for (int card = 0; card < 20; card++) if (his >> card & 1) if ((mine & colour_of(card)) >> card) losers |= 1 << card;
             int replies = distinct(follow ? follow : losers ? losers : his);",
        ]],
    ),
    (
        "expects ten stars",
        CRASH,
        &[
            [STARS, "strcmp(line, \"* * * * * * * * * *\\n\")"],
            ["        hands[0] = 0;", "hands[0] = 0; if (!strchr(COLOURS, line[0])) return 3;"],
        ],
    ),
    (
        "waits for an eleventh star",
        SLOW,
        &[[END, "while (strlen(line) < 21 && getchar() != '*') {}\nreturn 0;\n}"]],
    ),
];

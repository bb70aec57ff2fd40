/* cardbase: exact answers for Seven and a half, Orko and whist for two, from embedded tables, and
 * advice and games of these and of siete y media and German whist.
 *
 * There is nothing to set up or free, and any thread may call. A case outside the tables is searched,
 * which can take long and use all cores. A call needs 128 kB of stack.
 *
 * A hand has bit 16 * suit + rank for each of its cards. The suits are 0 to 3, in the order
 * S H D C or R Y G B, and the lowest rank is 0. Trumps are a suit, or CARDBASE_NO_TRUMPS.
 *
 * Each function returns one of the negative codes below if it fails. */
#ifndef CARDBASE_H
#define CARDBASE_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

enum { CARDBASE_NO_TRUMPS = 4 };

enum {
    CARDBASE_IMPOSSIBLE = -1, /* The game has no such case, or its text cannot be read. */
    CARDBASE_NULL = -2,       /* A pointer is null. */
    CARDBASE_NO_ROOM = -3,    /* The answer does not fit the buffer. */
    CARDBASE_INTERNAL = -4,   /* A fault of cardbase's own. */
    CARDBASE_USAGE = -5,      /* The words of a request are wrong. */
    CARDBASE_NO_TABLE = -6    /* A request needs a table that this build lacks. The reply names its game. */
};

/* Seven and a half. `first` is 0 for a face, or 1 to 7, and `counts` are the cards left to draw:
 * faces, then 1 to 7. Writes the percent of winning by drawing and by standing, and returns 0. */
int cardbase_seven(int first, const uint32_t counts[8], int *hit, int *stand);

/* Return the tricks that `hand` takes if it leads. */
int cardbase_orko(uint64_t hand, uint64_t against);
int cardbase_whist(int trump, uint64_t hand, uint64_t against);

/* `led` has the bit of the card that the opponent has led, which is in neither hand, or is 0.
 * Writes the tricks that `hand` takes with each legal card at the number of that card's bit, and -1
 * everywhere else. Returns the most of them. */
int cardbase_whist_moves(int trump, uint64_t hand, uint64_t against, uint64_t led, int8_t tricks[64]);

/* Like cardbase_whist for each of `count` positions, but several times as fast. Returns 0, and
 * reads nothing if `count` is 0.
 * If one is impossible, `tricks` is incomplete, and `message` says which and why. A `size` of 0 asks
 * for no message, which may then be null. `tricks` must overlap none of the other arrays. */
int cardbase_whist_many(size_t count, const uint8_t *trumps, const uint64_t *hands,
                        const uint64_t *againsts, uint8_t *tricks, char *message, size_t size);

/* Answers one case in UTF-8 as the command of that name does: `game` is "seven", "orko" or "whist".
 * Orko also takes HAND / AGAINST [/ LED]. The game "whist-moves" gives each legal card with its
 * tricks, as in "2S 1 AH 2". Writes the answer and returns its length, or else writes the error's
 * message, cut to fit. Either ends in a zero byte. 256 bytes hold any answer. */
int cardbase_answer(const char *game, const char *text, char *buffer, size_t size);

/* Does a command of the program: advise, play, review, stats, grade, info, seven, orko or whist. It
 * takes `count` words in UTF-8, such as {"advise", "siete", "--hand", "4 F"}, and `size` bytes of input,
 * which may be null if there are none. It opens no file, and returns 0.
 *
 * texts[0] becomes what the command prints with --json, less its last line feed, or else the message
 * of its failure. texts[1] has a line for each note, such as that a title was skipped. Both stay valid
 * until the next request of this thread. After CARDBASE_NULL and CARDBASE_INTERNAL they are not set. */
int cardbase_request(size_t count, const char *const *words, const char *input, size_t size,
                     const char *texts[2]);

#ifdef __cplusplus
}
#endif

#endif

/* Answers the files of tests/cases through every C function, on several threads. It is C99 and C++.
 * Usage: answers answer GAME FILE.in FILE.out. With any other words, it prints the reply to that request. */
#include <assert.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "cardbase.h"

enum { MOST = 1000, LINE = 400, THREADS = 4 };
static char cases[MOST][LINE], answers[MOST][LINE];
static size_t count;
static const char *game;

/* The lines of a file, less a judge's count and stars. */
static size_t read_lines(const char *path, size_t shortest, char lines[][LINE]) {
    FILE *file = fopen(path, "r");
    size_t read = 0;
    assert(file);
    while (read < MOST && fgets(lines[read], LINE, file)) {
        lines[read][strcspn(lines[read], "*\n")] = 0;
        read += strlen(lines[read]) >= shortest;
    }
    fclose(file);
    return read;
}

static int place(const char *letters, char letter) { return (int)(strchr(letters, letter) - letters); }

/* The cards of each part of a line, from `first` on. */
static void read_hands(const char *line, int first, uint64_t parts[4]) {
    char word[LINE];
    int part = 0, length;
    memset(parts, 0, 4 * sizeof *parts);
    for (; sscanf(line, "%s%n", word, &length) == 1; line += length) {
        if (word[0] == '/') part++;
        else if (part < first || word[0] == '-') continue;
        else if (first) parts[part] |= 1ull << (16 * place("SHDC", word[1]) + place("23456789TJQKA", word[0]));
        else parts[part] |= 1ull << (16 * place("RYGB", word[0]) + atoi(word + 1) - 1);
    }
}

static void *answer_all(void *unused) {
    uint8_t trumps[MOST], tricks[MOST], expected[MOST];
    uint64_t hands[MOST], againsts[MOST], parts[4];
    size_t leads = 0;
    for (size_t at = 0; at < count; at++) {
        const char *line = cases[at];
        int right = atoi(answers[at]);
        char text[256];
        assert(cardbase_answer(game, line, text, sizeof text) == (int)strlen(answers[at]));
        assert(!strcmp(text, answers[at]));
        if (!strcmp(game, "seven")) {
            uint32_t counts[8];
            int hit, stand;
            char *rest = cases[at] + 1;
            for (int kind = 0; kind < 8; kind++) counts[kind] = (uint32_t)strtoul(rest, &rest, 10);
            assert(cardbase_seven(place("F1234567", line[0]), counts, &hit, &stand) == 0);
            assert(hit == right && stand == atoi(strchr(answers[at], ' ')));
        } else if (!strcmp(game, "orko")) {
            read_hands(line, 0, parts);
            uint64_t deck = ((1ull << __builtin_popcountll(parts[0]) / 2) - 1) * 0x1000100010001;
            assert(cardbase_orko(parts[0], parts[1] ? parts[1] : deck ^ parts[0]) == right);
        } else {
            int8_t moves[64];
            int trump = place("SHDCN", line[0]);
            read_hands(line, 1, parts);
            assert(cardbase_whist_moves(trump, parts[1], parts[2], parts[3], moves) == right);
            if (parts[3]) continue;
            for (int bit = 0; bit < 64; bit++) assert((moves[bit] >= 0) == (parts[1] >> bit & 1));
            assert(cardbase_whist(trump, parts[1], parts[2]) == right);
            trumps[leads] = (uint8_t)trump, hands[leads] = parts[1], againsts[leads] = parts[2];
            expected[leads++] = (uint8_t)right;
        }
    }
    if (leads) assert(cardbase_whist_many(leads, trumps, hands, againsts, tricks, NULL, 0) == 0);
    assert(!memcmp(tricks, expected, leads));
    return unused;
}

static void refuse_what_cannot_be(void) {
    uint32_t counts[8] = {1000000001};
    uint64_t hands[2] = {1, 1}, againsts[2] = {2, 1};
    uint8_t trumps[2] = {0, 4}, tricks[2];
    int8_t moves[64];
    char text[99];
    int percent;
    assert(cardbase_seven(0, counts, &percent, &percent) == CARDBASE_IMPOSSIBLE);
    counts[0] = 0;
    assert(cardbase_seven(8, counts, &percent, &percent) == CARDBASE_IMPOSSIBLE);
    assert(cardbase_seven(0, counts, &percent, NULL) == CARDBASE_NULL);
    assert(cardbase_orko(1, 1) == CARDBASE_IMPOSSIBLE && cardbase_orko(1 << 13, 1) == CARDBASE_IMPOSSIBLE);
    assert(cardbase_whist(5, 1, 2) == CARDBASE_IMPOSSIBLE && cardbase_whist(-1, 1, 2) == CARDBASE_IMPOSSIBLE);
    assert(cardbase_whist_moves(0, 1, 0, 6, moves) == CARDBASE_IMPOSSIBLE);
    assert(cardbase_whist_moves(0, 1, 2, 0, NULL) == CARDBASE_NULL);
    assert(cardbase_whist_many(0, NULL, NULL, NULL, NULL, NULL, 0) == 0);
    assert(cardbase_whist_many(2, trumps, NULL, againsts, tricks, NULL, 0) == CARDBASE_NULL);
    assert(cardbase_whist_many(2, trumps, hands, againsts, tricks, text, sizeof text) == CARDBASE_IMPOSSIBLE);
    assert(!strcmp(text, "position 1: \"2S\" is in both hands"));
    assert(cardbase_answer(NULL, "", text, sizeof text) == CARDBASE_NULL);
    assert(cardbase_answer("chess", "\xff", text, 9) == CARDBASE_IMPOSSIBLE && !strcmp(text, "expected"));
    assert(cardbase_answer("whist", "S / AS / KS", text, 1) == CARDBASE_NO_ROOM && !text[0]);
    assert(cardbase_answer("whist", "S / AS / KS", text, 0) == CARDBASE_NO_ROOM);
    assert(cardbase_answer("whist", "S / AS / KS", text, 2) == 1);
}

static void *print_reply(void *words) {
    const char *const *word = (const char *const *)words, *texts[2];
    size_t length = 0;
    while (word[length]) length++;
    assert(cardbase_request(length, word, NULL, 0, texts) == 0 && !texts[1][0]);
    puts(texts[0]);
    return NULL;
}

static void answer_and_refuse_requests(void) {
    const char *words[2] = {"whist", "cases.in"}, *texts[2];
    assert(cardbase_request(1, words, "S / AS / KS\nS / 2S / 3S", 23, texts) == 0 && !strcmp(texts[0], "1\n0"));
    assert(cardbase_request(1, words, "S / AS / AS", 11, texts) == CARDBASE_IMPOSSIBLE && strstr(texts[0], "line 1"));
    assert(cardbase_request(2, words, NULL, 0, texts) == CARDBASE_USAGE && strstr(texts[0], "opens no file"));
    assert(cardbase_request(0, words, NULL, 0, texts) == CARDBASE_USAGE);
    assert(cardbase_request(1, words, NULL, 1, texts) == CARDBASE_NULL);
    assert(cardbase_request(1, words, NULL, 0, NULL) == CARDBASE_NULL);
}

int main(int words, char **word) {
    pthread_t threads[THREADS];
    pthread_attr_t least_stack;
    assert(!pthread_attr_init(&least_stack) && !pthread_attr_setstacksize(&least_stack, 128 << 10));
    if (words != 5 || strcmp(word[1], "answer")) {
        assert(!pthread_create(&threads[0], &least_stack, print_reply, word + 1));
        return pthread_join(threads[0], NULL);
    }
    game = word[2], count = read_lines(word[3], 5, cases);
    assert(count > 0 && read_lines(word[4], 1, answers) == count);
    refuse_what_cannot_be();
    answer_and_refuse_requests();
    for (int at = 0; at < THREADS; at++) assert(!pthread_create(&threads[at], &least_stack, answer_all, NULL));
    for (int at = 0; at < THREADS; at++) pthread_join(threads[at], NULL);
    return 0;
}

#include "backends/sort/sort.h"

#include <string.h>

enum { FEW_KEYS = 24, DIGIT_BITS_MAX = 12 };

static uint64_t packed(uint64_t key, int low_bits) {
    return key >> 32 << low_bits | (key & ((1ULL << low_bits) - 1));
}

static void sort_few(uint64_t *keys, size_t count, int low_bits) {
    for (size_t i = 1; i < count; i++) {
        uint64_t key = keys[i];
        size_t at = i;
        for (; at && packed(keys[at - 1], low_bits) > packed(key, low_bits); at--)
            keys[at] = keys[at - 1];
        keys[at] = key;
    }
}

static void sort_by_digit(const uint64_t *from, uint64_t *to, size_t count, int shift, int bits) {
    uint32_t starts[1 << DIGIT_BITS_MAX];
    const uint32_t mask = (1U << bits) - 1;
    memset(starts, 0, sizeof *starts << bits);
    for (size_t i = 0; i < count; i++) starts[from[i] >> shift & mask]++;
    for (uint32_t digit = 0, total = 0; digit <= mask; digit++) {
        uint32_t here = starts[digit];
        starts[digit] = total;
        total += here;
    }
    for (size_t i = 0; i < count; i++) to[starts[from[i] >> shift & mask]++] = from[i];
}

void sort_keys(uint64_t *keys, uint64_t *spare, size_t count, int high_bits, int low_bits) {
    if (count <= FEW_KEYS) {
        sort_few(keys, count, low_bits);
        return;
    }
    int widest = sort_width((uint32_t)count);
    if (widest > DIGIT_BITS_MAX) widest = DIGIT_BITS_MAX;
    uint64_t *from = keys, *to = spare;
    for (int half = 0; half < 2; half++) {
        int bits = half ? high_bits : low_bits, shift = half * 32;
        for (int passes = (bits + widest - 1) / widest; passes; passes--) {
            int digit = bits / passes;
            sort_by_digit(from, to, count, shift, digit);
            uint64_t *sorted = to;
            to = from;
            from = sorted;
            shift += digit;
            bits -= digit;
        }
    }
    if (from != keys) memcpy(keys, from, count * sizeof *keys);
}

size_t sort_unique(uint64_t *keys, size_t count) {
    size_t kept = 1;
    if (!count) return 0;
    while (kept < count && keys[kept] != keys[kept - 1]) kept++;
    for (size_t i = kept; i < count; i++)
        if (keys[i] != keys[kept - 1]) keys[kept++] = keys[i];
    return kept;
}

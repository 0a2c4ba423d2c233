#include "backends/guards/heap.h"

#include "backends/guards/guard.h"
#include "core/base/text.h"
#include "core/world/fence.h"

#include <SDL_atomic.h>
#include <stdatomic.h>
#include <stdio.h>

// The table's size bounds the time of a check. A full bucket gives up its oldest block.
enum { BUCKET_BITS = 10, BUCKET_COUNT = 1 << BUCKET_BITS, BUCKET_SIZE = 8 };

// Long enough for a write to a later member of the item after the last.
static const char long_fence[4 * FENCE_SIZE] =
    FENCE_PATTERN FENCE_PATTERN FENCE_PATTERN FENCE_PATTERN;

typedef struct fenced_block {
    char *at;
    size_t size;
    const char *site; ///< inside the call that has allocated it
} fenced_block;

// Not on the heap, where an overrun could reach it.
static struct {
    SDL_SpinLock locks[BUCKET_COUNT];
    atomic_uchar counts[BUCKET_COUNT];
    fenced_block blocks[BUCKET_COUNT][BUCKET_SIZE];
} table;

static size_t bucket_of(const void *block) {
    return (size_t)((uintptr_t)block * UINT64_C(0x9e3779b97f4a7c15) >> (64 - BUCKET_BITS));
}

static void set_fence(const fenced_block *block) {
    memcpy(block->at + block->size, long_fence, sizeof long_fence);
}

static bool is_whole(const fenced_block *block) {
    return memcmp(block->at + block->size, long_fence, sizeof long_fence) == 0;
}

// These two need the bucket's lock.

static fenced_block *find(size_t bucket, const void *block) {
    for (size_t i = 0; i < table.counts[bucket]; i++)
        if (table.blocks[bucket][i].at == block) return &table.blocks[bucket][i];
    return NULL;
}

static void drop(size_t bucket, fenced_block *block) {
    const fenced_block *last = &table.blocks[bucket][--table.counts[bucket]];
    memmove(block, block + 1, (size_t)(last - block) * sizeof *block);
}

static size_t with_fence(size_t size) {
    return size > PTRDIFF_MAX ? size : size + sizeof long_fence;
}

static void *remember(fenced_block block) {
    if (!block.at) return NULL;
    set_fence(&block);
    const size_t bucket = bucket_of(block.at);
    fenced_block *kept = table.blocks[bucket];
    SDL_AtomicLock(&table.locks[bucket]);
    if (table.counts[bucket] == BUCKET_SIZE && is_whole(kept)) drop(bucket, kept);
    if (table.counts[bucket] < BUCKET_SIZE) kept[table.counts[bucket]++] = block;
    SDL_AtomicUnlock(&table.locks[bucket]);
    return block.at;
}

#define CALL_SITE ((const char *)__builtin_return_address(0) - 1)

void *heap_malloc(size_t size) {
    return remember((fenced_block){malloc(with_fence(size)), size, CALL_SITE});
}

void *heap_calloc(size_t count, size_t size) {
    size_t total;
    if (__builtin_mul_overflow(count, size, &total)) return calloc(count, size);
    return remember((fenced_block){calloc(1, with_fence(total)), total, CALL_SITE});
}

void *heap_realloc(void *block, size_t size) {
    if (!heap_forget(block)) return NULL;
    // A size of 0 keeps the meaning that the C library gives it.
    if (!size) return realloc(block, size); // NOLINT(clang-analyzer-optin.portability.UnixAPI)
    return remember((fenced_block){realloc(block, with_fence(size)), size, CALL_SITE});
}

char *heap_strdup(const char *text) {
    const size_t size = strlen(text) + 1;
    char *copy = remember((fenced_block){malloc(with_fence(size)), size, CALL_SITE});
    return copy ? memcpy(copy, text, size) : NULL;
}

size_t heap_size(const void *block, size_t otherwise) {
    const size_t bucket = bucket_of(block);
    SDL_AtomicLock(&table.locks[bucket]);
    const fenced_block *found = find(bucket, block);
    const size_t size = found ? found->size : otherwise;
    SDL_AtomicUnlock(&table.locks[bucket]);
    return size;
}

static void raise_overrun(void) { guard_raise("overrun", "a write went past the end of a block"); }

bool heap_forget(const void *block) {
    const size_t bucket = bucket_of(block);
    if (!table.counts[bucket]) return true;
    SDL_AtomicLock(&table.locks[bucket]);
    fenced_block *found = find(bucket, block);
    const bool is_sound = !found || is_whole(found);
    if (found && is_sound) drop(bucket, found);
    SDL_AtomicUnlock(&table.locks[bucket]);
    if (!is_sound) raise_overrun();
    return is_sound;
}

void heap_forget_code(const void *start, size_t size) {
    for (size_t bucket = 0; bucket < BUCKET_COUNT; bucket++) {
        if (!table.counts[bucket]) continue;
        SDL_AtomicLock(&table.locks[bucket]);
        for (size_t i = table.counts[bucket]; i-- > 0;)
            if ((uintptr_t)table.blocks[bucket][i].site - (uintptr_t)start < size)
                drop(bucket, &table.blocks[bucket][i]);
        SDL_AtomicUnlock(&table.locks[bucket]);
    }
}

// An overrun may break the fences of the blocks above it too, so the lowest is to blame. A bucket
// that is locked is left for the next time, since its holder may be the thread that has faulted.
static fenced_block find_broken(bool mend) {
    fenced_block lowest = {0};
    for (size_t bucket = 0; bucket < BUCKET_COUNT; bucket++) {
        if (!table.counts[bucket] || !SDL_AtomicTryLock(&table.locks[bucket])) continue;
        for (size_t i = 0; i < table.counts[bucket]; i++) {
            const fenced_block *block = &table.blocks[bucket][i];
            if (is_whole(block)) continue;
            if (!lowest.at || (uintptr_t)block->at < (uintptr_t)lowest.at) lowest = *block;
            if (mend) set_fence(block);
        }
        SDL_AtomicUnlock(&table.locks[bucket]);
    }
    return lowest;
}

void heap_check(void) {
    if (find_broken(false).at) raise_overrun();
}

void heap_explain(guard_fault *fault, bool in_plugin) {
    const fenced_block broken = find_broken(true);
    if (!broken.at) return;
    // That may be the overrun itself, at the end of the heap.
    if (!in_plugin || !text_is(fault->kind, "bad pointer"))
        *fault = (guard_fault){.kind = "overrun", .backtrace = {broken.site}, .backtrace_count = 1};
    const size_t length = strlen(fault->detail);
    snprintf(fault->detail + length, sizeof fault->detail - length,
             length ? ", after a write past the end of a block of %zu bytes"
                    : "a write went past the end of the %zu bytes that this line has allocated",
             broken.size);
    fault->damaged = fault->overran_block = true;
}

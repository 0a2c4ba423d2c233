// All that Box2D wants from the system: memory. It gets no clock and no files.
#include "settings.h"

#include <stdlib.h>
#include <string.h>

namespace {

struct alignas(16) chunk {
    chunk *next;
    size_t size, used;
};

constexpr size_t CHUNK_SIZE = 1 << 20;

chunk *first, *filling;

void free_from(chunk **link) {
    while (chunk *each = *link) {
        *link = each->next;
        free(each);
    }
}

} // namespace

void *b2Alloc(int32 size) {
    const size_t wanted = ((size_t)size + 15) / 16 * 16;
    if (!filling || filling->size - filling->used < wanted) {
        chunk **next = filling ? &filling->next : &first;
        if (*next && (*next)->size < wanted) free_from(next);
        if (!*next) {
            const size_t room = wanted > CHUNK_SIZE ? wanted + wanted / 2 : CHUNK_SIZE;
            void *made = malloc(sizeof(chunk) + room);
            if (!made) abort();
            *next = new (made) chunk{nullptr, room, 0};
        }
        filling = *next;
        filling->used = 0;
    }
    filling->used += wanted;
    return memset(reinterpret_cast<char *>(filling + 1) + filling->used - wanted, 0, wanted);
}

void memory_reset() {
    if (filling && filling->next) free_from(&filling->next->next);
    filling = nullptr;
}

void solver_free() {
    free_from(&first);
    filling = nullptr;
}

b2Timer::b2Timer() {} // NOLINT(modernize-use-equals-default,cppcoreguidelines-pro-type-member-init)
void b2Timer::Reset() {}
float b2Timer::GetMilliseconds() const { return 0; }

void b2OpenDump(const char *) {}
void b2Dump(const char *, ...) {} // NOLINT(cert-dcl50-cpp)
void b2CloseDump() {}

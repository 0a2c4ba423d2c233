// What is the same on every system.
#include "backends/files/store.h"

bool store_write(const char *path, const void *bytes, size_t size, bool sync, problem *why) {
    store_draft *draft = store_begin(path, why);
    return draft && store_finish(draft, bytes, size, sync, why);
}

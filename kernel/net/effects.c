#include "net/effects.h"

#include "timeline/file_format.h"

// A correction often moves a hit by a frame or two, and it is still the same hit.
enum { SLACK = 6, EFFECTS_MAX = 4096 };

void effects_undo(effect_array *done, uint64_t tick) {
    size_t kept = 0;
    for (size_t i = 0; i < done->count; i++) {
        effect each = done->at[i];
        each.undone |= each.tick > tick;
        if (each.undone && each.tick + SLACK > tick) done->at[kept++] = each;
    }
    done->count = kept;
}

bool effects_claim(effect_array *done, uint64_t tick, const char *name) {
    const uint64_t key = format_checksum(name, strlen(name));
    effect *nearest = NULL;
    uint64_t least = SLACK + 1;
    for (effect *each = done->at; done->count && least && each < done->at + done->count; each++) {
        const uint64_t apart = each->tick > tick ? each->tick - tick : tick - each->tick;
        if (!each->undone || each->key != key || apart >= least) continue;
        nearest = each;
        least = apart;
    }
    // One that cannot be noted would be carried out in every run.
    if (!nearest && done->count == EFFECTS_MAX) return false;
    *(nearest ? nearest : array_push(done)) = (effect){tick, key, false};
    return !nearest;
}

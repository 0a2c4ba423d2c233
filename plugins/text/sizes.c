#include "sizes.h"

#include <graft/graft.h>

enum {
    SLOT_BITS = 12,
    SLOTS = 1 << SLOT_BITS,
    RESTING_BEATS = 3,
    NEW_SIZES_MAX = 16, // More than this in one beat are an animation, however it goes on.
};

typedef struct size_entry {
    float pixels;
    uint32_t picture; ///< the entry is empty in any other
    uint32_t since;   ///< the beat at which it came
    bool rests;       ///< and then does so for as long as it lasts, or it would flicker
} size_entry;

// A beat is a picture, but for those that a fast display adds between two frames.
static struct {
    size_entry tables[2][SLOTS]; ///< of this picture and the one before, in turn
    int count;
    uint32_t picture, beat;
    uint64_t frame;
    float fraction;
    bool same_moment;          ///< as the picture before
    int new_glyphs, new_sizes; ///< in this beat
    uint8_t busy;              ///< a bit for each of the last beats
    bool changing, kept;
} sizes = {.picture = 1};

void sizes_begin_picture(void) {
    sizes.kept = gr_picture_is_kept();
    if (sizes.kept) return;
    const bool same_frame = gr_frame() == sizes.frame;
    sizes.same_moment = same_frame && gr_draw_fraction() == sizes.fraction;
    sizes.frame = gr_frame();
    sizes.fraction = gr_draw_fraction();
    sizes.picture++;
    sizes.count = 0;
    if (same_frame && !sizes.same_moment) return;
    sizes.beat++;
    sizes.busy = (uint8_t)(sizes.busy << 1 | (sizes.new_glyphs >= SIZES_BUSY));
    sizes.new_glyphs = sizes.new_sizes = 0;
    int busy_beats = 0;
    for (int i = 0; i < 8; i++) busy_beats += sizes.busy >> i & 1;
    sizes.changing = busy_beats >= 2;
}

// The entry, or else the empty one where it belongs.
static size_entry *find(uint32_t picture, float pixels) {
    uint32_t bits;
    memcpy(&bits, &pixels, sizeof bits);
    for (uint32_t at = bits * 0x9e3779b1u >> (32 - SLOT_BITS);; at++) {
        size_entry *found = &sizes.tables[picture % 2][at % SLOTS];
        if (found->picture != picture || found->pixels == pixels) return found;
    }
}

bool sizes_at_rest(float pixels, int glyph_count) {
    if (sizes.kept) return true;
    size_entry *now = find(sizes.picture, pixels), noted = *now;
    if (now->picture != sizes.picture) {
        const size_entry *before = find(sizes.picture - 1, pixels);
        const bool lasts = before->picture == sizes.picture - 1;
        noted = (size_entry){pixels, sizes.picture, lasts ? before->since : sizes.beat, false};
        if (lasts && sizes.same_moment) noted.since = sizes.beat - RESTING_BEATS;
        if (!lasts && ++sizes.new_sizes > NEW_SIZES_MAX) sizes.changing = true;
        noted.rests = !sizes.changing || (lasts && before->rests) ||
                      sizes.beat - noted.since >= RESTING_BEATS;
        // New sizes leave room for those that last.
        if (sizes.count < (lasts ? SLOTS * 7 / 8 : SLOTS / 2)) {
            *now = noted;
            sizes.count++;
        }
    }
    if (noted.since == sizes.beat && sizes.new_glyphs < SIZES_BUSY) sizes.new_glyphs += glyph_count;
    return noted.rests;
}

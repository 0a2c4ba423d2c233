#include "animation.h"

#include "sheet_names.h"

#include <graft/graft.h>

#define XXH_INLINE_ALL
#include <xxhash.h>

enum { STEPS_MAX = 10000 }; // in one call, however short the frames are

// Sixty steps of 1/60 s add up to a little less than a second.
static const float SLACK = 1e-5f;

typedef struct reel {
    sheet_tag tag;
    const sheet_frame *frames; ///< null for a grid
    float seconds;             ///< of a frame that has no duration of its own
} reel;

static bool find_reel(const gr_clip *clip, reel *found) {
    const float seconds = 1 / (clip->fps > 0 ? clip->fps : 10);
    if (!clip->image) {
        *found = (reel){{.from = clip->first, .count = clip->count}, NULL, seconds};
        if (clip->first >= 0 && clip->count > 0 && clip->count <= INT16_MAX &&
            clip->first <= INT16_MAX)
            return true;
        gr_warn("a clip needs a sheet's JSON as its image, or else a count of frames");
        return false;
    }
    const sheet *from = sheet_get(clip->image);
    const sheet_tag all = {.count = from->own_frame_count};
    const sheet_tag *tag = !all.count ? NULL : clip->tag ? sheet_tag_named(from, clip->tag) : &all;
    if (!tag) return false;
    // Recordings rely on a tag's frames, and on all frames, taking no notice of `fps`.
    *found = (reel){*tag, from->frames, tag->name || !clip->tag ? 0.1f : seconds};
    return true;
}

// A lap that bounces goes there and back, and shows neither end twice.
static int lap_length(const sheet_tag *tag) {
    return tag->bounces && tag->count > 1 ? 2 * tag->count - 2 : tag->count;
}

static int frame_at(const sheet_tag *tag, int step) {
    int along = step < tag->count ? step : 2 * tag->count - 2 - step;
    if (tag->reversed) along = tag->count - 1 - along;
    return tag->frames ? tag->frames[along] : tag->from + along;
}

static bool is_last_step(const gr_animation *a, const sheet_tag *tag, bool once) {
    int64_t taken = (int64_t)a->laps * lap_length(tag) + a->step;
    bool bounces = tag->bounces && tag->count > 1;
    int64_t passes = tag->repeats ? tag->repeats : !once ? 0 : bounces ? 2 : 1;
    return passes && taken >= (bounces ? passes * (tag->count - 1) : passes * tag->count - 1);
}

static uint32_t identify(const gr_clip *clip) {
    const char *image = clip->image ? clip->image : "", *tag = clip->tag ? clip->tag : "";
    uint32_t numbers = (uint32_t)clip->first << 16 ^ (uint32_t)clip->count;
    return XXH32(tag, strlen(tag), XXH32(image, strlen(image), numbers)) | 1;
}

bool animation_play(gr_animation *a, const gr_clip *clip, float dt) {
    reel r;
    if (!find_reel(clip, &r)) return false;
    // A sheet that has been edited may have fewer frames now.
    if (a->clip != identify(clip) || a->step < 0 || a->step >= lap_length(&r.tag))
        *a = (gr_animation){.clip = identify(clip)};
    else if (dt > 0 && !a->finished)
        a->time += dt;
    bool ended = false;
    for (int i = 0; i < STEPS_MAX && !a->finished; i++) {
        float seconds = r.frames ? r.frames[frame_at(&r.tag, a->step)].seconds : 0;
        if (seconds == 0) seconds = r.seconds;
        if (!(a->time >= seconds - SLACK)) break;
        a->time -= seconds;
        a->finished = is_last_step(a, &r.tag, clip->once);
        if (!a->finished) a->step = (a->step + 1) % lap_length(&r.tag);
        bool lapped = !a->finished && a->step == 0;
        a->laps += lapped && a->laps < INT32_MAX;
        // The end of a bounce that is played once is the first frame of a second lap.
        ended |= a->finished || (lapped && !(r.tag.bounces && is_last_step(a, &r.tag, clip->once)));
    }
    a->frame = frame_at(&r.tag, a->step);
    return ended;
}

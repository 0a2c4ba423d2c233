// The seeded work that Graft's plugin, the peers and the baselines all do. Places and speeds are
// whole numbers of half pixels, so that every one of them computes the same boxes exactly.
#ifndef BENCH_WORK_H
#define BENCH_WORK_H

#include <math.h>
#include <stdbool.h>
#include <stdint.h>

typedef enum work_kind {
    WORK_COLLIDE,     ///< all against all
    WORK_CIRCLES,     ///< the same, as circles
    WORK_BULLETS,     ///< all against WORK_TARGETS of them
    WORK_UNPAIRED,    ///< colliders in a group that no pair names
    WORK_BARE,        ///< no colliders
    WORK_BARE_PAIRED, ///< no colliders, in a group that meets itself
    WORK_EIGHT_TYPES, ///< no colliders, and the type changes with every object
    WORK_QUERY_BOX,   ///< WORK_QUERIES a frame, as are the next three
    WORK_QUERY_POINT,
    WORK_QUERY_RAY,
    WORK_QUERY_NAME,
} work_kind;

typedef enum work_layout {
    LAYOUT_UNIFORM,
    LAYOUT_MIXED,
    LAYOUT_CLUSTERED,
    LAYOUT_FAR,
    LAYOUT_STILL,
    LAYOUT_ROW,
    LAYOUT_COLUMN,
    LAYOUT_PILE,
} work_layout;

enum { WORK_TARGETS = 8, WORK_QUERIES = 1000, WORK_QUERY_SIZE = 128, WORK_RAY_REACH = 512 };

typedef struct work {
    work_kind kind;
    work_layout layout;
    int count;
    int mean_life; ///< in frames, after which another box takes its place; 0 for ever
} work;

/// A new box. It turns back once it is farther from the origin than its reach.
typedef struct work_box {
    float x, y, speed_x, speed_y, reach_x, reach_y, size;
    int life;
} work_box;

typedef enum work_phase { WORK_ENTER = 1, WORK_STAY, WORK_EXIT } work_phase;

/// What a contender has seen. Equal tallies show equal work.
typedef struct work_tally {
    uint32_t count, sum;
} work_tally;

static inline uint64_t work_mix(uint64_t bits) {
    bits = (bits + 0x9e3779b97f4a7c15) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ bits >> 29) * 0x94d049bb133111eb;
    return bits ^ bits >> 32;
}

/// A number of half pixels within `reach` of zero.
static inline float work_pick(uint32_t bits, float reach) {
    int halves = (int)(reach * 2);
    return (float)((int)((uint64_t)bits * (uint32_t)(2 * halves + 1) >> 32) - halves) / 2;
}

static inline float work_reach(const work *w) { return 32 * sqrtf((float)w->count); }

/// Box n is followed by box n + count.
static inline work_box work_make(const work *w, uint32_t serial) {
    const uint64_t place = work_mix(serial), speed = work_mix(place), life = work_mix(speed);
    const float line = 8 * (float)w->count;
    work_box b = {0, 0, 0, 0, work_reach(w), work_reach(w), 16, 0};
    if (w->layout == LAYOUT_MIXED && serial % 100 == 0) b.size = 512;
    if (w->layout == LAYOUT_CLUSTERED && serial % 10) b.reach_x = b.reach_y *= sqrtf(0.1f);
    if (w->layout == LAYOUT_ROW) b.reach_x = line, b.reach_y = 0;
    if (w->layout == LAYOUT_COLUMN) b.reach_x = 0, b.reach_y = line;
    if (w->layout == LAYOUT_PILE) b.reach_x = b.reach_y = 8;
    b.x = work_pick((uint32_t)place, b.reach_x);
    b.y = work_pick((uint32_t)(place >> 32), b.reach_y);
    if (w->layout != LAYOUT_STILL) {
        b.speed_x = b.reach_x > 0 ? work_pick((uint32_t)speed, 3) : 0;
        b.speed_y = b.reach_y > 0 ? work_pick((uint32_t)(speed >> 32), 3) : 0;
    }
    if (w->layout == LAYOUT_FAR && serial == 0) b.x = b.y = 1e7f;
    if (w->mean_life) {
        // The first boxes are part of the way through their lives, so that deaths start steady.
        const uint64_t lives = 2 * (uint64_t)w->mean_life - 1;
        uint64_t one = (uint32_t)life * lives >> 32, two = (life >> 32) * lives >> 32;
        b.life = 1 + (int)(serial < (uint32_t)w->count && two < one ? two : one);
    }
    return b;
}

/// One frame's move along one axis.
static inline void work_move(float *place, float *speed, float reach) {
    *place += *speed;
    if (fabsf(*place) > reach) *speed = -*speed;
}

/// What every collision callback does, on the side that it is called for.
static inline void work_hear(work_tally *tally, work_phase phase, float own_x, float other_y) {
    uint32_t x = (uint32_t)(int)(own_x * 2), y = (uint32_t)(int)(other_y * 2);
    tally->count++;
    tally->sum += (x * 0x9e3779b1U + (uint32_t)phase) * (y * 0x85ebca6bU | 1);
}

/// The point, the box's centre or the ray of a query, and which box it asks for by name.
typedef struct work_query {
    float x, y, to_x, to_y;
    uint32_t serial;
} work_query;

static inline work_query work_ask(const work *w, uint32_t number) {
    const uint64_t place = work_mix(~(uint64_t)number), way = work_mix(place);
    work_query q;
    q.x = work_pick((uint32_t)place, work_reach(w));
    q.y = work_pick((uint32_t)(place >> 32), work_reach(w));
    q.to_x = q.x + work_pick((uint32_t)way, WORK_RAY_REACH);
    q.to_y = q.y + work_pick((uint32_t)(way >> 32), WORK_RAY_REACH);
    q.serial = (uint32_t)(way % (uint32_t)w->count);
    return q;
}

/// A box's fields in Graft, and in the baselines.
typedef struct work_fields {
    float speed_x, speed_y, reach_x, reach_y;
    uint32_t serial;
    int32_t life;
    work_tally tally;
} work_fields;

static inline work_fields work_fields_of(work_box b, uint32_t serial) {
    work_fields made = {b.speed_x, b.speed_y, b.reach_x, b.reach_y, serial, b.life, {0, 0}};
    return made;
}

#endif

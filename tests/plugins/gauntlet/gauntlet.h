// Seeded trials of gr_move, one after another. Each knows by plain arithmetic where the body must
// be, and logs the first frame in which it is not.
#ifndef GAUNTLET_H
#define GAUNTLET_H

#include <graft/graft.h>
#include <graft/motion.h>
#include <graft/physics.h>
#include <graft/tilemap.h>

#include <math.h>

enum { SOLID = 1, ONE_WAY, HERO, LATE_SOLID, LATE_ONE_WAY };
enum { OBJECTS_MAX = 64 };

typedef struct trial {
    const char *name;
    /// Sets up what the hero meets, and returns how many frames the trial takes.
    int (*begin)(gr_object *hero, gr_body *body);
    void (*drive)(int frame); ///< in the turn of the group that `gauntlet_driver` was given
    void (*steer)(gr_body *body, int frame);
    /// After each move. `frames_left` is 0 in the last.
    void (*check)(const gr_object *hero, const gr_body *body, int frames_left);
} trial;

extern const trial press_trial, shove_trial, catch_trial, ride_trial, teleport_trial, walk_trial,
    hop_trial, plough_trial, stamp_trial, bridge_trial, row_trial, seesaw_trial, mound_trial,
    rubble_trial, lean_trial, ram_trial, carry_trial, vice_trial, perch_trial, hinges_trial,
    crates_trial, heap_trial, tipping_trial;

/// An object in that group, with a collider of that size.
gr_id gauntlet_slab(int group, gr_vec2 pos, gr_vec2 size);
void gauntlet_driver(int group);

/// Has the trial driven after every update instead, as rigid bodies are.
void gauntlet_final_driver(void);

/// Makes the hero a character among rigid bodies.
void gauntlet_among_bodies(gr_id hero);
void gauntlet_register_bodies(void);

/// Makes the slab a circle, a capsule, a polygon or a box, within its size and at any angle.
void gauntlet_reshape(gr_id slab);

/// The top of all slabs, within the hero's width.
float gauntlet_top_under(const gr_object *hero);

/// How deep the hero is in what is solid, by the kernel's geometry.
float gauntlet_depth(const gr_object *hero);

static inline float gauntlet_feet(const gr_object *hero) {
    return hero->pos.y + hero->collider.size.y / 2;
}

/// Each order of magnitude between the two is as likely.
float gauntlet_any(float low, float high);
bool gauntlet_chance(int one_in);

#define HOLDS(condition) gauntlet_holds(condition, #condition, 0, 0)
#define NEAR(a, b) gauntlet_holds(fabsf((a) - (b)) <= 0.05f, #a " is not " #b, a, b)
void gauntlet_holds(bool holds, const char *what, float a, float b);

#endif

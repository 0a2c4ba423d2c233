// A game to edit: the map assets/den.tmx has the foes, and code makes the hero. While W is down,
// each foe walks a pixel and loses a point in every frame.
#include <graft/graft.h>
#include <graft/tilemap.h>

#define MOODS(E) E(MOOD_CALM) E(MOOD_ANGRY)
GR_ENUM(Mood, MOODS);

#define DROP_FIELDS(F) F(text(16), item, "coin") F(i32, amount, 1)
GR_FIELDS(Drop, DROP_FIELDS);

#define FOE_FIELDS(F)                                                     \
    F(tuning(range(0, 500, about("Pixels in a second", f32))), speed, 60) \
    F(i32, hp, 50)                                                        \
    F(enum(Mood), mood, MOOD_CALM)                                        \
    F(vec2, home, {0})                                                    \
    F(id, target, {0})                                                    \
    F(id, club, {0})                                                      \
    F(list(struct(Drop)), drops, {0})
GR_FIELDS(Foe, FOE_FIELDS);

#define CLUB_FIELDS(F) F(i32, dents, 0)
GR_FIELDS(Club, CLUB_FIELDS);

#define HERO_FIELDS(F) F(f32, jump, 300) F(color, tint, {255, 255, 255, 255}) F(text(32), motto, "")
GR_FIELDS(Hero, HERO_FIELDS);

#define DEN_FIELDS(F) F(f32, gravity, 10)
GR_FIELDS(Den, DEN_FIELDS);

#define PURSE_FIELDS(F) F(array(i32, 3), prices, {1, 2, 3})
GR_FIELDS(Purse, PURSE_FIELDS);

GR_NO_FIELDS(Hall);

static bool foe_init(gr_object *self, Foe *foe) {
    foe->club = gr_create((gr_spawn){.type = "Club", .owner = self->id, .scale = {4, 4}});
    return gr_attach(foe->club, gr_xy(24, 0), 0);
}

static void foe_update(gr_object *self, Foe *foe, float dt) {
    (void)dt;
    if (!gr_key_down(GR_KEY_W)) return;
    self->pos.x++;
    foe->hp--;
}

static void den_enter(Den *den) {
    (void)den;
    gr_check_groups(1, 4, true);
    gr_map_create((gr_map){.file = "den.tmx"});
    gr_create((gr_spawn){.type = "Hero", .pos = {640, 600}});
}

GR_TYPE(Foe, .group = 4, .init = foe_init, .update = foe_update);
GR_TYPE(Club, .group = 5);
GR_TYPE(Hero, .group = 1);
GR_SCENE(Den, .name = "den", .enter = den_enter);
GR_SCENE(Hall, .name = "hall");
GR_SYSTEM(Purse, .name = "purse");

GR_PLUGIN("den") {
    gr_name_group(1, "players");
    gr_name_group(4, "foes");
    gr_register(Foe);
    gr_register(Club);
    gr_register(Hero);
    gr_register(Den);
    gr_register(Hall);
    gr_register(Purse);
}

// More to edit, beside den.c: a type with a table and with defaults in parts, one with ranges, and
// the commands `away NAME` and `back`.
#include <graft/graft.h>

#define HINGE_FIELDS(F) F(text(8), metal, "a, }\"") F(vec2, at, {5, 6})
GR_FIELDS(Hinge, HINGE_FIELDS);

#define GEM_FIELDS(F) F(i32, worth, 1)
GR_FIELDS(Gem, GEM_FIELDS);

#define CHEST_FIELDS(F)                               \
    F(from("gems.csv", list(struct(Gem))), gems, {0}) \
    F(was(key_at, vec2), lock, {0.1f, 4})             \
    F(array(struct(Hinge), 2), hinges, {0})           \
    F(array(i32, 12), notches, {1, 2, 3})
GR_FIELDS(Chest, CHEST_FIELDS);
GR_TYPE(Chest, .group = 6);

#define DIAL_FIELDS(F)                    \
    F(range(0.1f, 0.7f, f32), rate, 0.5f) \
    F(range(1, 9, vec2), span, {0}) F(range(1, 9, list(i32)), digits, {0})
GR_FIELDS(Dial, DIAL_FIELDS);
GR_TYPE(Dial, .group = 6);

static gr_id room;

static const char *away(int count, const char *const *words) {
    return gr_put_away(room = gr_find(words[count - 1])) ? NULL : "it cannot be put away";
}

static const char *back(int count, const char *const *words) {
    (void)count, (void)words;
    return gr_bring_back(room) ? NULL : "nothing is away";
}

GR_PLUGIN("den_chest") {
    gr_register(Chest);
    gr_register(Dial);
    gr_register_command("away", away);
    gr_register_command("back", back);
}

// Commands that create very many objects.
#include "check.h"

#include <stdio.h>
#include <stdlib.h>

GR_NO_FIELDS(Speck);

#define TALLY_FIELDS(F) F(i32, updated, 0) F(i32, destroyed, 0)
GR_FIELDS(Tally, TALLY_FIELDS);
GR_SYSTEM(Tally, .name = "tally");

#define SLAB_FIELDS(F) F(array(u8, 16384), bytes, {0})
GR_FIELDS(Slab, SLAB_FIELDS);
GR_TYPE(Slab, .group = 1);

static void speck_update(gr_object *self, Speck *speck, float dt) {
    (void)self, (void)speck, (void)dt;
    gr_system(Tally)->updated++;
}

static void speck_destroy(gr_object *self, Speck *speck) {
    (void)self, (void)speck;
    gr_system(Tally)->destroyed++;
}

GR_TYPE(Speck, .update = speck_update, .destroy = speck_destroy);

GR_NO_FIELDS(Hydra);

// It grows two heads if it is named so, and else one.
static bool hydra_init(gr_object *self, Hydra *hydra) {
    (void)hydra;
    const char *name = gr_name_of(self->id);
    for (int heads = strcmp(name, "two") == 0 ? 2 : 1; heads > 0; heads--)
        gr_create((gr_spawn){.type = "Hydra", .name = name});
    return true;
}

GR_TYPE(Hydra, .init = hydra_init);

COMMAND(keep_names) {
    gr_id id = gr_create((gr_spawn){.type = "Speck", .name = "kept"});
    const char *name = gr_name_of(id), *type = gr_type_of(id);
    gr_rename(id, "renamed");
    for (int i = 0; i < 3000; i++) {
        char other[16];
        snprintf(other, sizeof other, "%d", i);
        gr_create((gr_spawn){.type = "Speck", .name = other});
    }
    CHECK(strcmp(name, "kept") == 0 && strcmp(type, "Speck") == 0);
}

// multitude loose|chain|fan TYPE COUNT. The first is named "first", and the last "last".
static const char *multitude(int count, const char *const *words) {
    if (count != 4) return "give a shape, a type and a count";
    gr_spawn spawn = {.type = words[2]};
    for (long made = 0, wanted = strtol(words[3], NULL, 10); made < wanted; made++) {
        spawn.name = made == 0 ? "first" : made == wanted - 1 ? "last" : NULL;
        gr_id id = gr_create(spawn);
        if (gr_is_null(id)) return "no more objects";
        if (strcmp(words[1], "chain") == 0 || (strcmp(words[1], "fan") == 0 && made == 0))
            spawn.owner = id;
    }
    return NULL;
}

COMMAND(close_chain) { CHECK(!gr_set_owner(gr_find("first"), gr_find("last"))); }
COMMAND(delete_first) { CHECK(gr_delete(gr_find("first"))); }

// From the bottom up, so that the kernel has them in the worst order.
COMMAND(attach_chain) {
    for (gr_id id = gr_find("last"); !gr_is_null(gr_owner_of(id)); id = gr_owner_of(id))
        CHECK(gr_attach(id, gr_xy(1, 0), 0));
}

GR_PLUGIN("multitude") {
    gr_register(Speck);
    gr_register(Slab);
    gr_register(Hydra);
    REGISTER_COMMAND(keep_names);
    gr_register(Tally);
    gr_register_command("multitude", multitude);
    REGISTER_COMMAND(close_chain);
    REGISTER_COMMAND(attach_chain);
    REGISTER_COMMAND(delete_first);
}

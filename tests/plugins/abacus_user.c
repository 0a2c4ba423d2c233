// Uses the service of the fixture abacus.
#include "abacus.h"
#include "check.h"

#define CLERK_FIELDS(F) F(struct(Beads), beads, {0})
GR_FIELDS(Clerk, CLERK_FIELDS);

static void clerk_update(gr_object *self, Clerk *clerk, float dt) {
    (void)self, (void)dt;
    int total = abacus_add(&clerk->beads, 1);
    CHECK(total == clerk->beads.total);
}

GR_TYPE(Clerk, .update = clerk_update);

COMMAND(ask_services) {
    const abacus_table *old = gr_service("abacus", 1, sizeof *old);
    CHECK(old && old->add(&(Beads){.total = 1}, 2) == 2001);
    CHECK(!gr_service("abacus", 3, sizeof *old));
    CHECK(!gr_service("abacus", 2, sizeof *old * 2));
    CHECK(!gr_service("slide-rule", 1, sizeof *old));
}

static const char *echo(int count, const char *const *words) {
    for (int i = 0; i < count; i++) gr_log("word %d is <%s>", i, words[i]);
    return count > 1 ? NULL : "nothing to echo";
}

static void load(void) { gr_log("~0: load user"); }
static void unload(void) { gr_log("~0: unload user"); }

GR_PLUGIN("abacus_user") {
    gr_register(Clerk);
    REGISTER_COMMAND(ask_services);
    gr_register_command("repeat_after_me", echo);
    gr_on_load(load);
    gr_on_unload(unload);
}

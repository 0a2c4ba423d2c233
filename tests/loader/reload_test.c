// What lives through a reload, and what happens when plugins come and go.
#include "support/editing.h"

// clang-format off
static const char ROOM[] = SOURCE(
    GR_NO_FIELDS(Room);
    static void enter(Room *room) { gr_check_groups(1, 2, true); }
    GR_SCENE(Room, .name = "room", .enter = enter);
    GR_PLUGIN("room") { gr_register(Room); }
);

/// A type that logs what happens to it, under the version V of its code.
static const char ACTOR[] =
    "#define FIELDS(F) EXTRA(F) F(i32, age, 0) F(id, timer, {0})\n"
    SOURCE(
    GR_FIELDS(Actor, FIELDS);
    static void say(gr_object *self, const char *what) {
        gr_log("v%d %s %s", V, gr_name_of(self->id), what);
    }
    static bool init(gr_object *self, Actor *actor) {
        self->collider.size = (gr_vec2){10, 10};
        actor->timer = gr_after(self->id, 0.1f, "alarm");
        gr_connect(self->id, "bell", "bound");
        say(self, "init");
        return true;
    }
    static void update(gr_object *self, Actor *actor, float dt) {
        if (++actor->age == 8 && GROUP == 1) gr_post("bell");
    }
    static void enter(gr_object *self, Actor *a, const gr_object *other) { say(self, "enter"); }
    static void leave(gr_object *self, Actor *a, const gr_object *other) { say(self, "exit"); }
    static void event(gr_object *self, Actor *actor, const gr_event *event) {
        say(self, event->arg_count ? gr_arg_text(event, 0) : event->name);
    }
    static void destroy(gr_object *self, Actor *actor) { say(self, "destroy"); }
    GR_TYPE(Actor, .name = NAME, .group = GROUP, .init = init, .update = update,
            .collision_enter = enter, .collision_exit = leave, .event = event, .destroy = destroy);
    GR_PLUGIN(NAME) {
        if (V) gr_register(Actor);
    }
);

static const char INSECTS[] = SOURCE(
    GR_FIELDS(Ant, A);
    GR_FIELDS(Bee, B);
    static void walk(gr_object *o, Ant *x, float dt) { x->a++; }
    static void fly(gr_object *o, Bee *x, float dt) { x->b--; }
    GR_TYPE(Ant, .update = walk);
    GR_TYPE(Bee, .update = fly);
);

static const char LEVEL[] = SOURCE(
    GR_FIELDS(Level, FIELDS);
    GR_FIELDS(Score, FIELDS);
    static void enter(Level *level) { gr_log("entered"); }
    static void start(Score *score) { gr_log("started"); }
    static void play(Level *level, float dt) { level->count += 1; }
    static void add(Score *score, float dt) { score->count += 10; }
    GR_SCENE(Level, .enter = enter, .update = play);
    GR_SYSTEM(Score, .start = start, .update = add);
    GR_PLUGIN("level") {
        gr_register(Level);
        gr_register(Score);
    }
);

static const char DICE[] = SOURCE(
    static int roll(void) { return ROLL; }
    static void load(void) { gr_log("load %d", ROLL); }
    static void unload(void) { gr_log("unload %d", ROLL); }
    GR_PLUGIN("dice") {
        static int (*const table[])(void) = {roll};
        gr_provide("dice", V, table, sizeof table);
        gr_on_load(load);
        gr_on_unload(unload);
    }
);

static const char CASINO[] = SOURCE(
    typedef struct dice {
        int (*roll)(void);
    } dice;
    GR_FIELDS(Casino, FIELDS);
    static void update(Casino *casino, float dt) {
        GR_SERVICE(dice, service, "dice", V, roll);
        casino->last = service->roll();
    }
    GR_SCENE(Casino, .update = update);
    GR_PLUGIN("casino") { gr_register(Casino); }
);

static const char BARE[] = SOURCE(
    GR_NO_FIELDS(A);
    GR_NO_FIELDS(B);
    GR_NO_FIELDS(C);
    GR_TYPE(A, 0);
    GR_SCENE(B, 0);
    GR_SYSTEM(C, 0);
    GR_PLUGIN("bare") {
        gr_register(A);
        gr_register(B);
        gr_register(C);
    }
);

static const char PLUS[] =
    "#include <cstdio>\n#define FIELDS(F) F(i32, sum, 0)\n"
    SOURCE(
    struct Global {
        int worth;
        Global() : worth(V) {}
        ~Global() { std::fprintf(stderr, "gone %d\n", worth); }
    } global;
    inline int &bonus() {
        static int value = 10 * global.worth;
        return value;
    }
    GR_FIELDS(Room, FIELDS);
    static void update(Room *room, float) {
        try {
            throw bonus();
        } catch (int caught) {
            room->sum += caught + global.worth;
        }
    }
    GR_SCENE(Room, .update = update);
    GR_PLUGIN("plus") { gr_register(Room); }
);
// clang-format on

/// Version 0 declares no type, and each later one has another layout.
static const char *actor(const char *name, int group, int version) {
    return plugin_build(name, .source = ACTOR,
                        .flags =
                            WORDS(format("-DNAME=\"%s\"", name), format("-DGROUP=%d", group),
                                  format("-DV=%d", version),
                                  version > 1 ? "-DEXTRA(F)=F(f64, extra, 1)" : "-DEXTRA(F)="));
}

static const char *game_with_room(void) {
    const char *game = game_new();
    game_compile(game, "room", .source = ROOM);
    return game;
}

/// A cat that owns a dog and touches it, two frames in.
static child *start_pets(const char *game) {
    file_copy(actor("cat", 1, 1), game, "plugins/cat" SO);
    file_copy(actor("dog", 2, 1), game, "plugins/dog" SO);
    child *live = live_start(game);
    live_send(live, "create cat\ncreate dog 0 0 owner cat");
    assert_json(live_step(live, 2), "objects.1.contacts", "1");
    return live;
}

static json_t *take_away(child *live, const char *game, const char *name) {
    cr_assert(remove(format("%s/plugins/%s" SO, game, name)) == 0);
    return live_reload(live);
}

Test(reload, ids_owners_and_contacts_survive_and_no_callback_runs) {
    const char *game = game_with_room();
    child *live = start_pets(game);
    json_t *before = live_dump(live);
    live_swap(live, game, actor("cat", 1, 2));
    json_t *after = live_swap(live, game, actor("dog", 2, 2));
    for (int i = 0; i < 2; i++) {
        assert_json(after, format("objects.%d.fields.extra", i), "1");
        json_object_del(dump_get(after, format("objects.%d.fields", i)), "extra");
    }
    assert_json(after, "objects", dump_show(dump_get(before, "objects")));
    live_step(live, 1);
    assert_not_logged(live, "v2");

    live_send(live, "delete cat");
    assert_json(live_step(live, 2), "objects", "[]");
    assert_logged_once(live, "v2 cat exit");
    assert_logged_once(live, "v2 dog exit");
    assert_logged_once(live, "v2 dog destroy");
    assert_status(child_wait(live), 0);
}

Test(reload, a_pending_timer_and_a_subscription_each_fire_once_in_the_new_code) {
    const char *game = game_with_room();
    child *live = start_pets(game);
    live_swap(live, game, actor("dog", 2, 2));
    live_step(live, 20);
    assert_logged_once(live, "dog alarm");
    assert_logged_once(live, "v2 dog alarm");
    assert_logged_once(live, "dog bound");
    assert_logged_once(live, "v2 dog bound");
    assert_status(child_wait(live), 0);
}

Test(reload, a_waiting_scene_change_and_a_dead_object_survive) {
    const char *game = game_with_room();
    child *live = start_pets(game);
    live_send(live, "delete dog\nscene room");
    assert_json(live_swap(live, game, actor("dog", 2, 2)), "objects.1.dead", "true");
    assert_json(live_step(live, 1), "objects", "[]");
    assert_logged_once(live, "v2 dog destroy");
    assert_status(child_wait(live), 0);
}

Test(reload, the_objects_of_a_plugin_that_is_removed_become_dormant_and_wake) {
    const char *game = game_with_room();
    child *live = start_pets(game);
    json_t *dog = dump_object(live_dump(live), "dog");
    take_away(live, game, "dog");
    json_t *asleep = live_step(live, 20);
    assert_json(asleep, "objects.1.dormant", "true");
    for (const char *const *key = WORDS("id", "owner", "fields"); *key; key++)
        assert_json(dump_object(asleep, "dog"), *key, dump_show(dump_get(dog, *key)));
    assert_json(asleep, "objects.0.contacts", "0");
    assert_json(asleep, "objects.1.contacts", "0");
    assert_logged_once(live, "cat exit");

    live_swap(live, game, actor("dog", 2, 2));
    json_t *awake = live_step(live, 10);
    cr_assert(!json_object_get(dump_object(awake, "dog"), "dormant"));
    assert_json(awake, "objects.1.fields.age", "12");
    assert_json(awake, "objects.1.fields.extra", "1");
    assert_json(awake, "objects.1.contacts", "1");
    assert_logged_once(live, "v2 dog alarm");
    assert_logged_once(live, "dog init");
    assert_lines(live->err, 2, "cat enter");
    assert_status(child_wait(live), 0);
}

Test(reload, a_type_that_is_no_longer_declared_becomes_dormant_and_dies_with_its_owner) {
    const char *game = game_with_room();
    child *live = start_pets(game);
    assert_json(live_swap(live, game, actor("dog", 2, 0)), "objects.1.dormant", "true");
    live_send(live, "delete cat");
    assert_json(live_step(live, 2), "objects", "[]");
    live_send(live, "create dog");
    assert_status(child_wait(live), 1);
}

Test(reload, a_new_file_can_be_used_at_once) {
    const char *game = game_with_room();
    child *live = live_start(game);
    live_step(live, 1);
    live_swap(live, game, actor("cat", 1, 1));
    live_send(live, "create cat");
    assert_json(live_step(live, 2), "objects.0.fields.age", "2");
    assert_status(child_wait(live), 0);
}

Test(reload, a_renamed_file_keeps_its_objects_awake) {
    const char *game = game_with_room();
    child *live = start_pets(game);
    json_t *before = live_dump(live);
    cr_assert(rename(path_in(game, "plugins/dog" SO), path_in(game, "plugins/aardvark" SO)) == 0);
    assert_same_hash(live_reload(live), before);
    assert_json(live_step(live, 1), "objects.1.fields.age", "3");
    assert_not_logged(live, "exit");
    assert_status(child_wait(live), 0);
}

static void compile_types(const char *game, const char *name, const char *registered) {
    game_compile(game, name,
                 .source = format("#define A(F) F(i32, a, 0)\n#define B(F) F(f64, b, 0)\n%s"
                                  "GR_PLUGIN(\"%s\") { %s }",
                                  INSECTS, name, registered));
}

Test(reload, types_go_by_name_when_they_are_reordered_or_change_files) {
    const char *game = game_with_room();
    compile_types(game, "one", "gr_register(Ant); gr_register(Bee);");
    child *live = live_start(game);
    live_send(live, "create Ant\ncreate Bee");
    json_t *before = live_step(live, 1);

    compile_types(game, "one", "gr_register(Bee); gr_register(Ant);");
    assert_same_hash(live_reload(live), before);
    compile_types(game, "one", "gr_register(Bee);");
    compile_types(game, "two", "gr_register(Ant);");
    assert_same_hash(live_reload(live), before);
    compile_types(game, "one", "gr_register(Ant);");
    compile_types(game, "two", "gr_register(Bee);");
    assert_same_hash(live_reload(live), before);

    json_t *after = live_step(live, 1);
    assert_json(after, "objects.0.fields", "{\"a\": 2}");
    assert_json(after, "objects.1.fields", "{\"b\": -2}");
    assert_not_logged(live, "refused");
    assert_status(child_wait(live), 0);
}

Test(reload, scenes_and_systems_keep_their_fields_also_while_dormant) {
    const char *game = game_new();
    game_compile(game, "level", .source = LEVEL, .flags = WORDS("-DFIELDS(F)=F(i32, count, 0)"));
    const char *edited = plugin_build("level", .source = LEVEL,
                                      .flags = WORDS("-DFIELDS(F)=F(u8, new, 7) F(f64, count, 0)"));
    child *live = live_start(game);
    live_step(live, 2);
    live_swap(live, game, edited);
    live_step(live, 1);
    take_away(live, game, "level");
    live_step(live, 5);
    live_swap(live, game, edited);
    json_t *after = live_step(live, 1);
    assert_json(after, "scene_fields", "{\"new\": 7, \"count\": 4}");
    assert_json(after, "systems.Score", "{\"new\": 7, \"count\": 40}");
    assert_logged_once(live, "entered");
    assert_logged_once(live, "started");
    assert_status(child_wait(live), 0);
}

static const char *dice(int version, int roll) {
    return plugin_build("dice",
                        .flags = WORDS(format("-DV=%d", version), format("-DROLL=%d", roll)),
                        .source = DICE);
}

static const char *gambler(int version) {
    return plugin_build("casino",
                        .flags = WORDS(format("-DV=%d", version), "-DFIELDS(F)=F(i32, last, 0)"),
                        .source = CASINO);
}

static child *start_casino(const char *game) {
    file_copy(dice(1, 1), game, "plugins/dice" SO);
    file_copy(gambler(1), game, "plugins/casino" SO);
    child *live = live_start(game);
    assert_json(live_step(live, 1), "scene_fields.last", "1");
    return live;
}

Test(reload, a_service_is_swapped_under_its_users_between_its_hooks) {
    const char *game = game_new();
    child *live = start_casino(game);
    live_swap(live, game, dice(1, 2));
    assert_json(live_step(live, 1), "scene_fields.last", "2");
    assert_status(child_wait(live), 0);
    const char *at = live->err;
    for (const char *const *line = WORDS(" load 1", " unload 1", " load 2", " unload 2"); *line;
         line++) {
        assert_logged_once(live, *line);
        at = strstr(at, *line);
        cr_assert(at, "the hooks ran out of order:\n%s", live->err);
    }
}

Test(reload, files_that_change_together_are_swapped_together) {
    const char *game = game_new();
    child *live = start_casino(game);
    file_copy(dice(2, 5), game, "plugins/dice" SO);
    live_swap(live, game, gambler(2));
    assert_json(live_step(live, 1), "scene_fields.last", "5");
    assert_status(child_wait(live), 0);
}

Test(reload, a_user_that_came_before_its_service_is_loaded_with_it) {
    const char *game = game_new();
    child *live = start_casino(game);
    live_swap(live, game, gambler(2));
    assert_logged(live, "plugins/casino" SO, "dice");
    assert_json(live_step(live, 1), "scene_fields.last", "1");
    live_swap(live, game, dice(2, 5));
    assert_json(live_step(live, 1), "scene_fields.last", "5");
    assert_status(child_wait(live), 0);
}

Test(reload, a_service_that_goes_is_never_called_and_serves_again_when_it_returns) {
    const char *game = game_new();
    child *live = start_casino(game);
    take_away(live, game, "dice");
    assert_json(live_step(live, 2), "fault", "null");
    assert_logged(live, "casino", "dice");
    live_swap(live, game, dice(1, 3));
    assert_json(live_step(live, 1), "scene_fields.last", "3");
    assert_status(child_wait(live), 0);
}

Test(reload, a_refused_build_leaves_the_old_code_running) {
    const char *game = game_with_room();
    child *live = start_pets(game);
    const char *const *builds = WORDS(file_write(folder_new(), "dog" SO, ""), actor("dog", 32, 2),
                                      file_copy(actor("cat", 1, 2), folder_new(), "dog" SO));
    for (int i = 0; builds[i]; i++) {
        json_t *before = live_dump(live);
        int logged = lines_with(live->err, WORDS("plugins/dog" SO));
        assert_same_hash(live_swap(live, game, builds[i]), before);
        cr_assert(lines_with(live->err, WORDS("plugins/dog" SO)) > logged, "%s", live->err);
        cr_assert(dump_integer(live_step(live, 1), "objects.1.fields.age") == 3 + i);
    }
    assert_json(live_swap(live, game, actor("dog", 2, 2)), "objects.1.fields.extra", "1");
    assert_status(child_wait(live), 0);
}

Test(reload, a_plugin_with_every_callback_null_loads_reloads_and_unloads) {
    const char *game = game_new();
    const char *bare = plugin_build("bare", .source = BARE);
    game_compile(game, "nothing", .source = SOURCE(GR_PLUGIN("nothing"){}));
    file_copy(bare, game, "plugins/bare" SO);
    child *live = live_start(game);
    live_send(live, "create A");
    json_t *before = live_step(live, 1);
    assert_same_hash(live_swap(live, game, bare), before);
    take_away(live, game, "nothing");
    assert_json(take_away(live, game, "bare"), "objects.0.dormant", "true");
    assert_json(live_step(live, 1), "frame", "2");
    assert_status(child_wait(live), 0);
}

Test(reload, a_cpp_plugin_gets_fresh_statics_and_its_old_ones_are_destroyed) {
    const char *game = game_new();
    game_compile(game, "plus", .source = PLUS, .cpp = true, .flags = WORDS("-DV=1"));
    child *live = live_start(game);
    assert_json(live_step(live, 1), "scene_fields.sum", "11");
    game_compile(game, "plus", .source = PLUS, .cpp = true, .flags = WORDS("-DV=2"));
    live_reload(live);
    assert_json(live_step(live, 1), "scene_fields.sum", "33");
    assert_logged_once(live, "gone 1");
    assert_lines(file_read(format("/proc/%d/maps", child_game_process(live)), NULL), 0, "plus" SO,
                 "(deleted)");
    assert_status(child_wait(live), 0);
    assert_logged_once(live, "gone 2");
}

Test(reload, a_release_reloads_nothing) {
    const char *game = game_with_room();
    file_copy(actor("cat", 1, 1), game, "plugins/cat" SO);
    child *live = live_start(game, "--release");
    live_send(live, "create cat");
    live_step(live, 1);
    cr_assert(hidden_count(path_in(game, "plugins")) == 0);
    file_copy(actor("cat", 1, 2), game, "plugins/cat" SO);
    live_send(live, "step 20\nreload");
    assert_status(child_wait(live), 1);
    assert_logged(live, "no reload", "--release");
    assert_logged_once(live, "v1 cat alarm");
    assert_not_logged(live, "v2");
}

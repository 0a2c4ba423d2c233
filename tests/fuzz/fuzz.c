#include "fuzz.h"

#include "backends/files/bitmap.h"
#include "backends/native.h"
#include "backends/painters/painter.h"
#include "data/data.h"

#include "backends/files/files.h"
#include "backends/files/store.h"
#include "dev/script/dump.h"
#include "timeline/save.h"

static session *played;
static painter *screen;
static snapshot unstarted;
static timeline past;
static problem why;

static void check(bool valid) {
    if (valid) return;
    printf("fuzz: %s\n", played && session_fault(played) ? session_fault(played)->kind : why.text);
    fflush(stdout);
    abort();
}

static bool step(void *context, uint64_t frames, problem *cause) {
    for (frames = frames < 3 ? frames : 3; frames; frames--)
        if (!timeline_step(context, -1, cause)) return false;
    return true;
}

static void open_game(void) {
    const gr_vec2 size = {64, 48};
    the_platform = &native_platform;
    the_data = &data_calls;
    if (!screen) screen = painter_open(NULL, size, &why);
    session_options options = {
        .folder = GAME,
        .engine_folder = ENGINE,
        .taken_commands = script_command_names(),
        .painter = screen,
        .can = {.watching = true, .guards = true, .snapshots = true, .history = true},
        .size = size,
        .step = 1.0 / 60};
    check(files_enter(GAME, &why) && (played = session_open(&options, &why)));
    session_reload(played);
    session_capture(played, &unstarted);
}

script *fuzz_begin(void) {
    static script sc = {.timeline = &past, .context = &past, .step = step};
    if (!sc.out) {
        sc.out = fopen("/dev/null", "w");
        open_game();
    }
    sc.session = played;
    timeline_options options = {.game_folder = GAME,
                                .data_in_memory = true,
                                .history_bytes = 4 << 20,
                                .edit_context = &sc,
                                .edit = script_repeat_edit};
    timeline_open(&past, played, &options);
    session_start(played, "square");
    check(step(&past, 3, &why));
    return &sc;
}

bool fuzz_load(session *s, const void *file, size_t size) {
    byte_array contents = {0};
    uint32_t version;
    bool loaded = save_unpack((wire){file, size, NULL}, &contents, &version, &why) &&
                  session_load(s, &contents, version, &past.input, &(bool){0}, &why);
    array_free(&contents);
    return loaded;
}

void fuzz_end(script *sc) {
    timeline_end_replay(&past);
    byte_array save = {0};
    bitmap picture = {0};
    check(step(&past, 2, &why) && dump_timeline(&past, sc->out, &why) &&
          session_screenshot(played, &picture, &why) && save_encode(played, NULL, &save, &why) &&
          fuzz_load(played, save.at, save.count) && !session_fault(played));
    array_free(&save);
    array_free(&picture.rgb);
    timeline_close(&past);
    session_end(played);
    session_restore(played, &unstarted);
    // Every input may bring new types, which a run never forgets.
    if (session_game(played)->world.classes.all.count < 500) return;
    session_close(played);
    open_game();
}

void fuzz_offer_seed(const byte_array *seed) {
    const char *path = getenv("FUZZ_SEED");
    if (path) _Exit(!store_write(path, seed->at, seed->count, false, &why));
}

void fuzz_asset(const char *path, const uint8_t *data, size_t size, const char *type) {
    script *sc = fuzz_begin();
    char line[64];
    snprintf(line, sizeof line, "create %s", type);
    check(store_write(path, data, size, false, &why));
    session_assets_changed(played);
    check(script_line(sc, line, &why));
    fuzz_end(sc);
}

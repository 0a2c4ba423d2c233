#include "cli/play.h"

#include "cli/play_loop.h"
#include "cli/settings.h"
#include "platform/interrupt.h"
#include "script/script.h"

#include <string.h>
#include <time.h>

// What a run holds apart from its session. All zero is empty.
typedef struct stage {
    char *plugins, *bundled;
    settings settings;
    reader lines;
    display *display;
} stage;

static bool check_folder(const char *folder, const char *plugins, problem *why) {
    if (!files_exists(folder)) return fail(why, "%s: no such folder", folder);
    if (!files_is_folder(folder)) return fail(why, "%s: it is a file, not a game's folder", folder);
    return files_is_folder(plugins) ||
           fail(why, "%s: it has no plugins/ folder (if it is a game, \"graft build\" makes one)",
                folder);
}

static bool is_standard_input(const char *path) { return !strcmp(path, "-"); }

static bool open_script(const char *path, reader *lines, problem *why) {
    lines->from = feed_open(is_standard_input(path) ? NULL : path, why);
    return lines->from || fail(why, "%s: %s", path, why->text);
}

static bool stage_open(stage *st, const play_options *options, problem *why) {
    char *root = files_install_root();
    st->bundled = text_format("%s/lib/graft/plugins", root);
    free(root);
    st->plugins = text_format("%s/plugins", options->folder);
    if (!check_folder(options->folder, st->plugins, why) ||
        !settings_read(options->folder, &st->settings, why) ||
        (options->script && !open_script(options->script, &st->lines, why)))
        return false;
    st->display = display_open(st->settings.title, st->settings.size, !options->headless, why);
    return st->display != NULL;
}

static void stage_close(stage *st) {
    display_close(st->display);
    reader_close(&st->lines);
    settings_free(&st->settings);
    free(st->plugins);
    free(st->bundled);
}

static uint64_t choose_seed(const play_options *options) {
    if (options->has_seed || options->script) return options->seed;
    struct timespec now = {0};
    timespec_get(&now, TIME_UTC);
    return (uint64_t)now.tv_sec * 1000000000 + (uint64_t)now.tv_nsec;
}

static bool open_session(session *s, const stage *st, const play_options *options, problem *why) {
    const settings *chosen = &st->settings;
    session_options wanted = {
        .folder = options->folder,
        .bundled = st->bundled,
        .scene = options->scene ? options->scene : chosen->start,
        .taken_commands = script_command_names(),
        .display = st->display,
        .windowed = !options->headless,
        .release = options->release,
        .size = chosen->size,
        .step = 1 / chosen->frame_rate,
        .hang_seconds = options->has_hang_limit ? options->hang_limit : chosen->hang_limit,
        .seed = choose_seed(options),
    };
    if (session_open(s, &wanted, why)) return true;
    if (options->scene) return fail(why, "--scene: %s", why->text);
    if (chosen->start) return fail(why, "%s: \"start\": %s", chosen->path, why->text);
    return fail(why, "%s: %s", options->folder, why->text);
}

static watch *watch_plugins(const stage *st, const play_options *options) {
    if (options->release || options->script || (options->headless && options->has_frames))
        return NULL;
    problem why;
    watch *plugins = watch_open(st->plugins, false, (const char *const[]){NULL}, &why);
    if (!plugins) log_line("%s: changes will not be taken up: %s", st->plugins, why.text);
    return plugins;
}

static bool play(play_loop *loop, stage *st, problem *why) {
    const char *path = loop->options->script;
    if (path) return play_script(loop, &st->lines, path, why);
    play_freely(loop);
    return true;
}

static int play_on(stage *st, const play_options *options, const play_hook *hook) {
    session s = {0};
    // The watch comes first, so that a change while the plugins load is not missed.
    play_loop loop = {.options = options,
                      .hook = hook,
                      .session = &s,
                      .display = st->display,
                      .plugins = hook ? NULL : watch_plugins(st, options)};
    problem why;
    int status = STATUS_OK;
    if (!open_session(&s, st, options, &why) || !play(&loop, st, &why))
        status = command_failed(&why);
    if (!session_close(&s)) status = STATUS_FAILED;
    watch_close(loop.plugins);
    return status;
}

int play_game(const play_options *options, const play_hook *hook) {
    interrupt_catch();
    stage st = {0};
    problem why;
    int status =
        stage_open(&st, options, &why) ? play_on(&st, options, hook) : command_failed(&why);
    stage_close(&st);
    return status;
}

#include "cli/stage.h"

#include "platform/files.h"

#include <time.h>

bool stage_check_folder(const char *folder, problem *why) {
    if (!files_exists(folder)) return fail(why, "%s: no such folder", folder);
    if (!files_is_folder(folder)) return fail(why, "%s: it is a file, not a game's folder", folder);
    char *plugins = text_format("%s/plugins", folder);
    bool built = files_is_folder(plugins);
    free(plugins);
    return built ||
           fail(why, "%s: it has no plugins/ folder (if it is a game, \"graft build\" makes one)",
                folder);
}

bool stage_open(stage *st, const play_options *options, problem *why) {
    st->options = options;
    char *root = options->packaged ? text_copy(options->folder) : files_install_root();
    st->bundled = text_format("%s/lib/graft/plugins", root);
    st->bundled_tools = text_format("%s/lib/graft/tools", root);
    free(root);
    if (!stage_check_folder(options->folder, why) ||
        !game_config_read(options->folder, &st->config, why))
        return false;
    st->display = display_open(st->config.title, st->config.size, !options->headless, why);
    return st->display != NULL;
}

static uint64_t choose_seed(const play_options *options) {
    if (options->has_seed || options->script) return options->seed;
    return (uint64_t)time(NULL) * 1000000000 + (uint64_t)(display_clock() * 1e9);
}

static void open_timeline(stage *st) {
    const play_options *options = st->options;
    char *usual = player_data_folder(st->config.id ? st->config.id : st->config.title);
    timeline_options wanted = {
        .data_folder = options->data ? options->data : usual,
        .data_in_memory = options->data_in_memory,
        .history_bytes = (size_t)(st->config.history_mb * (1 << 20)),
        .context = &st->script,
        .edit = script_repeat_edit,
    };
    timeline_open(&st->timeline, &st->session, &wanted);
    free(usual);
    st->transport = (transport){.timeline = &st->timeline, .speed = 1};
    tools_open(&st->tools, &st->script, &st->transport);
}

bool stage_load(stage *st, problem *why) {
    const play_options *options = st->options;
    const game_config *chosen = &st->config;
    st->script = (script){.session = &st->session, .timeline = &st->timeline, .out = stdout};
    if (options->profile && !trace_open(&st->tools.trace, options->profile, why)) return false;
    open_timeline(st);
    session_options wanted = {
        .folder = options->folder,
        .bundled = st->bundled,
        .tools = options->release ? NULL : st->bundled_tools,
        .tool_service = options->release ? NULL : &tool_service,
        .scene = options->scene ? options->scene : chosen->start,
        .taken_commands = script_command_names(),
        .facts = &st->timeline.data.facts,
        .display = st->display,
        .windowed = !options->headless,
        .release = options->release,
        .waits_to_start = true,
        .last_words = {timeline_open_box, &st->timeline},
        .size = chosen->size,
        .step = 1 / chosen->frame_rate,
        .hang_seconds = options->has_hang_limit ? options->hang_limit : chosen->hang_limit,
        .seed = choose_seed(options),
    };
    st->loaded = true;
    return session_open(&st->session, &wanted, why) ||
           fail(why, "%s: %s", options->folder, why->text);
}

bool stage_start(stage *st, problem *why) {
    bool started = session_start(&st->session, why);
    timeline_settle(&st->timeline);
    if (started) return true;
    if (st->options->scene) return fail(why, "--scene: %s", why->text);
    if (st->config.start) return fail(why, "%s: \"start\": %s", st->config.path, why->text);
    return fail(why, "%s: %s", st->options->folder, why->text);
}

void stage_reset(stage *st) {
    timeline_close(&st->timeline);
    open_timeline(st);
    session_reset(&st->session);
}

static bool unload(stage *st) {
    session_end(&st->session);
    // A game may keep a setting as it ends, but not one from a recording's state. The timeline
    // cannot tell, since its replay is over by now.
    if (!st->options->replay && !st->session.fault.kind) timeline_settle(&st->timeline);
    bool written = timeline_close(&st->timeline);
    return session_close(&st->session) && written;
}

bool stage_close(stage *st) {
    bool sound = !st->loaded || unload(st);
    bool written = tools_close(&st->tools);
    display_close(st->display);
    game_config_free(&st->config);
    free(st->bundled);
    free(st->bundled_tools);
    return written && sound;
}

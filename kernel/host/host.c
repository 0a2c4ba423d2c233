#include "host/host.h"

#include "backends/files/files.h"
#include "backends/painters/painter.h"
#include "data/catalog.h"
#include "dev/describe.h"
#include "dev/first_scene.h"
#include "dev/forced_rollback.h"
#include "host/full_screen.h"
#include "host/online.h"
#include "host/takeover.h"

#include <time.h>

bool host_check_folder(const char *folder, problem *why) {
    if (!files_exists(folder)) return fail(why, "%s: no such folder", folder);
    if (!files_is_folder(folder)) return fail(why, "%s: it is a file, not a game's folder", folder);
    char *plugins = text_format("%s/plugins", folder);
    bool built = files_is_folder(plugins);
    free(plugins);
    return built ||
           fail(why, "%s: it has no plugins/ folder (if it is a game, \"graft build\" makes one)",
                folder);
}

static void set_icon(const host *h) {
    char *assets = text_format("%s/assets", h->options->folder);
    char *name = files_true_spelling(assets, h->config.icon),
         *path = text_format("%s/%s", assets, name);
    problem why;
    if (!window_set_icon(h->window, path, &why))
        log_line("%s: \"icon\": assets/%s: %s", h->config.path, name, why.text);
    free(path);
    free(name);
    free(assets);
}

bool host_open(host *h, const play_options *options, problem *why) {
    h->options = options;
    h->working_folder = options->can.guards ? files_absolute(".") : NULL;
    char *root = options->packaged ? text_copy(options->folder) : files_install_root();
    h->engine_folder = text_format("%s/lib/graft", root);
    free(root);
    if (!host_check_folder(options->folder, why) ||
        !game_config_read(options->folder, &h->config, why))
        return false;
    if (!options->headless) {
        const int tile = options->online.tile;
        char *title =
            tile ? text_format("%s (%d)", h->config.title, tile) : text_copy(h->config.title);
        h->window = window_open(title, h->config.size, h->config.pixel_art, why);
        free(title);
        if (!h->window) return false;
        if (tile) window_take_tile(h->window, tile - 1, options->online.tiles);
        if (takeover_is_needed(options)) window_take_place(h->window, &options->handover->place);
    }
    h->painter = painter_open(h->window, h->config.size, why);
    if (h->painter && h->config.icon[0]) set_icon(h);
    return h->painter != NULL;
}

void host_keep_folder(const host *h) {
    char *plugins = h->working_folder ? text_format("%s/plugins", h->options->folder) : NULL;
    if (plugins && !files_exists(plugins) && files_enter(h->working_folder, &(problem){0}) &&
        files_exists(plugins))
        log_line("graft: a plugin has changed the working directory, which is now %s again",
                 h->working_folder);
    free(plugins);
}

static uint64_t choose_seed(const play_options *options) {
    if (options->has_seed || options->script) return options->seed;
    return (uint64_t)time(NULL) * 1000000000 + (uint64_t)(clock_seconds() * 1e9);
}

static void time_phase(void *context, timeline_phase reached) {
    tools_time_phase(&((host *)context)->tools, reached);
}

static bool accept_frame(void *context, const device_event_array *input) {
    host *h = context;
    if (!tools_accept_frame(&h->tools, input)) return false;
    problem why;
    if (h->options->forces_rollbacks && !h->rollback_failure.text[0] &&
        !forced_rollback_check(&h->timeline, input, &why))
        h->rollback_failure = why;
    return true;
}

static void open_timeline(host *h) {
    const play_options *options = h->options;
    char *usual = data_folder_default(host_game_name(h));
    timeline_options wanted = {
        .game_folder = options->folder,
        .data_folder = options->data ? options->data : usual,
        .data_in_memory = options->data_in_memory,
        .history_bytes = (size_t)(h->config.history_mb * (1 << 20)),
        .tail = takeover_shared(h) ? &takeover_shared(h)->tail : NULL,
        .edit_context = &h->script,
        .edit = script_repeat_edit,
        .phase_context = h,
        .phase = time_phase,
        .accepts = accept_frame,
    };
    timeline_open(&h->timeline, h->session, &wanted);
    free(usual);
    h->time_control = (time_control){.timeline = &h->timeline, .speed = 1};
}

static void update_notice(host *h) {
    session_status now = session_status_of(h->session);
    if (now.started) h->unstarted.text[0] = '\0';
    char *text = NULL;
    if (session_fault(h->session)) {
        char *fault = describe_fault(session_fault(h->session));
        text_append(&text, "%s\nPaused after frame %llu. %s goes on from there.\n", fault,
                    (unsigned long long)now.frame,
                    session_fault(h->session)->transient ? "F7, or the next build,"
                                                         : "The next good build");
        free(fault);
    }
    if (h->unstarted.text[0]) text_append(&text, "%s\n", h->unstarted.text);
    // A refused tool is in the log, and must not spoil a test's screenshots.
    const plugin_file *file;
    for (size_t i = 0; (file = session_file(h->session, i)); i++)
        if (file->refusal && (h->window || !file->tool))
            text_append(&text, "%s: refused: %s\n", file->label, file->refusal);
    const char *mistakes = catalog_mistakes(session_game(h->session));
    if (mistakes) text_append(&text, "%s", mistakes);
    if (h->message && h->message[0]) text_append(&text, "%s\n", h->message);
    if (text) text[strlen(text) - 1] = '\0';
    session_set_notice(h->session, text);
    free(text);
}

void host_show(host *h, const char *text) {
    text_assign(&h->message, text);
    update_notice(h);
}

// A fault on the way is no failure: the game waits for new code.
static bool start_game(host *h, problem *why) {
    h->asked_to_start = true;
    if (session_fault(h->session) || session_status_of(h->session).started) return true;
    const char *scene =
        first_scene(h->session, h->options->scene ? h->options->scene : h->config.start,
                    h->window ? "gr.scene_list" : NULL, why);
    if (!scene) return false;
    h->unstarted.text[0] = '\0';
    session_start(h->session, scene);
    timeline_checkpoint(&h->timeline);
    return true;
}

static void reloaded(void *context, bool changed) {
    host *h = context;
    handover *shared = takeover_shared(h);
    if (shared && !shared->taking_over) shared->reloading = false;
    if (changed) timeline_reloaded(&h->timeline);
    tools_reloaded(&h->tools);
    match_reloaded(&h->match);
    if (changed && h->asked_to_start && !start_game(h, &h->unstarted))
        log_line("graft: %s", h->unstarted.text);
    update_notice(h);
}

void host_tell_fault(host *h, const fault_report *fault) {
    char *text = describe_fault(fault);
    log_line("%s", text);
    fail(&h->last_fault, "%s", text);
    free(text);
}

static void faulted(void *context, const fault_report *fault) {
    host *h = context;
    // It comes again once its frame is certain, unless it has come of a wrong guess.
    if (h->timeline.is_ahead && h->match.rollback.running) return;
    host_tell_fault(h, fault);
    timeline_faulted(&h->timeline);
    update_notice(h);
}

static void noted(void *context, const note *what) {
    host *h = context;
    tools_noted(&h->tools, what);
    if (what->kind == NOTE_RESTORED) update_notice(h);
}

static bool open_trace(host *h, problem *why) {
    const play_options *options = h->options;
    return takeover_is_needed(options) ? trace_reopen(&h->tools.trace, options->profile,
                                                      options->handover->trace_began, why)
                                       : trace_open(&h->tools.trace, options->profile, why);
}

bool host_load(host *h, problem *why) {
    const play_options *options = h->options;
    const game_config *chosen = &h->config;
    if (options->profile && !open_trace(h, why)) return false;
    session_options wanted = {
        .folder = options->folder,
        .engine_folder = h->engine_folder,
        .taken_commands = script_command_names(),
        .window = h->window,
        .painter = h->painter,
        .observer = {.context = h,
                     .reloading = takeover_reloading,
                     .withholds = takeover_withholds,
                     .loading = takeover_loading,
                     .reloaded = reloaded,
                     .caught = takeover_caught,
                     .faulted = faulted,
                     .noted = noted},
        .can = options->can,
        .size = chosen->size,
        .step = 1 / chosen->frame_rate,
        .hang_seconds = options->has_hang_limit ? options->hang_limit : chosen->hang_limit,
        .seed = choose_seed(options),
        .version = chosen->game_version,
    };
    h->session = session_open(&wanted, why);
    if (!h->session) return fail(why, "%s: %s", options->folder, why->text);
    FILE *out = options->script && options->can.guards ? stream_copy_output() : NULL;
    h->script =
        (script){.session = h->session, .timeline = &h->timeline, .out = out ? out : stdout};
    open_timeline(h);
    online_prepare(h);
    if (!options->replay) full_screen_poll(h);
    tools_open(&h->tools, &h->script, &h->time_control);
    h->tools.nan_pause.on = options->pauses_on_nan && !takeover_is_needed(options);
    takeover_prepare(h);
    session_reload(h->session);
    return true;
}

bool host_check_plugins(const host *h, problem *why) {
    const plugin_file *file;
    for (size_t i = 0; (file = session_file(h->session, i)); i++)
        if (file->refusal && !file->bundled && !file->tool)
            return fail(why, "%s: refused: %s", file->label, file->refusal);
    return true;
}

bool host_check_data(const host *h, problem *why) {
    const char *mistakes = catalog_mistakes(session_game(h->session));
    return !mistakes || fail(why, "%.*s", (int)strcspn(mistakes, "\n"), mistakes);
}

bool host_start(host *h, problem *why) {
    bool started = start_game(h, why);
    timeline_sync(&h->timeline);
    if (started) return true;
    if (h->options->scene) return fail(why, "--scene: %s", why->text);
    if (h->config.start) return fail(why, "%s: \"start\": %s", h->config.path, why->text);
    return fail(why, "%s: %s", h->options->folder, why->text);
}

void host_reset(host *h, const snapshot *unstarted) {
    session_end(h->session);
    timeline_close(&h->timeline);
    open_timeline(h);
    session_restore(h->session, unstarted);
}

static bool unload(host *h) {
    // A run that is killed may see its script end first, and must not pass for one that has
    // stopped.
    timeline_await_supervisor(&h->timeline);
    match_close(&h->match);
    resume_close(&h->resume);
    if (takeover_shared(h)) takeover_shared(h)->armed = false;
    session_end(h->session);
    // A game may keep a setting as it ends, but not one from a recording's state. The timeline
    // cannot tell, since its replay is over by now.
    if (!h->options->replay && !session_fault(h->session)) timeline_sync(&h->timeline);
    bool written = timeline_close(&h->timeline);
    h->timeline = (timeline){0}; // The unload hooks may still fault.
    return session_close(h->session) && written && !h->unstarted.text[0];
}

bool host_close(host *h) {
    bool ended_well = !h->session || unload(h);
    bool written = tools_close(&h->tools);
    if (h->script.out && h->script.out != stdout) fclose(h->script.out);
    painter_close(h->painter);
    window_close(h->window);
    game_config_free(&h->config);
    free(h->message);
    free(h->engine_folder);
    free(h->working_folder);
    return written && ended_well;
}

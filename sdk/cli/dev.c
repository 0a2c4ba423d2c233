// graft dev
#include "backends/files/files.h"
#include "backends/processes/interrupt.h"
#include "cli/builder.h"
#include "cli/sanitize.h"
#include "core/base/text.h"
#include "host/plugin_watch.h"
#include "host/supervision.h"
#include "host/takeover.h"

#include <string.h>

typedef struct dev {
    builder builder;
    watch *sources;
    plugin_watch plugins; ///< for those from elsewhere
    bool reloads;         ///< false where plugins change only on request
    bool saved;           ///< since the latest build began
    bool repeating;       ///< this build stands in for one that a save overtook
    bool broken;          ///< the latest build failed
    bool changed;         ///< something was compiled or went wrong, and no "Built." has followed
    bool catching_up;     ///< on saves that a former process may have missed
} dev;

// Logs, screenshots and saved games land in a game's folder too.
static bool is_source(const char *name) {
    static const char *const endings[] = {".c",   ".cc",  ".cpp", ".cxx", ".h",  ".hh",   ".hpp",
                                          ".hxx", ".def", ".inc", ".inl", ".in", ".cmake"};
    const char *ending = strrchr(name, '.');
    for (size_t i = 0; ending && i < sizeof endings / sizeof *endings; i++)
        if (strcmp(ending, endings[i]) == 0) return true;
    return strcmp(name, "CMakeLists.txt") == 0;
}

// Starts a build if one is due. Returns true when one has just ended, with a result to act on.
static bool build_saves(dev *d) {
    builder *b = &d->builder;
    // Any quiet period would cost a frame, and a write that comes late only builds again.
    d->saved |= watch_changed(d->sources, 0);
    if (b->step == BUILDER_IDLE) {
        if (!d->saved) return false;
        d->saved = false;
        builder_start(b);
    }
    const process_state state = builder_poll(b);
    if (state == PROCESS_RUNNING) return false;
    d->broken = state == PROCESS_FAILED;
    d->changed |= d->broken || b->transcript.compiled || b->transcript.configured;

    // A build that a save overtook may mix old files with new, so the next one stands in for it.
    // Only once in a row, or an editor that saves all the time would block every result.
    d->repeating = d->saved && !d->repeating;
    // CMake may have read its files before the save, and written Ninja's after it.
    b->must_configure = d->repeating && b->transcript.configured;
    return !d->repeating;
}

static void show_failure(host *h, const char *messages) {
    static const char headline[] = "The build failed, so the game keeps its old code.";
    log_line("%s", headline);
    char *text = text_format("%s\n%s", headline, messages ? messages : "");
    host_show(h, text);
    free(text);
}

static bool between_frames(host *h, void *context) {
    dev *d = context;
    if (!build_saves(d)) {
        // Half of a build could disagree with the other half about a struct in a shared header.
        const bool is_whole = d->builder.step == BUILDER_IDLE && !d->broken && !d->repeating;
        if (is_whole && plugin_watch_changed(&d->plugins)) session_reload(h->session);
    } else if (d->broken) {
        show_failure(h, d->builder.transcript.messages);
    } else {
        if (d->changed) log_line("Built.");
        host_show(h, NULL);
        // Any reload would end the pause after some takeovers.
        if (d->reloads && (d->changed || !d->catching_up)) session_reload(h->session);
        d->changed = d->catching_up = false;
    }
    return d->builder.step != BUILDER_IDLE || d->saved;
}

static int build_and_play(dev *d, const play_options *options) {
    const play_hook *hook = options->can.watching ? &(play_hook){between_frames, d} : NULL;
    d->saved = true;
    d->catching_up = takeover_is_needed(options);
    if (d->catching_up) return play_game(options, hook);
    d->builder.transcript.shows_progress = true;
    // There is no game to show before the first good build.
    do {
        while (!build_saves(d)) {
            if (interrupt_requested()) return STATUS_OK;
            builder_wait(&d->builder);
        }
        if (d->broken && (options->script || options->has_frames)) {
            log_line("The build failed.");
            return STATUS_FAILED;
        }
        if (d->broken) log_line("The build failed. The game starts when you save a fix.");
    } while (d->broken);
    d->builder.transcript.shows_progress = d->changed = false;
    return play_game(options, hook);
}

static bool open_watches(dev *d, const play_options *options, problem *why) {
    static const char *const skipped[] = {"assets", "build", "plugins", NULL};
    d->sources = watch_open(d->builder.game, true, skipped, why);
    if (!d->sources) return false;
    watch_only(d->sources, is_source);
    if (options->script || !options->can.watching) return true;
    char *plugins = text_format("%s/plugins", d->builder.game);
    d->reloads =
        files_make_folder(plugins, why) && plugin_watch_open(&d->plugins, d->builder.game, why);
    free(plugins);
    return d->reloads;
}

static int run(const command_line *line) {
    play_options options;
    problem why;
    if (!play_parse(line, &options, &why)) return command_misused(line, "%s", why.text);
    if (command_value(line, "sanitize") && !sanitize_build(line, true, &why))
        return command_failed(&why);
    dev d = {0};
    int status = STATUS_FAILED;
    if (!supervision_begin(&options, &why) || !builder_open(&d.builder, line, NULL, &why) ||
        !open_watches(&d, &options, &why))
        command_failed(&why);
    else
        status = build_and_play(&d, &options);
    supervision_end(&options);
    watch_close(d.sources);
    plugin_watch_close(&d.plugins);
    builder_close(&d.builder);
    return status;
}

const command dev_command = {"dev",
                             "DIR",
                             ".",
                             "Build a game, play it, and build again on every save",
                             {play_flags, builder_flags},
                             run};

// graft dev
#include "cli/local_players.h"
#include "cli/rebuilder.h"
#include "cli/sanitize.h"
#include "cli/target.h"
#include "cli/web/web.h"
#include "core/base/text.h"
#include "host/online.h"
#include "host/plugin_watch.h"
#include "host/supervision.h"
#include "host/takeover.h"

static const command_flag flags[] = {
    BUILDER_FLAGS,
    {"port", "N", "Serve the web on this port (default: 8080, or the next that is free)"},
    {0},
};

typedef struct dev {
    rebuilder build;
    plugin_watch plugins; ///< for those from elsewhere
    local_players others;
    bool reloads;     ///< false where plugins change only on request
    bool catching_up; ///< on saves that a former process may have missed
} dev;

static void show_failure(host *h, const char *messages) {
    log_line(REBUILDER_FAILURE);
    char *text = text_format(REBUILDER_FAILURE "\n%s", messages ? messages : "");
    host_show(h, text);
    free(text);
}

static bool between_frames(host *h, void *context) {
    dev *d = context;
    rebuilder *r = &d->build;
    local_players_poll(&d->others, h);
    if (!h->options->can.watching) return false;
    if (!rebuilder_poll(r)) {
        if (rebuilder_is_whole(r) && plugin_watch_changed(&d->plugins))
            online_reload(h, true, false);
    } else if (r->broken) {
        show_failure(h, r->builder.transcript.messages);
    } else {
        if (r->changed) log_line("Built.");
        host_show(h, NULL);
        // Any reload would end the pause after some takeovers.
        if (d->reloads && (r->changed || !d->catching_up)) online_reload(h, true, false);
        r->changed = d->catching_up = false;
    }
    return rebuilder_is_busy(r);
}

static int build_and_play(dev *d, const play_options *options) {
    const play_hook *hook =
        options->can.watching || d->others.count ? &(play_hook){between_frames, d} : NULL;
    rebuilder *r = &d->build;
    d->catching_up = takeover_is_needed(options);
    if (d->catching_up) return play_game(options, hook);
    r->builder.transcript.shows_progress = true;
    // There is no game to show before the first good build.
    do {
        if (!rebuilder_await(r)) return STATUS_OK;
        if (r->broken && (options->script || options->has_frames)) {
            log_line("The build failed.");
            return STATUS_FAILED;
        }
        if (r->broken) log_line(REBUILDER_FIRST_FAILURE);
    } while (r->broken);
    r->builder.transcript.shows_progress = r->changed = false;
    return play_game(options, hook);
}

static bool open_watches(dev *d, const play_options *options, problem *why) {
    if (!rebuilder_watch(&d->build, why)) return false;
    if (options->script || !options->can.watching) return true;
    const char *folder = d->build.builder.game;
    char *plugins = text_format("%s/plugins", folder);
    d->reloads = files_make_folder(plugins, why) && plugin_watch_open(&d->plugins, folder, why);
    free(plugins);
    return d->reloads;
}

static int run(const command_line *line) {
    play_options options;
    problem why;
    bool is_web = false;
    if (!play_parse(line, &options, &why) || !target_parse_played(line, &is_web, &why))
        return command_misused(line, "%s", why.text);
    if (is_web) return web_dev(line);
    if (command_value(line, "sanitize") && !sanitize_build(line, true, &why))
        return command_failed(&why);
    dev d = {0};
    int status = STATUS_FAILED;
    if (!supervision_begin(&options, &why) || !builder_open(&d.build.builder, line, NULL, &why) ||
        !open_watches(&d, &options, &why) ||
        (options.online.is_local &&
         !local_players_open(&d.others, line, options.online.plan.seats, &why)))
        command_failed(&why);
    else
        status = build_and_play(&d, &options);
    supervision_end(&options);
    local_players_close(&d.others);
    plugin_watch_close(&d.plugins);
    rebuilder_close(&d.build);
    return status;
}

const command dev_command = {"dev",
                             "DIR",
                             ".",
                             "Build a game, play it, and build again on every save",
                             {play_flags, flags, online_flags},
                             run};

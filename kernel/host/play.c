#include "host/play.h"

#include "host/loop.h"
#include "host/supervision.h"
#include "host/takeover.h"
#include "timeline/manifest.h"

static watch *watch_assets(const play_options *options) {
    char *path = text_format("%s/assets", options->folder);
    problem why;
    watch *opened = watch_open(path, true, (const char *const[]){NULL}, &why);
    if (!opened) log_line("%s: changes will not be reloaded: %s", path, why.text);
    free(path);
    return opened;
}

static watch *watch_projects(const play_options *options) {
    watch *opened = watch_open(options->folder, false, NULL, &(problem){0});
    if (opened) watch_only(opened, manifest_is_project);
    return opened;
}

static bool start(host *h, problem *why) {
    const play_options *options = h->options;
    if (options->replay) return timeline_replay(&h->timeline, options->replay, true, why);
    const match_plan *plan = &options->online.plan;
    if (plan->awaited && !plan->hosts) return true; // The host's state starts the game.
    if (options->resumes && !resume_load(&h->resume, why)) return false;
    if (options->resumes && !options->script) timeline_catch_up(&h->timeline);
    if (!options->resumes && !takeover_is_needed(options)) resume_offer(&h->resume, options);
    return host_start(h, why);
}

static bool begin(main_loop *loop, problem *why) {
    host *h = loop->host;
    const play_options *options = h->options;
    if (!host_load(h, why)) return false;
    resume_open(&h->resume, &h->timeline, host_game_name(h), options);
    h->resume.hold = options->handover->resume_hold;
    const bool took_over = takeover_is_needed(options) && takeover_finish(h);
    if (!took_over && !start(h, why)) return false;
    if (took_over || options->handover->match.is_open)
        match_take_over(&h->match);
    else if (options->online.plan.awaited)
        match_open(&h->match, &options->online.plan);
    if (!loop_await_match(loop, why)) return false;
    if (took_over || (loop->closed && !session_status_of(h->session).started)) return true;
    resume_begin(&h->resume);
    return !options->record || timeline_record(&h->timeline, options->record, why);
}

bool play_begin(main_loop *loop, problem *why) {
    const play_options *options = loop->host->options;
    // The watches come first, so that a change while the plugins load is not missed.
    if (play_takes_up_changes(options)) {
        if (!loop->hook && !plugin_watch_open(&loop->plugins, options->folder, why))
            log_line("%s", why->text);
        loop->assets = watch_assets(options);
        loop->projects = watch_projects(options);
    }
    if (!begin(loop, why)) return false;
    loop_begin(loop);
    return true;
}

bool play_on(main_loop *loop, problem *why) {
    return loop->host->options->script ? loop_run_script(loop, why) : loop_run(loop, why);
}

int play_end(main_loop *loop, const problem *failure) {
    plugin_watch_close(&loop->plugins);
    watch_close(loop->assets);
    watch_close(loop->projects);
    if (failure) command_failed(failure);
    return host_close(loop->host) && !failure ? STATUS_OK : STATUS_FAILED;
}

int play_game(const play_options *options, const play_hook *hook) {
    host h = {0};
    main_loop loop = {.host = &h, .hook = hook};
    problem why;
    bool played = host_open(&h, options, &why) && play_begin(&loop, &why) && play_on(&loop, &why);
    return play_end(&loop, played ? NULL : &why);
}

int play_supervised(play_options *options) {
    problem why;
    int status = supervision_begin(options, &why) ? play_game(options, NULL) : command_failed(&why);
    supervision_end(options);
    return status;
}

#include "cli/play.h"

#include "cli/play_loop.h"
#include "platform/interrupt.h"

#include <string.h>

static bool open_script(const char *path, reader *lines, problem *why) {
    lines->from = feed_open(strcmp(path, "-") == 0 ? NULL : path, why);
    return lines->from || fail(why, "%s: %s", path, why->text);
}

static bool takes_up_changes(const play_options *options) {
    return !options->release && !options->script && !play_at_full_speed(options);
}

static watch *watch_folder(const play_options *options, const char *name, bool deep) {
    char *path = text_format("%s/%s", options->folder, name);
    problem why;
    watch *opened = watch_open(path, deep, (const char *const[]){NULL}, &why);
    if (!opened) log_line("%s: changes will not be taken up: %s", path, why.text);
    free(path);
    return opened;
}

static bool begin(stage *st, problem *why) {
    const play_options *options = st->options;
    return stage_load(st, why) &&
           (options->replay ? timeline_replay(&st->timeline, options->replay, true, why)
                            : stage_start(st, why)) &&
           (!options->record || timeline_record(&st->timeline, options->record, why));
}

static bool play_on(stage *st, reader *lines, const play_hook *hook, problem *why) {
    const play_options *options = st->options;
    play_loop loop = {.stage = st, .hook = hook};
    // The watches come first, so that a change while the plugins load is not missed.
    if (takes_up_changes(options)) {
        loop.plugins = hook ? NULL : watch_folder(options, "plugins", false);
        loop.assets = watch_folder(options, "assets", true);
    }
    bool played = begin(st, why) &&
                  (options->script ? play_script(&loop, lines, why) : play_freely(&loop, why));
    watch_close(loop.plugins);
    watch_close(loop.assets);
    return played;
}

int play_game(const play_options *options, const play_hook *hook) {
    interrupt_catch();
    stage st = {0};
    reader lines = {0};
    problem why;
    bool played = (!options->script || open_script(options->script, &lines, &why)) &&
                  stage_open(&st, options, &why) && play_on(&st, &lines, hook, &why);
    if (!played) command_failed(&why);
    played &= stage_close(&st);
    reader_close(&lines);
    return played ? STATUS_OK : STATUS_FAILED;
}

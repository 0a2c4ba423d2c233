// The player in a browser. The page owns the thread, so it starts the game and then ticks it.
#include "backends/native.h"
#include "backends/processes/startup.h"
#include "backends/web/page.h"
#include "core/base/text.h"
#include "data/data.h"
#include "host/loop.h"
#include "host/supervision.h"

#include <string.h>

/// In place of an exit status.
enum { PLAYING = -1 };

static struct {
    bool developing; ///< under `graft dev`
    bool building;
    play_options options;
    host host;
    main_loop loop;
    plugin_watch plugins;
} player;

static bool between_frames(host *h, void *context) {
    (void)context;
    if (plugin_watch_changed(&player.plugins)) session_reload(h->session);
    return player.building;
}

static int end(const problem *failure) {
    plugin_watch_close(&player.plugins);
    const int status = play_end(&player.loop, failure);
    supervision_end(&player.options);
    return command_finish(status);
}

static bool begin(problem *why) {
    static const play_hook hook = {.poll = between_frames};
    play_options *options = &player.options;
    player.loop.host = &player.host;
    if (!supervision_begin(options, why) || !host_open(&player.host, options, why)) return false;
    if (!options->data) {
        options->data = "/data";
        page_keep_folder(options->data, player.host.config.id, player.host.config.title);
    }
    if (play_takes_up_changes(options) && plugin_watch_open(&player.plugins, options->folder, why))
        player.loop.hook = &hook;
    return play_begin(&player.loop, why);
}

static int run(const command_line *line) {
    play_options *options = &player.options;
    problem why;
    if (!play_parse(line, options, &why)) return command_misused(line, "%s", why.text);
    if (!player.developing) options->can = (capabilities){0};
    options->packaged = true;
    if (!begin(&why)) return end(&why);
    if (!options->script && !play_at_full_speed(options)) return PLAYING;
    return end(play_on(&player.loop, &why) ? NULL : &why);
}

/// Each of the `size` bytes' words ends in a zero. Returns PLAYING, or the exit status.
PAGE_EXPORT int player_start(const char *packed, size_t size, bool developing);
int player_start(const char *packed, size_t size, bool developing) {
    static const command play = {"graft", NULL, "/game", "Play the game", {play_flags}, run};
    static ARRAY(char *) words; // The options point into them.
    startup_prepare();
    the_platform = &native_platform;
    the_data = &data_calls;
    player.developing = developing;
    for (const char *word = packed; word < packed + size; word += strlen(word) + 1)
        *array_push(&words) = text_copy(word);
    *array_push(&words) = NULL;
    return command_main(&play, (int)words.count - 1, words.at);
}

/// Once for each picture that the browser shows. Returns as player_start does.
PAGE_EXPORT int player_tick(void);
int player_tick(void) {
    player.loop.due_at = 0;
    if (loop_tick(&player.loop)) return PLAYING;
    return end(player.loop.failed ? &player.loop.failure : NULL);
}

PAGE_EXPORT double player_frame(void);
double player_frame(void) { return (double)session_status_of(player.host.session).frame; }

/// Tells of a build of `graft dev`, and of its errors.
PAGE_EXPORT void player_note_build(bool building, const char *message);
void player_note_build(bool building, const char *message) {
    player.building = building;
    host_show(&player.host, message);
}

/// Why the run has failed.
PAGE_EXPORT const char *player_cause(int status);
const char *player_cause(int status) {
    if (player.host.last_fault.text[0] && !player.developing) return player.host.last_fault.text;
    const size_t back = status == STATUS_USAGE ? 2 : 1; // past the pointer to --help
    return log_count() >= back ? log_recall(log_count() - back) : "";
}

// `graft run`
#include "cli/sanitize.h"
#include "host/play.h"

static int run(const command_line *line) {
    play_options options;
    problem why;
    if (!play_parse(line, &options, &why)) return command_misused(line, "%s", why.text);
    if (!sanitize_follow_build(options.folder, &why)) return command_failed(&why);
    return play_supervised(&options);
}

const command run_command = {"run", "DIR", ".", "Play the game", {play_flags, NULL, online_flags},
                             run};

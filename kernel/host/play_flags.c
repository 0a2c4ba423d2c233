#include "host/play.h"

#include "core/base/text.h"
#include "dev/script/words.h"
#include "host/game_config.h"

const capabilities play_developing = {
    .watching = true, .guards = true, .snapshots = true, .history = true, .tools = true};

const command_flag play_flags[] = {
    {"scene", "NAME", "Start in this scene"},
    {"resume", NULL, "Start where the last run stopped or was killed"},
    {"headless", NULL, "Open no window"},
    {"frames", "N", "End after N frames; headless, run them as fast as possible"},
    {"seed", "N", "Seed the random generator (default: 0 under a script, else random)"},
    {"script", "FILE", "Follow a script; - reads it from standard input"},
    {"record", "FILE", "Record the run"},
    {"replay", "FILE", "Play a recording, and fail if the game diverges from it"},
    {"profile", "FILE", "Write where each frame's time goes, as a trace for Perfetto"},
    {"data", "DIR", "Keep the player's saves and settings in this folder"},
    {"release", NULL, "Run as players do: no reload, recovery from faults or history"},
    {"pause-on-nan", NULL, "Treat the line that puts a NaN in a position or a field as a fault"},
    {"hang-limit", "SECONDS", "Treat a longer callback as a fault; 0 for none (default: 2)"},
    {0},
};

static bool read_whole(const command_line *line, const char *flag, bool *given, uint64_t *number,
                       problem *why) {
    const char *value = command_value(line, flag);
    *given = value != NULL;
    return !value || word_to_whole(value, number, why) || fail(why, "--%s: %s", flag, why->text);
}

static bool read_hang_limit(const command_line *line, play_options *options, problem *why) {
    const char *value = command_value(line, "hang-limit");
    options->has_hang_limit = value != NULL;
    return !value ||
           (word_to_real(value, &options->hang_limit, why) &&
            game_config_check_hang_limit(options->hang_limit, why)) ||
           fail(why, "--hang-limit: %s", why->text);
}

bool play_parse(const command_line *line, play_options *options, problem *why) {
    *options = (play_options){
        .folder = line->operand,
        .scene = command_value(line, "scene"),
        .script = command_value(line, "script"),
        .record = command_value(line, "record"),
        .replay = command_value(line, "replay"),
        .profile = command_value(line, "profile"),
        .data = command_value(line, "data"),
        .headless = command_value(line, "headless") != NULL,
        .resumes = command_value(line, "resume") != NULL,
        .pauses_on_nan = command_value(line, "pause-on-nan") != NULL,
        .can = command_value(line, "release") ? (capabilities){0} : play_developing,
    };
    if (options->resumes && options->replay)
        return fail(why, "--resume and --replay each say where to start; give one of them");
    if (options->pauses_on_nan && !options->can.snapshots)
        return fail(why, "--pause-on-nan needs the recovery that --release turns off");
    return read_whole(line, "frames", &options->has_frames, &options->frames, why) &&
           read_whole(line, "seed", &options->has_seed, &options->seed, why) &&
           read_hang_limit(line, options, why) &&
           online_parse(line, text_is(line->command->name, "dev"), &options->online, why);
}

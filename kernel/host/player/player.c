// The program in a packaged game: `graft run --release` on the folder that it came in.
#include "backends/files/files.h"
#include "backends/native.h"
#include "backends/processes/startup.h"
#include "data/data.h"
#include "host/play.h"

static int run(const command_line *line) {
    play_options options;
    problem why;
    if (!play_parse(line, &options, &why)) return command_misused(line, "%s", why.text);
    options.can = (capabilities){0};
    options.packaged = true;
    int status = play_supervised(&options);
    if (status != STATUS_OK && !options.headless && log_count())
        startup_show_failure(line->command->name, log_recall(log_count() - 1));
    return status;
}

static int start(int count, char **words) {
    startup_prepare();
    the_platform = &native_platform;
    the_data = &data_calls;
    char *folder = files_program_folder(0);
    const command player = {
        words[0], NULL, folder, "Play the game", {play_flags, NULL, online_flags}, run};
    int status = command_finish(command_main(&player, count, words));
    free(folder);
    return status;
}

#ifdef _WIN32
int main(int count, char **words) { return start(count, words); }
#else
#include "host/player/player.h"

int graft_player_main(int count, char **words) { return start(count, words); }
#endif

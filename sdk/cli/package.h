// One run of `graft package`, as its steps share it.
#ifndef SDK_CLI_PACKAGE_H
#define SDK_CLI_PACKAGE_H

#include "cli/package_data.h"
#include "cli/target.h"
#include "host/game_config.h"

typedef struct package_job {
    const command_line *line;
    target_system system;
    const char *name; ///< the launcher's
    char *real_out;
    char *out; ///< as CMake is given it
    package_data data;
    package_data page; ///< the game's web/, in a package for the web
    builder builder;
    game_config config;
    ARRAY(char *) texts; ///< to be freed
} package_job;

/// Gives the text back. It is freed with the job.
static inline char *package_own(package_job *j, char *text) {
    return *array_push(&j->texts) = text;
}

/// Makes the folder of --out, checks that it may be written, and lists the files that go there.
bool package_prepare_out(package_job *j, problem *why);

/// Removes the files of an earlier package that GraftPackage.cmake knows nothing of.
void package_remove_strays(package_job *j);

#endif

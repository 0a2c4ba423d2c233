// What the commands do for --target web. A Graft for Windows has none of this folder.
#ifndef SDK_CLI_WEB_WEB_H
#define SDK_CLI_WEB_WEB_H

#include "cli/package.h"

#ifdef _WIN32

static inline bool web_refuse(problem *why) {
    return fail(why, "--target web needs Graft on Linux, such as under WSL");
}

#define web_package_check(j, why) web_refuse(why)
#define web_package_finish(j, why) web_refuse(why)

static inline int web_dev(const command_line *line) {
    (void)line;
    problem why;
    web_refuse(&why);
    return command_failed(&why);
}

#else

/// Lists the game's page, and refuses what a site cannot be made of. It writes nothing.
bool web_package_check(package_job *j, problem *why);

/// Makes a site, and its zip, of the folder that has been given the game's code and data.
bool web_package_finish(package_job *j, problem *why);

/// `graft dev --target web`. Returns the exit status.
int web_dev(const command_line *line);

#endif

#endif

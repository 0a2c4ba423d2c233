#include "cli/sanitize.h"

#include "backends/files/store.h"
#include "backends/processes/interrupt.h"
#include "backends/processes/startup.h"
#include "cli/builder.h"
#include "core/base/text.h"

enum { NOTE_BYTES_MAX = 16384 };

bool sanitize_follow_build(const char *folder, problem *why) {
    char *path = text_format("%s/build/graft-sanitizer-v1.txt", folder);
    byte_array libraries = {0};
    const bool is_sanitized = store_read(path, NOTE_BYTES_MAX, &libraries, why);
    *array_push(&libraries) = '\0';
    const bool ready = !is_sanitized || startup_load_sanitizers((char *)libraries.at, why);
    array_free(&libraries);
    free(path);
    return ready;
}

bool sanitize_build(const command_line *line, bool only_configures, problem *why) {
    if (startup_is_second()) return true;
    interrupt_catch();
    builder b;
    bool built = builder_open(&b, line, NULL, why);
    b.only_configures = only_configures;
    built = built && (builder_run(&b) || fail(why, "--sanitize: there is no such build to play"));
    builder_close(&b);
    return built && sanitize_follow_build(line->operand, why);
}

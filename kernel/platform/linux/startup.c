#include "platform/startup.h"

#include "base/text.h"

#include <stdbool.h>
#include <string.h>

void startup_prepare(void) {} // Linux starts a process that way.

// A desktop keeps the log of a program that it starts.
void startup_show_failure(const char *title, const char *cause) { (void)title, (void)cause; }

char *startup_quote(const char *path) {
    char *word = text_copy(*path == '-' ? "./" : "");
    const bool is_plain = !strpbrk(path, " \t\n\"'`\\$&|;<>()[]{}*?!#~");
    text_append(&word, "%s", is_plain ? "" : "'");
    for (; *path; path++) text_append(&word, *path == '\'' ? "'\\%c'" : "%c", *path);
    text_append(&word, "%s", is_plain ? "" : "'");
    return word;
}

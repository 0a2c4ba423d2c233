// What a process sets up before anything else.
#ifndef KERNEL_BACKENDS_PROCESSES_STARTUP_H
#define KERNEL_BACKENDS_PROCESSES_STARTUP_H

#include "core/base/log.h"

/// Afterwards the standard streams carry UTF-8 unchanged, no error opens a dialog, and no signal is
/// blocked.
void startup_prepare(void);

/// Whether the process has AddressSanitizer. Linux only.
bool startup_has_sanitizer(void);

/// Unless the process has AddressSanitizer, starts its command anew with those libraries, which
/// have colons between them, and so returns only on failure. Programs that it runs get none of
/// them.
bool startup_load_sanitizers(const char *libraries, problem *why);

/// Whether this process has been started anew, by that call or by a supervisor.
bool startup_is_second(void);

/// Shows the cause of a failure in a dialog, if the process has nowhere to write its log.
void startup_show_failure(const char *title, const char *cause);

/// A path as one word of a command in the system's usual shell, for free().
char *startup_quote(const char *path);

#endif

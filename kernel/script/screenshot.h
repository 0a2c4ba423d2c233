// The commands that write a screenshot, and that hold one to a reference.
#ifndef KERNEL_SCRIPT_SCREENSHOT_H
#define KERNEL_SCRIPT_SCREENSHOT_H

#include "script/script.h"
#include "script/words.h"

/// `FILE`
bool screenshot_write(script *sc, words given, problem *why);

/// `FILE [within LEVELS] [but PIXELS]`
bool screenshot_expect(script *sc, words given, problem *why);

#endif

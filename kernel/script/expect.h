// The `expect` command.
#ifndef KERNEL_SCRIPT_EXPECT_H
#define KERNEL_SCRIPT_EXPECT_H

#include "script/script.h"
#include "script/words.h"

/// `SUBJECT PATH OP VALUE... [within N]` or `count [FILTER...] OP N`.
bool expect_run(script *sc, words given, problem *why);

#endif

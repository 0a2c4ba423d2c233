// The commands that change the game between frames.
#ifndef KERNEL_DEV_SCRIPT_EDIT_H
#define KERNEL_DEV_SCRIPT_EDIT_H

#include "dev/script/script.h"
#include "dev/script/words.h"

/// `TYPE [X Y] [name NAME] [owner SUBJECT] [group N] [scale W H] [angle A] [shape KIND]`
bool edit_create(script *sc, words given, problem *why);

/// `SUBJECT`
bool edit_delete(script *sc, words given, problem *why);

/// `SUBJECT PATH VALUE...`
bool edit_set(script *sc, words given, problem *why);

#endif

// One plugin from a C file and a C++ file, which share their fields.
#ifndef TESTS_PLUGINS_TWO_LANGUAGES_H
#define TESTS_PLUGINS_TWO_LANGUAGES_H

#include "../check.h"

#define PHASES(E) E(PHASE_EGG) E(PHASE_MOTH)
GR_ENUM(Phase, PHASES);

#define MOTH_FIELDS(F) \
    F(i32, flaps, 10)  \
    F(enum(Phase), phase, PHASE_EGG) F(text(16), song, "la") F(list(f32), trail, {0})
GR_FIELDS(Moth, MOTH_FIELDS);

#define LAMP_FIELDS(F) F(i32, flaps_seen, 0)
GR_FIELDS(Lamp, LAMP_FIELDS);

#endif

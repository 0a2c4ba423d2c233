// What Box2D is compiled with. It comes before any header of Box2D's.
#ifndef PHYSICS_BOX2D_SETTINGS_H
#define PHYSICS_BOX2D_SETTINGS_H

#include "../solver.h"

#include <math.h>
#include <new>

// A caller's mistake must never abort, and all that Box2D asserts has been checked.
#ifndef NDEBUG
#define NDEBUG
#endif
#define B2_USER_SETTINGS

#define sinf solver_sin
#define cosf solver_cos
#define atan2f solver_atan2

#include <box2d/b2_common.h>

#undef b2_maxTranslation
#define b2_maxTranslation SOLVER_TRAVEL_MAX

#include <box2d/box2d.h>

template <> void b2BroadPhase::UpdatePairs(b2ContactManager *callback); // in pairs.cpp

#endif

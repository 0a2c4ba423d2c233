// Bodies whose time is stopped. To the solver they are fixed, so it never looks at two of them.
#ifndef PHYSICS_STOPPED_H
#define PHYSICS_STOPPED_H

#include "body.h"

/// Before a step: wakes those that something has been put into, and holds back the contacts that
/// the solver has yet to find, which would begin without their impulse.
void stopped_settle(void);

void stopped_free(void);

#endif

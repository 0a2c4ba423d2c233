// The mass of a collider.
#ifndef PHYSICS_MASS_H
#define PHYSICS_MASS_H

#include <graft/physics.h>

typedef struct mass {
    gr_hull shape;  ///< about the object's position, and unturned
    gr_vec2 centre; ///< likewise
    float amount, inertia;
} mass;

mass mass_of(const gr_object *self, const gr_shape *shape, const gr_rigid *rigid);

#endif

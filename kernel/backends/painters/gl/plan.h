// A picture as draw calls: all the painter's work that comes before the driver's.
#ifndef KERNEL_BACKENDS_PAINTERS_GL_PLAN_H
#define KERNEL_BACKENDS_PAINTERS_GL_PLAN_H

#include "backends/painters/gl/batching.h"

/// One draw call.
typedef struct batch {
    const span *like;      ///< its first, whose material it has
    uint32_t first, count; ///< of instances, or for a mesh of vertices
    bool gathered;         ///< those are the plan's, and not the picture's
    bool smooth;           ///< one of its spans is
} batch;

/// All zero is empty. Its memory is kept from one picture to the next.
typedef struct gl_plan {
    ARRAY(batch) batches;
    ARRAY(size_t) starts; ///< of each pass's batches, and then their end
    /// Those of batches whose spans are not in a row. The others are read where the picture has
    /// them.
    ARRAY(instance) instances;
    ARRAY(mesh_vertex) vertices;
    batching batching;
} gl_plan;

/// The game's pass gets `game_density` pixels to a unit, and no other on the screen gets fewer.
void plan_make(gl_plan *plan, const picture *shown, float game_density);
void plan_free(gl_plan *plan);

#endif

// Rays against all that is solid to a body.
#ifndef MOTION_RAY_H
#define MOTION_RAY_H

#include <graft/motion.h>

/// As gr_cast_ray, for points that are finite.
bool ray_cast(gr_vec2 from, gr_vec2 to, const gr_body *body, bool one_way, gr_hit *hit);

#endif

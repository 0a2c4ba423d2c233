// Playing clips.
#ifndef SPRITE_ANIMATION_H
#define SPRITE_ANIMATION_H

#include <graft/sprite.h>

/// As gr_animate.
bool animation_play(gr_animation *animation, const gr_clip *clip, float dt);

#endif

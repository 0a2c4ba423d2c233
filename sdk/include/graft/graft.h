// The Graft SDK. A plugin includes this header, and links against nothing:
//
//     #include <graft/graft.h>
//
//     #define COIN_FIELDS(F) F(f32, speed, 80)
//     GR_FIELDS(Coin, COIN_FIELDS);
//
//     static void coin_update(gr_object *self, Coin *coin, float dt) {
//         self->pos.y += coin->speed * dt;
//     }
//
//     GR_TYPE(Coin, .group = 3, .update = coin_update);
//
//     GR_PLUGIN("coin") { gr_register(Coin); }
//
// Unless its contract says otherwise, every call obeys these rules:
// - Make it from a callback, on the thread that called you.
// - A call that changes the game is refused while drawing and inside GR_PLUGIN.
// - A stale or null id is harmless. Any other mistake is logged once, and the call does nothing.
// - A box is its centre and its size, unless the arguments are called `min` and `max`.
// - `group` is a number, and `groups` a set of GR_GROUP bits.
// - Text is UTF-8. The kernel copies what you pass it.
// - A pointer that you are given is good until your callback returns. Keep ids, never pointers.
#ifndef GRAFT_GRAFT_H
#define GRAFT_GRAFT_H

#include "collision.h"
#include "data.h"
#include "draw.h"
#include "event.h"
#include "fields.h"
#include "game.h"
#include "input.h"
#include "list.h"
#include "material.h"
#include "math.h"
#include "object.h"
#include "online.h"
#include "plugin.h"
#include "save.h"
#include "scene.h"
#include "service.h"
#include "shape.h"
#include "value.h"
#include "view.h"

#endif

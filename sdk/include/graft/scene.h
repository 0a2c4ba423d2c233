// Scenes and systems. Each has an id, so it can listen, be sent events, and have its fields read
// by name, just as an object can.
#ifndef GRAFT_SCENE_H
#define GRAFT_SCENE_H

#include "abi.h"

/// Asks for the scene to end and the named one to begin, last in this frame's event step. The last
/// request of a frame wins. Returns false for an unknown name, which changes nothing.
static inline bool gr_change_scene(const char *name);

/// The current scene, or null before the first. It is a new id each time that a scene is entered.
static inline gr_id gr_scene_id(void);

/// The named system, or the null id.
static inline gr_id gr_system_id(const char *name);

/// The fields of the calling plugin's system T, as a `T *`. Null in a hook that runs before the
/// systems start, and for a T that is no system.
#define gr_system(T) ((T *)gr_system_(&gr_gen_class_##T))

/// The object, scene or system whose callback is running; a service sees its caller.
static inline gr_id gr_self(void);

/// The name of a registered type, scene or system, counting from 0 in the order of strcmp. Null
/// past the last. Variants count as types.
static inline const char *gr_registered(gr_role role, int index);

#endif

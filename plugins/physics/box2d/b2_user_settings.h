// The settings that Box2D asks for by this file's name.
#ifndef PHYSICS_BOX2D_B2_USER_SETTINGS_H
#define PHYSICS_BOX2D_B2_USER_SETTINGS_H

// It works in pixels, so that no conversion rounds. This only scales its tolerances.
#define b2_lengthUnitsPerMeter 40.0f
#define b2_maxPolygonVertices ((int)SOLVER_POINTS_MAX)

struct b2BodyUserData {};
struct b2JointUserData {};

struct b2FixtureUserData {
    int body = SOLVER_WORLD;
    int part = 0; ///< of its body's shape, or the index of an edge
};

/// Zeroed memory that lasts until memory_reset. A world is never destroyed, only forgotten, so a
/// fault in the middle of a step leaks nothing.
void *b2Alloc(int32 size);
inline void b2Free(void *) {}
void memory_reset();

template <class Type> Type *memory_take(int count) {
    return static_cast<Type *>(b2Alloc(count * (int)sizeof(Type)));
}

inline void b2Log(const char *, ...) {} // NOLINT(cert-dcl50-cpp)

#endif

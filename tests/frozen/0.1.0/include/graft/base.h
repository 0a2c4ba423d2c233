// The small types that every other header uses.
#ifndef GRAFT_BASE_H
#define GRAFT_BASE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/// The release that these headers belong to.
#define GR_VERSION "0.1.0"

/// Names an object, a scene, a system, a connection or a timer. An id is never used twice, so one
/// that has outlived its thing is merely stale. All bits zero is the null id.
typedef struct gr_id {
    uint64_t bits;
} gr_id;

/// A point or a size, in pixels. y points down.
typedef struct gr_vec2 {
    float x, y;
} gr_vec2;

/// sRGB with straight alpha; 255 is opaque.
typedef struct gr_color {
    uint8_t r, g, b, a;
} gr_color;

/// What a field or an event's argument holds.
typedef enum gr_kind {
    GR_KIND_NONE,
    GR_KIND_BOOL,
    GR_KIND_I8,
    GR_KIND_I16,
    GR_KIND_I32,
    GR_KIND_I64,
    GR_KIND_U8,
    GR_KIND_U16,
    GR_KIND_U32,
    GR_KIND_U64,
    GR_KIND_F32,
    GR_KIND_F64,
    GR_KIND_VEC2,
    GR_KIND_COLOR,
    GR_KIND_ID,
    GR_KIND_TEXT,
    GR_KIND_ENUM,
    GR_KIND_STRUCT,
    GR_KIND_ARRAY,
    GR_KIND_LIST
} gr_kind;

/// One value of a kind from GR_KIND_BOOL to GR_KIND_TEXT. Its size never changes.
typedef struct gr_value {
    uint32_t kind;
    uint32_t reserved_;
    union {
        uint64_t room[2];
        int64_t i;  ///< bool and the signed kinds
        uint64_t u; ///< the unsigned kinds
        double f;   ///< f32 and f64
        gr_vec2 vec2;
        gr_color color;
        gr_id id;
        const char *text;
    } as;
} gr_value;

/// The null id.
static inline gr_id gr_no_id(void) {
    gr_id id = {0};
    return id;
}

/// Whether the id is the null id. To ask whether it is stale, use gr_alive.
static inline bool gr_is_null(gr_id id) { return id.bits == 0; }

/// Whether two ids name the same thing.
static inline bool gr_same(gr_id a, gr_id b) { return a.bits == b.bits; }

/// A colour with the given alpha, from 0xRRGGBB. It is never all zero, which in a struct of options
/// means the default: black that has faded out stays clear.
static inline gr_color gr_rgba(uint32_t hex, uint8_t alpha) {
    gr_color color = {(uint8_t)(hex >> 16), (uint8_t)(hex >> 8), (uint8_t)hex, alpha};
    if (!(hex & 0xffffff) && !alpha) color.b = 1;
    return color;
}

/// No colour.
#define GR_CLEAR gr_rgba(0xffffff, 0)

/// An opaque colour, from 0xRRGGBB.
static inline gr_color gr_rgb(uint32_t hex) { return gr_rgba(hex, 255); }

#ifdef __cplusplus
extern "C++" {
static inline bool operator==(gr_id a, gr_id b) { return a.bits == b.bits; }
}
#endif

#endif

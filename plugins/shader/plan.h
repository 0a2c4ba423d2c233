// A plan: how the fields of one struct become the values of one shader's uniforms.
#ifndef SHADER_PLAN_H
#define SHADER_PLAN_H

#include "../common/asset.h"
#include "field.h"

#include <graft/material.h>

typedef enum conversion {
    FROM_WORD, ///< it is copied
    FROM_VEC2,
    FROM_RGB,
    FROM_RGBA,
    FROM_F64,
    FROM_I8,
    FROM_U8,
    FROM_I16,
    FROM_U16,
    FROM_64,    ///< an integer's low half
    FROM_COUNT, ///< the number of a list's items
    FROM_NOTHING
} conversion;

/// Fills one uniform.
typedef struct plan_step {
    conversion from;
    bool is_single; ///< one value, which lies in no list
    bool is_list;
    int first_word, item_words;
    int item_count; ///< at most
    uint32_t item_size;
    field_place place;
} plan_step;

/// What was given to gr_shader_texture under a name.
typedef struct given_texture {
    gr_texture texture;
    bool is_given;
} given_texture;

/// Fills one sampler: with what is given, or else with the image that a field names.
typedef struct plan_sampler {
    int slot;
    const given_texture *given;
    const char *name; ///< the uniform's
    uint32_t offset, text_size;
    gr_texture image; ///< the last one, which most objects share with the one before
    char image_name[ASSET_NAME_MAX];
} plan_sampler;

typedef struct plan {
    const gr_field_table *table;
    const char *struct_name;
    uint64_t picture; ///< the one in which it holds
    char *file;
    gr_material material;
    uint32_t *words;
    int step_count, sampler_count;
    plan_step *steps;
    plan_sampler *samplers;
} plan;

/// Makes the plan anew for a shader and the plan's table, and warns of each uniform that fits no
/// field. Such a one is zero.
void plan_make(plan *p, gr_shader shader);

/// Warns that no field has a uniform's name.
void plan_warn_of_unknown(const plan *p, const char *uniform, const char *remedy);

void plan_clear(plan *p);

/// Its place never moves, until plan_forget_textures.
given_texture *plan_given_texture(const char *name);
void plan_forget_textures(void);

/// Brings the plan's material up to date with these fields.
void plan_fill(plan *p, const void *fields);

#endif

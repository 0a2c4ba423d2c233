// Following a plan. This runs for each object that is drawn with a shader.
#include "../common/image.h"
#include "plan.h"

#include <stdio.h>

#define READ(Type, at) (*(Type *)memcpy(&(Type){0}, at, sizeof(Type)))

static inline void convert(conversion how, const char *from, uint32_t *to) {
    switch (how) {
    case FROM_WORD: memcpy(to, from, sizeof *to); break;
    case FROM_VEC2: memcpy(to, from, sizeof(gr_vec2)); break;
    case FROM_RGB:
    case FROM_RGBA: {
        float parts[4];
        for (int i = 0; i < 4; i++) parts[i] = (float)(uint8_t)from[i] / 255;
        if (how == FROM_RGB)
            memcpy(to, parts, 3 * sizeof *parts);
        else
            memcpy(to, parts, sizeof parts);
        break;
    }
    case FROM_F64: memcpy(to, &(float){(float)READ(double, from)}, sizeof *to); break;
    case FROM_I8: *to = (uint32_t)(int)READ(int8_t, from); break;
    case FROM_U8: *to = READ(uint8_t, from); break;
    case FROM_I16: *to = (uint32_t)READ(int16_t, from); break;
    case FROM_U16: *to = READ(uint16_t, from); break;
    case FROM_64: *to = (uint32_t)READ(uint64_t, from); break;
    default: break;
    }
}

static void fill_items(const plan_step *step, const char *fields, uint32_t *to) {
    const char *from = field_at(&step->place, fields);
    int count = from ? step->item_count : 0;
    if (from && (step->is_list || step->from == FROM_COUNT))
        from = field_items(from, step->item_size, &count);
    if (step->from == FROM_COUNT) {
        *to = (uint32_t)count;
        return;
    }
    const size_t words = (size_t)step->item_words, room = (size_t)step->item_count;
    size_t i = 0;
    for (; i < (size_t)count && i < room; i++)
        convert(step->from, from + i * step->item_size, to + i * words);
    memset(to + i * words, 0, (room - i) * words * sizeof *to);
}

static gr_texture image_of(plan_sampler *sampler, const char *fields) {
    const char *name = fields + sampler->offset;
    if (!*name) return (gr_texture){0};
    if (strncmp(name, sampler->image_name, sampler->text_size) != 0) {
        snprintf(sampler->image_name, sizeof sampler->image_name, "%.*s", (int)sampler->text_size,
                 name);
        const asset file = asset_named(sampler->image_name);
        sampler->image = image_get(&file, IMAGE_SMOOTH)->texture;
    }
    return sampler->image;
}

static void fill_samplers(plan *p, const char *fields) {
    for (plan_sampler *s = p->samplers; s < p->samplers + p->sampler_count; s++) {
        if (s->given && !s->given->is_given && s->name) {
            plan_warn_of_unknown(p, s->name, ", nor a texture from gr_shader_texture");
            s->name = NULL;
        }
        p->material.textures[s->slot] = s->given ? s->given->texture : image_of(s, fields);
    }
}

void plan_fill(plan *p, const void *fields) {
    uint32_t *words = p->words;
    for (const plan_step *step = p->steps, *end = step + p->step_count; step < end; step++) {
        if (step->is_single)
            convert(step->from, (const char *)fields + step->place.offset,
                    words + step->first_word);
        else
            fill_items(step, fields, words + step->first_word);
    }
    if (p->sampler_count) fill_samplers(p, fields);
}

// Matching uniforms with fields.
#include "plan.h"

#include "../common/shelf.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>

enum { PATH_BYTES = 256 };

static shelf given_textures;

given_texture *plan_given_texture(const char *name) {
    return shelf_obtain(&given_textures, name, 0, sizeof(given_texture), &(bool){0});
}

static bool let_go(const char *name, void *item) {
    (void)name, (void)item;
    return true;
}

void plan_forget_textures(void) { shelf_sweep(&given_textures, let_go); }

typedef struct path {
    char text[PATH_BYTES];
} path;

// "lamps[3].pos" as "lamps[].pos", so that one warning serves all the items.
static path without_indices(const char *name, size_t length) {
    path made = {0};
    bool in_index = false;
    for (size_t from = 0, to = 0; from < length && to < PATH_BYTES - 1; from++) {
        if (!(in_index && isdigit((unsigned char)name[from]))) made.text[to++] = name[from];
        in_index = to > 0 && made.text[to - 1] == '[';
    }
    return made;
}

void plan_warn_of_unknown(const plan *p, const char *uniform, const char *remedy) {
    const field_search search = field_find(p->table, uniform);
    gr_warn("assets/%s: the uniform \"%s\" has no field in %s%s%s", p->file,
            without_indices(uniform, strlen(uniform)).text, p->struct_name, remedy,
            field_guess(&search));
}

static void warn_of_kinds(const plan *p, const gr_uniform *u, const field_search *search) {
    char kind[FIELD_KIND_BYTES];
    field_describe(&search->field, kind);
    const size_t reached = (size_t)(search->name - u->name) + strcspn(search->name, ".[");
    gr_warn("assets/%s: the uniform \"%s\" is %s%s, but the field \"%s\" of %s is %s", p->file,
            without_indices(u->name, strlen(u->name)).text, u->type, u->is_array ? "[]" : "",
            without_indices(u->name, reached).text, p->struct_name, kind);
}

static conversion integer_conversion(const gr_field *field) {
    const bool is_signed = field->kind >= GR_KIND_I8 && field->kind <= GR_KIND_I64;
    if (!is_signed && field->kind != GR_KIND_ENUM &&
        (field->kind < GR_KIND_U8 || field->kind > GR_KIND_U64))
        return FROM_NOTHING;
    switch (field->item_size) {
    case 1: return is_signed ? FROM_I8 : FROM_U8;
    case 2: return is_signed ? FROM_I16 : FROM_U16;
    case 4: return FROM_WORD;
    default: return FROM_64;
    }
}

static conversion conversion_for(const gr_uniform *u, const gr_field *field) {
    if (u->kind == GR_KIND_BOOL) return field->kind == GR_KIND_BOOL ? FROM_U8 : FROM_NOTHING;
    if (u->kind != GR_KIND_F32) return integer_conversion(field);
    if (field->kind == GR_KIND_F32) return FROM_WORD;
    if (field->kind == GR_KIND_F64) return FROM_F64;
    if (field->kind == GR_KIND_VEC2 && u->components == 2) return FROM_VEC2;
    if (field->kind == GR_KIND_COLOR && strcmp(u->type, "vec3") == 0) return FROM_RGB;
    if (field->kind == GR_KIND_COLOR && strcmp(u->type, "vec4") == 0) return FROM_RGBA;
    return FROM_NOTHING;
}

// An array may be shorter or longer than the uniform's, but a vector or a matrix is filled whole.
static bool has_shape(const gr_uniform *u, const gr_field *field, int item_words) {
    const uint32_t items_in_one = (uint32_t)(u->components / item_words);
    if (field->container == GR_KIND_LIST) return u->is_array || items_in_one > 1;
    if (field->container != GR_KIND_ARRAY)
        return !field->container && !u->is_array && items_in_one == 1;
    return u->is_array ? field->length % items_in_one == 0 : field->length == items_in_one;
}

static bool add_step(plan *p, const gr_uniform *u, const field_search *search) {
    const gr_field *field = &search->field;
    const conversion from = conversion_for(u, field);
    const int item_words =
        from == FROM_VEC2 || from == FROM_RGB || from == FROM_RGBA ? u->components : 1;
    if (from == FROM_NOTHING || !has_shape(u, field, item_words)) return false;
    int count = u->length * u->components / item_words;
    if (field->container == GR_KIND_ARRAY && field->length < (uint32_t)count)
        count = (int)field->length;
    if (search->outcome == FIELD_FOUND)
        p->steps[p->step_count++] =
            (plan_step){.from = from,
                        .is_single = !field->container && !search->place.list_count,
                        .is_list = field->container == GR_KIND_LIST,
                        .first_word = u->offset,
                        .item_words = item_words,
                        .item_count = count,
                        .item_size = field->item_size,
                        .place = search->place};
    return true;
}

// "lamps_count" tells a shader how many items the list "lamps" has.
static bool add_count(plan *p, const gr_uniform *u) {
    static const char ending[] = "_count";
    const int stem = (int)strlen(u->name) - (int)strlen(ending);
    if (stem < 1 || strcmp(u->name + stem, ending) != 0 || u->components != 1 || u->is_array ||
        (u->kind != GR_KIND_I32 && u->kind != GR_KIND_U32))
        return false;
    path list;
    snprintf(list.text, sizeof list.text, "%.*s", stem, u->name);
    const field_search search = field_find(p->table, list.text);
    if (search.outcome > FIELD_BEYOND || search.field.container != GR_KIND_LIST) return false;
    if (search.outcome == FIELD_FOUND)
        p->steps[p->step_count++] = (plan_step){.from = FROM_COUNT,
                                                .first_word = u->offset,
                                                .item_words = 1,
                                                .item_count = 1,
                                                .item_size = search.field.item_size,
                                                .place = search.place};
    return true;
}

static void match_numbers(plan *p, const gr_uniform *u) {
    const field_search search = field_find(p->table, u->name);
    if (search.outcome == FIELD_UNKNOWN) {
        if (!add_count(p, u)) plan_warn_of_unknown(p, u->name, "");
    } else if (search.outcome == FIELD_UNLIKE || !add_step(p, u, &search)) {
        warn_of_kinds(p, u, &search);
    }
}

// A sampler is never an array, nor in a struct.
static void match_sampler(plan *p, const gr_uniform *u) {
    const field_search search = field_find(p->table, u->name);
    const bool has_field = search.outcome == FIELD_FOUND;
    if (has_field && (search.field.kind != GR_KIND_TEXT || search.field.container))
        warn_of_kinds(p, u, &search);
    else
        p->samplers[p->sampler_count++] =
            (plan_sampler){.slot = u->offset,
                           .given = has_field ? NULL : plan_given_texture(u->name),
                           .name = u->name,
                           .offset = search.place.offset,
                           .text_size = search.field.item_size};
}

void plan_clear(plan *p) {
    free(p->words);
    free(p->steps);
    free(p->samplers);
    *p = (plan){.table = p->table, .struct_name = p->struct_name, .file = p->file};
}

void plan_make(plan *p, gr_shader shader) {
    plan_clear(p);
    gr_uniform u;
    int count = 0, words = 0, samplers = 0;
    for (; shader.bits && gr_shader_uniform(shader, count, &u); count++) {
        const int end = u.offset + u.length * u.components;
        if (u.kind == GR_KIND_NONE)
            samplers++;
        else if (end > words)
            words = end;
    }
    p->words = shelf_alloc((size_t)words, sizeof *p->words);
    p->steps = shelf_alloc((size_t)count, sizeof *p->steps);
    p->samplers = shelf_alloc((size_t)samplers, sizeof *p->samplers);
    p->material = (gr_material){.shader = shader, .values = p->words, .word_count = words};
    for (int i = 0; i < count && gr_shader_uniform(shader, i, &u); i++) {
        if (u.kind == GR_KIND_NONE)
            match_sampler(p, &u);
        else
            match_numbers(p, &u);
    }
}

// The service gr.shader. Its contract is in include/graft/shader.h.
#include "../common/argument.h"
#include "../common/image.h"
#include "../common/shelf.h"
#include "passes.h"
#include "plan.h"
#include "program.h"

#include <graft/shader.h>

#include <stdlib.h>

enum { RECENT_PLANS = 61 };

static shelf plans;                // by file and table
static plan *recent[RECENT_PLANS]; // by table, which spares most calls the hashing of a name

// A plan holds for one picture: by the next, its file may have changed, or a reload may have put
// another table at the same address.
static plan *renew_plan(const char *file, const char *struct_name, const gr_field_table *table) {
    bool is_new;
    plan *p = shelf_obtain(&plans, file, (unsigned)(uintptr_t)table, sizeof *p, &is_new);
    if (is_new) p->file = memcpy(shelf_alloc(strlen(file) + 1, 1), file, strlen(file) + 1);
    if (!is_new && p->table == table && p->picture == gr_picture_number()) return p;
    p->table = table;
    p->struct_name = struct_name;
    plan_make(p, program_get(file));
    p->picture = gr_picture_number();
    return p;
}

// Null if the caller is not drawing.
static const gr_material *material_of(const char *call, const char *file, const char *struct_name,
                                      const gr_field_table *table, const void *fields) {
    static const gr_material none;
    if (!gr_may_draw(call)) return NULL;
    if (!argument_given(file, call, "file") ||
        (table && !argument_given(fields, call, struct_name)))
        return &none;
    plan **slot = &recent[(uintptr_t)table % RECENT_PLANS], *p = *slot;
    if (!p || p->table != table || p->picture != gr_picture_number() || strcmp(p->file, file) != 0)
        p = *slot = renew_plan(file, struct_name, table);
    p->struct_name = struct_name;
    plan_fill(p, fields);
    return &p->material;
}

static void pen(const char *file, const char *struct_name, const gr_field_table *table,
                const void *fields) {
    const gr_material *material = material_of("gr_draw_shader", file, struct_name, table, fields);
    if (material) gr_draw_material(*material);
}

static void filter(const char *file, const char *struct_name, const gr_field_table *table,
                   const void *fields, gr_texture from, gr_texture into) {
    const gr_material *material = material_of("gr_draw_filter", file, struct_name, table, fields);
    if (material) gr_draw_repaint(*material, from, into);
}

static void give_texture(const char *name, gr_texture texture) {
    if (argument_given(name, "gr_shader_texture", "name"))
        *plan_given_texture(name) = (given_texture){texture, true};
}

static bool release(const char *name, void *item) {
    (void)name;
    plan *p = item;
    plan_clear(p);
    free(p->file);
    return true;
}

static void forget_plans(void) {
    shelf_sweep(&plans, release);
    memset(recent, 0, sizeof recent);
    image_forget_all();
}

static void assets_changed(void) {
    forget_plans();
    program_refresh_all();
}

static void unload(void) {
    forget_plans();
    passes_forget_textures();
    plan_forget_textures();
    program_forget_all();
}

GR_PLUGIN("gr.shader") {
    static const gr_shader_table table = {pen, filter, give_texture, passes_blur, passes_bloom};
    gr_provide(GR_SHADER_SERVICE, GR_SHADER_VERSION, &table, sizeof table);
    gr_on_overlay(program_expire_notices);
    gr_on_assets(assets_changed);
    gr_on_unload(unload);
}

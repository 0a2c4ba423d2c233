// The calls of material.h.
#include "core/api/api.h"

#include <stdio.h>

// Starting OpenGL, or a compiler, can take longer than a hang does.
bool api_gr_has_shaders(void) {
    painter *p = api_game->render.painter;
    if (api_game->calls.mode == MODE_DECLARING)
        return api_mistake("shaders do not work inside GR_PLUGIN; use gr_on_load");
    the_platform->guard_pause_watchdog(true);
    const bool has = p->has_shaders(p);
    the_platform->guard_pause_watchdog(false);
    return has;
}

gr_shader api_gr_shader_create(const char *name, const char *source, char *error, size_t size) {
    render_manager *render = &api_game->render;
    problem why = {""};
    painter_shader *made = NULL;
    if (!name || !source) {
        api_mistake("gr_shader_create is given a null name or source");
    } else if (strlen(source) > GR_SHADER_BYTES) {
        fail(&why, "%s: it has more than %d bytes", name, GR_SHADER_BYTES);
    } else if (api_gr_has_shaders()) {
        the_platform->guard_pause_watchdog(true);
        made = render->painter->create_shader(render->painter, name, source, &why);
        the_platform->guard_pause_watchdog(false);
    }
    const gr_shader handle = {made ? resource_add(&render->resources, (resource){.shader = made})
                                   : 0};
    if (error) snprintf(error, size, "%s", why.text);
    return handle;
}

void api_gr_shader_destroy(gr_shader shader) { api_gr_texture_destroy((gr_texture){shader.bits}); }

bool api_gr_shader_uniform_(gr_shader handle, int index, gr_uniform *into, size_t size) {
    const resource *found = resource_find(&api_game->render.resources, handle.bits);
    if (!found || !found->shader || (size_t)index >= found->shader->uniforms.count) return false;
    gr_copy_struct(into, size, &found->shader->uniforms.at[index], sizeof *into);
    return true;
}

static painter_texture *pixels_of(gr_texture handle, const char *call_name) {
    const draw_texture *found = api_texture(handle, call_name);
    return found ? found->pixels : NULL;
}

static void set_pen(draw_queue *queue, const gr_material *given, size_t size, painter_texture *into,
                    const char *call_name) {
    gr_material material;
    if (size == sizeof material)
        material = *given;
    else
        api_take(&material, sizeof material, given, size, call_name);
    const resource *found = resource_find(&api_game->render.resources, material.shader.bits);
    if (material.shader.bits && !found)
        api_mistake("%s was given a shader that has been destroyed", call_name);
    shading with = {.shader = found ? found->shader : NULL, .into = into};
    for (int i = 0; i < GR_SHADER_TEXTURES; i++)
        if (material.textures[i].bits)
            with.samplers[i] = pixels_of(material.textures[i], call_name);
    const bool has_values = material.values && material.word_count > 0;
    draw_material(queue, &with, material.values, has_values ? (size_t)material.word_count : 0);
}

void api_gr_draw_material_(const gr_material *given, size_t size) {
    draw_queue *queue = api_queue("gr_draw_material");
    if (queue) set_pen(queue, given, size, NULL, "gr_draw_material");
}

void api_gr_draw_repaint_(const gr_material *given, size_t size, gr_texture from, gr_texture into) {
    const char *call_name = "gr_draw_repaint";
    draw_queue *queue = api_queue(call_name);
    if (!queue || !api_texture(from, call_name) || !api_texture(into, call_name)) return;
    const draw_pen outer = queue->pen;
    set_pen(queue, given, size, pixels_of(into, call_name), call_name);
    if (queue->pen.style.shading) draw_filter(queue, pixels_of(from, call_name));
    queue->pen = outer;
}

// From properties to fields.
#include "document.h"
#include "late.h"
#include "spawn.h"

// A default is named once for its class, and not for each object.
static flaw whose(const thing *t, const property *from) {
    flaw text = {0};
    if (from->origin == FROM_CLASS)
        flawed(&text, "the class %.64s", t->class);
    else
        flawed(&text, "object %d", t->number);
    return text;
}

static void warn_of_field(const placed *p, const thing *t, gr_id id, const property *from) {
    const char *fields[MAP_GUESSES_MAX];
    int count = 0;
    while (count < MAP_GUESSES_MAX && (fields[count] = gr_field_name(id, "", count))) count++;
    asset_warn(&p->map->file, "%s: a %s has no field \"%.64s\"%s", whose(t, from).text, t->class,
               from->name, gr_guess(from->name, fields, count));
}

// Without a project, the members of a class in JSON have no types, so the field's kind decides.
bool spawn_refers(gr_id id, const property *from) {
    if (from->value.kind != GR_KIND_I64 || from->is_list || from->is_replaced) return false;
    gr_kind kind = gr_field_kind(id, from->name);
    return kind == GR_KIND_ID ||
           (kind == GR_KIND_VEC2 && (from->is_reference || strchr(from->name, '.')));
}

static bool set_reference(const placed *p, const thing *t, gr_id id, const property *from) {
    int64_t number = from->value.as.i;
    const thing *other = map_thing(p->map, number);
    bool is_id = gr_field_kind(id, from->name) == GR_KIND_ID;
    if (number && (is_id ? !spawn_find(p, number) : !other))
        asset_warn(&p->map->file, "%s: \"%s\" refers to object %lld, which %sis not there",
                   whose(t, from).text, from->name, (long long)number,
                   is_id ? "has no class or " : "");
    if (is_id) return gr_set(id, from->name, spawn_id_of(p, number));
    return !other || gr_set(id, from->name, gr_add(p->pos, thing_centre(p->map, other)));
}

// An array keeps what it had past the end of a shorter list.
static bool set_length(gr_id id, const property *from) {
    gr_kind kind = gr_field_kind(id, from->name);
    if (kind == GR_KIND_ARRAY) return from->value.as.i <= gr_field_count(id, from->name);
    flaw path = {0};
    flawed(&path, "%s.count", from->name);
    return kind == GR_KIND_LIST && gr_set(id, path.text, 0) && gr_set(id, path.text, from->value);
}

static bool has_constant(gr_id id, const char *path, const char *name) {
    const char *each;
    for (int i = 0; (each = gr_field_name(id, path, i)); i++)
        if (strcmp(each, name) == 0) return true;
    return false;
}

// Of an enum's two forms, an enum field takes the name if it has it, since its order may differ.
static gr_value form_for(gr_id id, const property *from) {
    gr_kind kind = gr_field_kind(id, from->name);
    gr_value value = from->value, other = from->other_form;
    gr_color color;
    if (kind == GR_KIND_COLOR && value.kind == GR_KIND_TEXT && color_parse(value.as.text, &color))
        return gr_value_color(color);
    if (other.kind == GR_KIND_TEXT &&
        (kind == GR_KIND_TEXT ||
         (kind == GR_KIND_ENUM && has_constant(id, from->name, other.as.text))))
        return other;
    return other.kind == GR_KIND_I64 && kind >= GR_KIND_I8 && kind <= GR_KIND_U64 ? other : value;
}

bool spawn_set_field(const placed *p, const thing *t, gr_id id, const property *from) {
    if (strcmp(from->name, PROPERTY_TURNED) == 0) return true;
    if (*property_list_of(id, from->name).text) return gr_set_value(id, from->name, from->value);
    bool has_field = gr_field_kind(id, from->name) != GR_KIND_NONE;
    if (has_field && from->is_unset && from->origin == FROM_CLASS) return true;
    if (has_field &&
        (from->is_list            ? set_length(id, from)
         : spawn_refers(id, from) ? set_reference(p, t, id, from)
                                  : gr_set_value(id, from->name, form_for(id, from)))) {
        late_meet_field(t->class, from);
        return true;
    }
    late_miss_field(id, t->class, from);
    // A tile's properties may be meant for other uses of it, so they need no field.
    if (has_field)
        asset_warn(&p->map->file, "%s: its property \"%s\" does not suit that field",
                   whose(t, from).text, from->name);
    else if (from->origin != FROM_TILE && !property_is_shapes(from))
        warn_of_field(p, t, id, from);
    return false;
}

void spawn_set_fields(const placed *p, const thing *t, gr_id id,
                      bool (*wanted)(const char *class, const property *p)) {
    const char *refused_list = NULL;
    for (int i = 0; i < t->properties.count; i++) {
        const property *each = &t->properties.at[i];
        if (each->is_replaced || (refused_list && property_is_within(each->name, refused_list)) ||
            (wanted && !wanted(t->class, each)))
            continue;
        if (!spawn_set_field(p, t, id, each) && each->is_list) refused_list = each->name;
    }
}

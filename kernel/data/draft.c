// Reading the keys of one type file.
#include "data/access.h"
#include "data/defaults.h"
#include "data/define.h"
#include "data/definer.h"

static void offer_names(const definer *f, guess *best, bool of_types) {
    for (size_t i = 0; i < f->classes->all.count; i++) {
        const class_info *class = &f->classes->all.at[i];
        if (class->declared && (!of_types || class->role == GR_ROLE_TYPE) &&
            name_is_reserved(class->name) == name_is_reserved(best->wrong))
            guess_offer(best, class->name);
    }
    for (size_t i = 0; of_types && i < f->entries.count; i++)
        if (f->entries.at[i].progress != UNDER_WAY) guess_offer(best, f->entries.at[i].name);
}

// The type or variant that a file names, defined by now. NONE after a mistake.
static int find_type(definer *f, decoder *d, const spot *at, const char *name, draft *user) {
    entry *e = definer_find_file(f, name);
    if (e && e->progress == UNDER_WAY) {
        decode_mistake(d, at, "\"%.64s\" leads back to this file, through a base or what is owned",
                       name);
        return NONE;
    }
    if (e && f->depth < NESTING_MAX) definer_take_file(f, e);
    if (e && (e->progress != DONE || e->depth >= NESTING_MAX)) {
        decode_mistake(d, at, "bases and what is owned go over %d deep", NESTING_MAX);
        return NONE;
    }
    if (e && e->depth >= user->depth) user->depth = e->depth + 1;
    const class_info *type = class_find(f->classes, GR_ROLE_TYPE, name);
    if (type) return (int)class_index(f->classes, type);
    guess best = {.wrong = name};
    offer_names(f, &best, true);
    if (e)
        decode_mistake(d, at, "%s defines no object type", e->file->fresh.label);
    else
        decode_mistake(d, at, "no object type \"%.64s\"%s", name, best.hint);
    return NONE;
}

static int find_own_class(const definer *f, decoder *d, const char *name) {
    for (gr_role role = 0; (int)role < ROLE_COUNT; role++)
        if (definer_find_declared(f->classes, role, name) != NONE)
            return definer_find_declared(f->classes, role, name);
    guess best = {.wrong = name};
    offer_names(f, &best, false);
    decode_mistake(d, NULL, "no type, scene or system \"%.64s\"%s; a variant needs a \"base\"",
                   name, best.hint);
    return NONE;
}

static bool check_variant(const definer *f, decoder *d, const spot *at, const char *name,
                          const json_t *base) {
    problem why;
    if (!json_is_string(base))
        return decode_mistake(d, at, "it must be a type's name in double quotes");
    if (!name_check("variant", name, &why)) return decode_mistake(d, NULL, "%s", why.text);
    if (name_is_reserved(name))
        return decode_mistake(d, NULL, "names that start with \"gr.\" are reserved for Graft");
    if (definer_find_declared(f->classes, GR_ROLE_TYPE, name) != NONE)
        return decode_mistake(d, at, "\"%s\" is a type in code, so it cannot have a base", name);
    return f->classes->all.count < CLASS_MAX ||
           map_get(&f->classes->by_name[GR_ROLE_TYPE], name, NULL) ||
           decode_mistake(d, NULL, "a run can have at most %d types, scenes and systems",
                          CLASS_MAX);
}

static bool check_head(decoder *d) {
    static const char *const keys[] = {"version", "base",  "fields", "scale",   "collider",
                                       "shape",   "group", "owns",   "$schema", NULL};
    if (d->doc->error) return decode_document(d, (decode_target){0});
    spot at;
    const json_t *version = decode_key(d->doc->root, NULL, "version", &at);
    // A newer file may give the other keys other meanings.
    if (json_number_value(version) > TYPE_FILE_VERSION)
        return decode_mistake(
            d, &at, "the file is of version %g, and this Graft reads up to %d; use a newer Graft",
            json_number_value(version), TYPE_FILE_VERSION);
    if (!decode_check_keys(d, NULL, d->doc->root, keys)) return false;
    if (json_number_value(version) != TYPE_FILE_VERSION)
        decode_mistake(d, version ? &at : NULL, "it needs \"version\": %d", TYPE_FILE_VERSION);
    return true;
}

static void read_group(const definer *f, decoder *d, draft *made) {
    spot at;
    const json_t *value = decode_key(d->doc->root, NULL, "group", &at);
    uint64_t index = json_is_integer(value) ? (uint64_t)json_integer_value(value) : UINT64_MAX;
    problem why;
    if (json_is_string(value) && !group_named(f->game, json_string_value(value), &index, &why))
        decode_mistake(d, &at, "%s", why.text);
    else if (index < GR_GROUP_COUNT)
        made->group = (int32_t)index;
    else if (value)
        decode_mistake(d, &at, "it must be a group's name, or a number from 0 to %d",
                       GR_GROUP_COUNT - 1);
}

static void read_part(definer *f, decoder *d, const spot *at, json_t *value, draft *made) {
    prefab_part part;
    const int index = prefab_read_part(d, at, value, &part)
                          ? find_type(f, d, &part.type_at, part.spawn.type, made)
                          : NONE;
    if (index == NONE) return;
    const class_info *type = &f->classes->all.at[index];
    if (part.fields) {
        loose_value trial = loose_new(type->layout);
        d->lists = &trial.lists;
        decode_value(d, &part.fields_at, part.fields,
                     (decode_target){type->layout, trial.at, NULL});
        d->lists = NULL;
        loose_free(&trial);
    }
    const size_t count =
        made->prefab.object_count + 1 + (type->prefab ? type->prefab->object_count : 0);
    if (count > PREFAB_OBJECTS_MAX) {
        decode_mistake(d, at, "an object can bring at most %d others", PREFAB_OBJECTS_MAX);
        return;
    }
    made->prefab.object_count = count;
    json_array_append(made->prefab.parts, value);
}

static void read_object_keys(definer *f, decoder *d, draft *made) {
    prefab_read_body(d, &made->form->body);
    read_group(f, d, made);
    spot at;
    const json_t *owns = decode_key(d->doc->root, NULL, "owns", &at);
    if (owns && !json_is_array(owns)) decode_mistake(d, &at, "it must be items in [ ]");
    for (spot inner = {&at, NULL, 0}; inner.index < json_array_size(owns); inner.index++)
        read_part(f, d, &inner, json_array_get(owns, inner.index), made);
}

static void refuse_object_keys(decoder *d, gr_role role) {
    static const char *const keys[] = {"scale", "collider", "shape", "group", "owns"};
    spot at;
    for (size_t i = 0; i < sizeof keys / sizeof *keys; i++)
        if (decode_key(d->doc->root, NULL, keys[i], &at))
            decode_mistake(d, &at, "a %s has only fields", role_name(role));
}

static void read_fields(decoder *d, layout *form) {
    spot at;
    const json_t *fields = decode_key(d->doc->root, NULL, "fields", &at);
    loose_value value = loose_new(form);
    d->lists = &value.lists;
    if (fields) decode_value(d, &at, fields, (decode_target){form, value.at, NULL});
    d->lists = NULL;
    defaults_replace(form, &value);
    loose_free(&value);
}

draft draft_read(definer *f, decoder *d, const char *name) {
    draft made = {NONE, .prefab = {f->catalog, json_array(), 0}};
    if (!check_head(d)) return made;
    spot at;
    const json_t *base = decode_key(d->doc->root, NULL, "base", &at);
    made.origin = !base ? find_own_class(f, d, name)
                  : check_variant(f, d, &at, name, base)
                      ? find_type(f, d, &at, json_string_value(base), &made)
                      : NONE;
    if (made.origin == NONE) return made;
    const class_info origin = f->classes->all.at[made.origin];
    layout *start =
        base ? layout_share(origin.layout) : definer_with_data_files(f->catalog, origin.declared);
    made.form = defaults_copy_layout(start);
    layout_free(start);
    made.group = origin.code.group;
    if (base) text_assign(&made.form->base, origin.name);
    if (base && origin.prefab) {
        json_array_extend(made.prefab.parts, origin.prefab->parts);
        made.prefab.object_count = origin.prefab->object_count;
    }
    read_fields(d, made.form);
    if (origin.role == GR_ROLE_TYPE)
        read_object_keys(f, d, &made);
    else
        refuse_object_keys(d, origin.role);
    return made;
}

void draft_free(draft *made) {
    layout_free(made->form);
    json_decref(made->prefab.parts);
}

// The calls of value.h and list.h in the SDK.
#include "core/world/value.h"
#include "core/api/api.h"

static bool follow(entity found, const char *path, field_ref *ref, problem *why) {
    *ref = (field_ref){found.class->layout, found.fields};
    return the_data->path_follow(&api_game->world.lists, ref, path ? path : "", why);
}

static bool misuse(entity found, const char *verb, const char *path, const problem *why) {
    return api_mistake("cannot %s \"%.128s\" of %s: %s", verb, path ? path : "", found.class->name,
                       why->text);
}

gr_value api_gr_get_value(gr_id id, const char *path, gr_kind kind) {
    entity found = scene_entity(&api_game->scene, id);
    gr_value value = value_zero(kind);
    field_ref ref;
    problem why;
    if (found.class &&
        !(follow(found, path, &ref, &why) && value_get(ref.form, ref.at, kind, &value, &why)))
        misuse(found, "get", path, &why);
    return value;
}

// Its `form` is null if the path leads nowhere.
static field_ref look_up(gr_id id, const char *path) {
    entity found = scene_entity(&api_game->scene, id);
    field_ref ref = {found.class ? found.class->layout : NULL, found.fields};
    problem why;
    return !found.class || !path || !*path || follow(found, path, &ref, &why) ? ref
                                                                              : (field_ref){0};
}

gr_kind api_gr_field_kind(gr_id id, const char *path) {
    const layout *form = look_up(id, path).form;
    return form ? form->kind : GR_KIND_NONE;
}

int api_gr_field_count(gr_id id, const char *path) {
    field_ref ref = look_up(id, path);
    const layout *form = ref.form;
    if (!form || form->kind == GR_KIND_TEXT) return form ? (int)form->size : 0;
    const list *items =
        form->kind == GR_KIND_LIST ? list_in(&api_game->world.lists, form, ref.at) : NULL;
    return (int)(items ? list_count(items)
                       : form->length + form->members.count + form->constants.count);
}

const char *api_gr_field_name(gr_id id, const char *path, int index) {
    const layout *form = look_up(id, path).form;
    if (form && (size_t)index < form->members.count) return form->members.at[index].name;
    return form && (size_t)index < form->constants.count ? form->constants.at[index].name : NULL;
}

static bool set_length(gr_id id, const char *path, gr_value length) {
    size_t size = path ? strlen(path) : 0, stem = size - strlen(".count");
    if (size <= strlen(".count") || strcmp(path + stem, ".count") != 0) return false;
    char *above = text_format("%.*s", (int)stem, path);
    field_ref ref = look_up(id, above);
    free(above);
    return ref.form && ref.form->kind == GR_KIND_LIST && kind_is_number(length.kind) &&
           value_convert(&length, GR_KIND_I32) &&
           api_gr_list_resize(*(gr_list *)ref.at, (int)length.as.i);
}

bool api_gr_set_value(gr_id id, const char *path, gr_value value) {
    entity found = scene_entity(&api_game->scene, id);
    if (!found.class || !api_may_change("gr_set")) return false;
    field_ref ref;
    problem why;
    return (follow(found, path, &ref, &why) && value_set(ref.form, ref.at, value, &why)) ||
           set_length(id, path, value) || misuse(found, "set", path, &why);
}

// `item_size` is what the plugin takes an item to be, or 0.
static list *find_list(gr_list field, size_t item_size, const char *call_name) {
    list *items = list_get(&api_game->world.lists, field);
    if (!items)
        api_mistake("%s is given a list that is not a field of a living entity", call_name);
    else if (item_size && item_size != items->item->size)
        api_mistake("%s is given a type of %zu bytes for a list of %s with %zu", call_name,
                    item_size, kind_name(items->item->kind), items->item->size);
    else
        return items;
    return NULL;
}

static bool check_index(int index, size_t end, const char *call_name) {
    return (size_t)index < end || api_mistake("%s is given an index outside the list", call_name);
}

static bool check_count(const list *items, size_t count, const char *call_name) {
    return count <= LIST_BYTES_MAX / items->item->size ||
           api_mistake("%s: a list's size must be from 0 to %d bytes", call_name, LIST_BYTES_MAX);
}

int api_gr_list_count(gr_list field) {
    const list *items = find_list(field, 0, "gr_list_count");
    return items ? (int)list_count(items) : 0;
}

void *api_gr_list_at_(gr_list field, int index, size_t item_size) {
    const list *items = find_list(field, item_size, "gr_list_at");
    if (!items || !check_index(index, list_count(items), "gr_list_at")) return NULL;
    return items->bytes.at + (size_t)index * item_size;
}

static void splice(gr_list field, size_t index, size_t removed, size_t added) {
    list_splice(&api_game->world.lists, field, index, removed, added);
    call_note(&api_game->calls, NOTE_RESIZED, .text = NULL);
}

void *api_gr_list_insert_(gr_list field, int index, size_t item_size) {
    const char *name = "gr_list_insert";
    const list *items = find_list(field, item_size, name);
    if (!items || !api_may_change(name) || !check_index(index, list_count(items) + 1, name) ||
        !check_count(items, list_count(items) + 1, name))
        return NULL;
    splice(field, (size_t)index, 0, 1);
    return api_gr_list_at_(field, index, item_size);
}

bool api_gr_list_remove(gr_list field, int index) {
    const char *name = "gr_list_remove";
    const list *items = find_list(field, 0, name);
    if (!items || !api_may_change(name) || !check_index(index, list_count(items), name))
        return false;
    splice(field, (size_t)index, 1, 0);
    return true;
}

bool api_gr_list_resize(gr_list field, int count) {
    const char *name = "gr_list_resize";
    const list *items = find_list(field, 0, name);
    size_t wanted = (size_t)count;
    if (!items || !api_may_change(name) || !check_count(items, wanted, name)) return false;
    size_t had = list_count(items), kept = had < wanted ? had : wanted;
    splice(field, kept, had - kept, wanted - kept);
    return true;
}

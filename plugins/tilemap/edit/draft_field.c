// From a field back to a property: the way of read_properties.c and spawn_fields.c, reversed.
#include "draft.h"

#include "../../common/json_edit.h"
#include "../../common/path_step.h"
#include "../folder.h"
#include "../project.h"

#include <math.h>

enum { PATH_MAX_BYTES = 250, ITEMS_MAX = 4096 };

bool draft_takes_text(const char *text, flaw *why) {
    char *quoted = json_edit_quote(text);
    bool is_fit = quoted && !strstr(text, "\xef\xbf\xbe") && !strstr(text, "\xef\xbf\xbf");
    free(quoted);
    for (; *text; text++) is_fit &= (unsigned char)*text >= ' ' || strchr("\t\r\n", *text);
    return is_fit || flawed(why, "its text is not UTF-8, or has a control character");
}

static int index_of(const draft *d, const entry *holder, const path_step *step, entry *found) {
    entry_pile all = {0};
    d->dialect->list(&d->lines, holder, &all);
    int index = all.count - 1;
    while (index >= 0 &&
           (*step->key ? strcmp(all.at[index].name, step->key) != 0 : (size_t)index != step->index))
        index--;
    if (index >= 0) *found = all.at[index];
    pile_free(&all);
    return index;
}

// Tiled sorts by name when it saves. The order is in an object's digest, so with any other, that
// save would have the object made again in the players' saved games.
static entry add_named(draft *d, const entry *holder, const char *name, const char *class) {
    entry_pile all = {0};
    d->dialect->list(&d->lines, holder, &all);
    size_t next = 0;
    for (int i = all.count; i-- && strcmp(all.at[i].name, name) > 0;) next = all.at[i].at;
    pile_free(&all);
    return d->dialect->insert(&d->lines, holder, next, name, class);
}

// The class that the project gives to a member of a class, or "".
static const char *class_of_member(const draft *d, const char *class, const char *use,
                                   const char *name) {
    const json_t *members =
        json_object_get(project_type(d->map->project, class, use).node, "members");
    for (size_t i = 0; i < json_array_size(members); i++) {
        const json_t *each = json_array_get(members, i);
        if (strcmp(node_text(each, "name", ""), name) == 0 &&
            strcmp(node_text(each, "type", ""), "class") == 0)
            return node_custom_type(each);
    }
    return "";
}

// An object's own class property would hide all the members that its template or its tile sets.
static bool is_set_already(const draft *d, const char *name) {
    const properties all = d->thing.properties;
    for (int i = 0; i < all.count; i++)
        if (all.at[i].origin != FROM_CLASS && property_is_within(all.at[i].name, name)) return true;
    return false;
}

// Goes into the object's classes and lists. With `adds`, it makes the classes that are missing.
static bool descend(draft *d, const char *path, bool adds, entry *at) {
    const char *class = d->thing.class;
    for (*at = (entry){.holds = HOLDS_MEMBERS}; path && *path;) {
        const path_step step = path_step_of(path);
        const entry holder = *at;
        if (holder.holds != (*step.key ? HOLDS_MEMBERS : HOLDS_ITEMS)) return false;
        class = class_of_member(d, class, holder.at ? "property" : "object", step.key);
        if (index_of(d, &holder, &step, at) < 0) {
            if (!adds || strchr(path, '[') ||
                (!holder.at && (!*class || is_set_already(d, step.key))))
                return false;
            *at = add_named(d, &holder, step.key, class);
        }
        path = step.rest;
    }
    return true;
}

// Where no class or list has room for it, a property is named with the whole path.
static void put(draft *d, const char *path, const plain_value *value) {
    const entry object = {0};
    path_step whole = {0};
    memcpy(whole.key, path, strlen(path));
    entry at;
    if (index_of(d, &object, &whole, &at) < 0 && !descend(d, path, true, &at))
        at = add_named(d, &object, path, "");
    d->dialect->write(&d->lines, &at, value);
}

static void unset(draft *d, const char *path) {
    entry holder = {0}, at;
    path_step last = {0};
    memcpy(last.key, path, strlen(path));
    int index = index_of(d, &holder, &last, &at);
    const char *dot = strrchr(path, '.');
    if (index < 0 && dot && !strchr(dot, '[')) {
        last.key[dot - path] = '\0';
        if (!descend(d, last.key, false, &holder) || holder.holds != HOLDS_MEMBERS) return;
        last = path_step_of(dot);
        index = index_of(d, &holder, &last, &at);
    }
    if (index >= 0) d->dialect->remove(&d->lines, &holder, index);
}

// Those would come later, and undo what is set. Of a list, the first items are spared.
static void remove_within(draft *d, const char *path, size_t spared) {
    const entry object = {0};
    entry_pile all = {0};
    d->dialect->list(&d->lines, &object, &all);
    for (int i = all.count; i--;) {
        const char *name = all.at[i].name;
        if (!property_is_within(name, path) || !name[strlen(path)]) continue;
        if (path_step_of(name + strlen(path)).index >= spared)
            d->dialect->remove(&d->lines, &object, i);
    }
    pile_free(&all);
}

// Returns false unless the object has a list of Tiled's own there.
static bool resize_list(draft *d, const char *path, int count) {
    entry list;
    if (!descend(d, path, false, &list) || list.holds != HOLDS_ITEMS) return false;
    entry_pile items = {0};
    d->dialect->list(&d->lines, &list, &items);
    for (int i = items.count; i < count; i++) d->dialect->insert(&d->lines, &list, 0, "", "");
    for (int i = items.count; i-- > count;) d->dialect->remove(&d->lines, &list, i);
    pile_free(&items);
    return true;
}

// A file's name in assets/, as seen from the map's folder.
static flaw relative_name(const draft *d, const char *name) {
    const char *from = d->map->file.name;
    for (const char *slash; (slash = strchr(from, '/')); from = slash + 1) {
        if (strncmp(from, name, (size_t)(slash + 1 - from)) != 0) break;
        name += slash + 1 - from;
    }
    flaw made = {0};
    size_t length = 0;
    for (; (from = strchr(from, '/')) && length < sizeof made.text / 2; from++, length += 3)
        memcpy(made.text + length, "../", 4);
    strncat(made.text, name, sizeof made.text - length - 1);
    return made;
}

// The property stays the file or the enum that it was, so that Tiled goes on offering its choices.
static void put_text(draft *d, const char *path, const char *text, const property *known) {
    plain_value made = {"string", "", text, true};
    const flaw file = relative_name(d, text);
    const json_t *constants = json_object_get(
        project_type(d->map->project, known ? known->custom_type : "", "property").node, "values");
    number_text index = {0};
    for (size_t i = 0; i < json_array_size(constants); i++) {
        const char *constant = json_string_value(json_array_get(constants, i));
        if (constant && strcmp(constant, text) == 0) index = json_edit_number((double)i, false);
    }
    if (known && known->is_file)
        made = (plain_value){"file", "", *text && !strchr(text, ':') ? file.text : text, true};
    else if (known && known->written.kind == GR_KIND_TEXT && (*index.text || !constants))
        made.custom = known->custom_type;
    else if (known && *index.text && known->other_form.kind == GR_KIND_TEXT)
        made = (plain_value){"int", known->custom_type, index.text, false};
    put(d, path, &made);
}

static bool put_number(draft *d, const char *path, gr_value value, const property *known,
                       flaw *why) {
    const bool is_real = value.kind == GR_KIND_F32 || value.kind == GR_KIND_F64;
    const double number = is_real                     ? value.as.f
                          : value.kind == GR_KIND_U64 ? (double)value.as.u
                                                      : (double)value.as.i;
    if (!isfinite(number) || (!is_real && fabs(number) >= 0x1p53))
        return flawed(why, "Tiled cannot hold the number %g", number);
    // Tiled's own integers have 32 bits.
    const bool is_int = !is_real && number >= INT32_MIN && number <= INT32_MAX &&
                        !(known && known->value.kind == GR_KIND_F64);
    const bool is_enum = is_int && known && known->written.kind == GR_KIND_I64;
    const double spelt =
        value.kind == GR_KIND_F64 ? draft_digits(number, d->dialect->property_digits) : number;
    put(d, path,
        &(plain_value){is_int ? "int" : "float", is_enum ? known->custom_type : "",
                       json_edit_number(spelt, value.kind == GR_KIND_F32).text, false});
    return true;
}

// As property_list_of. Of a game object that is dead or away, only the map can tell.
static flaw list_counted_by(const draft *d, const char *path) {
    const char *last = strrchr(path, '.');
    if (gr_alive(d->id) || !last || strcmp(last, ".count") != 0)
        return property_list_of(d->id, path);
    flaw list = {0};
    flawed(&list, "%.*s", (int)(last - path), path);
    const properties all = d->thing.properties;
    for (int i = 0; i < all.count; i++)
        if (property_is_within(all.at[i].name, list.text) &&
            (all.at[i].is_list || all.at[i].name[last - path] == '['))
            return list;
    return (flaw){0};
}

static bool set_part(draft *d, const char *path, const char *part, float number, flaw *why) {
    flaw whole = {0};
    flawed(&whole, "%s.%s", path, part);
    return draft_set(d, whole.text, gr_value_f32(number), why);
}

bool draft_set(draft *d, const char *path, gr_value value, flaw *why) {
    if (!*path || strlen(path) > PATH_MAX_BYTES || !path_is_sound(path) ||
        !draft_takes_text(path, &(flaw){0}))
        return flawed(why, "\"%.64s\" is no path of a field", path);
    if (value.kind == GR_KIND_NONE) {
        unset(d, path);
        return true;
    }
    const property *known = property_named(d->thing.properties, path);
    const flaw list = list_counted_by(d, path);
    flaw text = {0};
    if (*list.text) {
        if (value.kind < GR_KIND_I8 || value.kind > GR_KIND_U64 || value.as.u > ITEMS_MAX)
            return flawed(why, "%s must be from 0 to %d", path, ITEMS_MAX);
        remove_within(d, list.text, (size_t)value.as.u);
        if (resize_list(d, list.text, (int)value.as.i)) return true;
    }
    if (value.kind == GR_KIND_VEC2)
        return set_part(d, path, "x", value.as.vec2.x, why) &&
               set_part(d, path, "y", value.as.vec2.y, why);
    remove_within(d, path, 0);
    if (value.kind >= GR_KIND_I8 && value.kind <= GR_KIND_F64)
        return put_number(d, path, value, known, why);
    if (value.kind == GR_KIND_TEXT) {
        if (!draft_takes_text(value.as.text ? value.as.text : "", why)) return false;
        put_text(d, path, value.as.text ? value.as.text : "", known);
    } else if (value.kind == GR_KIND_BOOL) {
        put(d, path, &(plain_value){"bool", "", value.as.i ? "true" : "false", false});
    } else if (value.kind == GR_KIND_COLOR) {
        const gr_color c = value.as.color;
        flawed(&text, "#%02x%02x%02x%02x", c.a, c.r, c.g, c.b);
        put(d, path, &(plain_value){"color", "", text.text, true});
    } else if (value.kind == GR_KIND_ID) {
        flawed(&text, "%d", (int)value.as.i);
        put(d, path, &(plain_value){"object", "", text.text, false});
    } else {
        return flawed(why, "%s is given no single value", path);
    }
    return true;
}

#include "dev/describe.h"

#include "core/base/text.h"
#include "core/world/value.h"
#include "data/match.h"

#include <float.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum { ITEMS_SHOWN = 8 };

static void describe_kind(char **out, const layout *form) {
    text_append(out, "%s", kind_name(form->kind));
    if (form->kind == GR_KIND_TEXT) {
        text_append(out, "(%zu)", form->size);
    } else if (form->kind == GR_KIND_ENUM) {
        text_append(out, "(");
        for (size_t i = 0; i < form->constants.count; i++)
            text_append(out, "%s%s", i ? ", " : "", form->constants.at[i].name);
        text_append(out, ")");
    } else if (form->kind == GR_KIND_ARRAY || form->kind == GR_KIND_LIST) {
        text_append(out, "(");
        describe_kind(out, form->item);
        if (form->kind == GR_KIND_ARRAY) text_append(out, ", %zu", form->length);
        text_append(out, ")");
    }
}

// As few digits as give the number back, so that 0.1f reads as it was written.
static void describe_real(char **out, double number, bool is_single) {
    char text[32];
    for (int digits = FLT_DIG; digits <= DBL_DECIMAL_DIG; digits++) {
        snprintf(text, sizeof text, "%.*g", digits, number);
        if ((is_single ? strtof(text, NULL) : strtod(text, NULL)) == number) break;
    }
    text_append(out, "%s", text);
}

static void describe_text(char **out, const char *text, size_t size) {
    text_append(out, "\"");
    for (size_t i = 0; i < size && text[i]; i++) {
        const unsigned char c = (unsigned char)text[i];
        if (c == '\n')
            text_append(out, "\\n");
        else
            text_append(out, c < ' ' ? "\\%03o" : c == '"' || c == '\\' ? "\\%c" : "%c", c);
    }
    text_append(out, "\"");
}

static void describe_single(char **out, const layout *form, gr_value value) {
    const char *constant =
        form->kind == GR_KIND_ENUM ? layout_constant_name(form, value.as.i) : NULL;
    if (constant) {
        text_append(out, "%s", constant);
    } else if (form->kind == GR_KIND_BOOL) {
        text_append(out, "%s", value.as.i ? "true" : "false");
    } else if (kind_is_float(form->kind)) {
        describe_real(out, value.as.f, form->kind == GR_KIND_F32);
    } else if (form->kind == GR_KIND_VEC2) {
        text_append(out, "{");
        describe_real(out, value.as.vec2.x, true);
        text_append(out, ", ");
        describe_real(out, value.as.vec2.y, true);
        text_append(out, "}");
    } else if (form->kind == GR_KIND_COLOR) {
        const gr_color c = value.as.color;
        text_append(out, "{%d, %d, %d, %d}", c.r, c.g, c.b, c.a);
    } else if (form->kind == GR_KIND_TEXT) {
        describe_text(out, value.as.text, form->size);
    } else if (form->kind == GR_KIND_ID && gr_is_null(value.as.id)) {
        text_append(out, "null");
    } else if (form->kind == GR_KIND_ID || kind_is_unsigned(form->kind)) {
        text_append(out, "%" PRIu64, value.as.u);
    } else {
        text_append(out, "%" PRId64, value.as.i);
    }
}

static void describe_field(char **out, const layout *form, const unsigned char *bytes) {
    if (form->kind != GR_KIND_STRUCT && form->kind != GR_KIND_ARRAY && form->kind != GR_KIND_LIST) {
        describe_single(out, form, value_load(form, bytes));
        return;
    }
    const size_t count = form->kind == GR_KIND_ARRAY ? form->length : form->members.count;
    text_append(out, "{");
    for (size_t i = 0; i < count && i < ITEMS_SHOWN; i++) {
        if (i) text_append(out, ", ");
        if (form->kind == GR_KIND_ARRAY)
            describe_field(out, form->item, bytes + i * form->item->size);
        else
            describe_field(out, form->members.at[i].layout, bytes + form->members.at[i].offset);
    }
    text_append(out, "%s", count > ITEMS_SHOWN ? ", ...}" : "}");
}

static void describe_marks(char **out, const layout_member *member) {
    if (member->flags & GR_FIELD_RANGE) text_append(out, ", %g to %g", member->min, member->max);
    if (member->flags & GR_FIELD_TUNING) text_append(out, ", tuning");
    if (member->flags & GR_FIELD_TRANSIENT) text_append(out, ", transient");
    if (member->file) text_append(out, ", from %s", member->file);
    if (member->description) text_append(out, " // %s", member->description);
}

static void describe_members(char **out, const layout *form, const unsigned char *defaults,
                             int indent) {
    for (size_t i = 0; i < form->members.count; i++) {
        const layout_member *member = &form->members.at[i];
        const layout *inner = member->layout;
        text_append(out, "%*s%s", indent, "", member->name);
        if (member->former_name) text_append(out, " (was %s)", member->former_name);
        text_append(out, ": ");
        describe_kind(out, inner);
        if (inner->kind != GR_KIND_STRUCT) {
            text_append(out, " = ");
            describe_field(out, inner, defaults + member->offset);
        }
        describe_marks(out, member);
        text_append(out, "\n");
        if (inner->kind == GR_KIND_STRUCT)
            describe_members(out, inner, defaults + member->offset, indent + 2);
        else if (inner->item && inner->item->kind == GR_KIND_STRUCT)
            describe_members(out, inner->item, inner->item->defaults, indent + 2);
    }
}

void describe_fields(char **out, const layout *form) {
    describe_members(out, form, form->defaults, 2);
}

void describe_value(char **out, gr_value value) {
    describe_single(out, &(layout){.kind = (gr_kind)value.kind, .size = SIZE_MAX}, value);
}

// A field's kind, or its default. For free().
static char *words_for(const match_node *node, const layout *whole, bool of_default) {
    char *words = NULL;
    if (of_default)
        describe_field(&words, node->member.layout, whole->defaults + node->member.offset);
    else
        describe_kind(&words, node->member.layout);
    return words;
}

static void describe_difference(char **out, const char *what, char *before, char *after) {
    if (strcmp(before, after) != 0)
        text_append(out, "%s%s from %s to %s", *out ? "; " : "", what, before, after);
    free(before);
    free(after);
}

typedef struct matching {
    const layout *from, *to;
    match_side old, fresh;
    const char *name;
} matching;

static void describe_field_change(char **out, const matching *m, int index) {
    const match_node *now = &m->fresh.at[index];
    char *path = match_path(&m->fresh, index, m->name), *change = NULL;
    const layout *old_item = NULL, *item = now->member.layout->item;
    if (now->partner == MATCH_NONE) {
        text_append(&change, "added, as ");
        describe_field(&change, now->member.layout, m->to->defaults + now->member.offset);
    } else {
        const match_node *was = &m->old.at[now->partner];
        old_item = was->member.layout->item;
        describe_difference(&change, "renamed", match_path(&m->old, now->partner, m->name),
                            text_copy(path));
        describe_difference(&change, "retyped", words_for(was, m->from, false),
                            words_for(now, m->to, false));
        describe_difference(&change, "default changed", words_for(was, m->from, true),
                            words_for(now, m->to, true));
    }
    text_append(out, "%s: %s\n", path, change ? change : "kept");
    if (old_item && item && old_item->kind == GR_KIND_STRUCT && item->kind == GR_KIND_STRUCT) {
        text_append(&path, "[]");
        describe_changes(out, old_item, item, path);
    }
    free(change);
    free(path);
}

void describe_changes(char **out, const layout *from, const layout *to, const char *name) {
    matching m = {.from = from, .to = to, .name = name};
    match_structs(from, to, &m.old, &m.fresh);
    for (int i = 1; i < (int)m.fresh.count; i++)
        if (m.fresh.at[i].member.layout->kind != GR_KIND_STRUCT) describe_field_change(out, &m, i);
    for (int i = 1; i < (int)m.old.count; i++) {
        if (m.old.at[i].partner != MATCH_NONE || m.old.at[i].member.layout->kind == GR_KIND_STRUCT)
            continue;
        char *path = match_path(&m.old, i, name);
        text_append(out, "%s: removed\n", path);
        free(path);
    }
    array_free(&m.old);
    array_free(&m.fresh);
}

char *describe_plugin(const plugin *p) {
    char *text = text_format("%s %s, built with Graft %s\n", p->tool ? "tool" : "plugin", p->name,
                             p->sdk_version);
    for (const plugin_service *s = p->needs.at; s && s < p->needs.at + p->needs.count; s++)
        text_append(&text, "needs service %s, version %u\n", s->name, s->version);
    for (const plugin_service *s = p->provides.at; s && s < p->provides.at + p->provides.count; s++)
        text_append(&text, "provides service %s, version %u\n", s->name, s->version);
    for (size_t i = 0; i < p->commands.count; i++)
        text_append(&text, "command %s\n", p->commands.at[i].name);
    for (size_t i = 0; i < p->classes.count; i++) {
        const plugin_class *c = &p->classes.at[i];
        text_append(&text, "\n%s %s", role_name((gr_role)c->code.role), c->name);
        if (c->code.role == GR_ROLE_TYPE) text_append(&text, ", group %d", (int)c->code.group);
        if (c->code.role == GR_ROLE_SYSTEM) text_append(&text, ", order %d", (int)c->code.order);
        text_append(&text, "\n");
        describe_fields(&text, c->layout);
    }
    return text;
}

char *describe_fault(const fault_report *fault) {
    char *text = text_format("%s: %s", fault->file, fault->kind);
    if (fault->detail[0]) text_append(&text, " (%s)", fault->detail);
    if (fault->callback[0]) text_append(&text, " in %s", fault->callback);
    if (fault->class_name[0]) text_append(&text, " of %s", fault->class_name);
    if (!gr_is_null(fault->object))
        text_append(&text, " \"%s\" (id %llu)", fault->object_name,
                    (unsigned long long)fault->object.bits);
    if (fault->place[0]) text_append(&text, ", in %s", fault->place);
    return text;
}

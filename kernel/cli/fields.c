#include "cli/fields.h"

#include "world/value.h"

#include <float.h>
#include <inttypes.h>
#include <stdio.h>

enum { ITEMS_SHOWN = 8 };

static void print_kind(const shape *form) {
    fputs(kind_name(form->kind), stdout);
    if (form->kind == GR_KIND_TEXT) {
        printf("(%zu)", form->size);
    } else if (form->kind == GR_KIND_ENUM) {
        putchar('(');
        for (size_t i = 0; i < form->constants.count; i++)
            printf("%s%s", i ? ", " : "", form->constants.at[i].name);
        putchar(')');
    } else if (form->kind == GR_KIND_ARRAY || form->kind == GR_KIND_LIST) {
        putchar('(');
        print_kind(form->item);
        if (form->kind == GR_KIND_ARRAY) printf(", %zu", form->length);
        putchar(')');
    }
}

// As few digits as give the number back, so that 0.1f reads as it was written.
static void print_real(double number, bool is_single) {
    char text[32];
    for (int digits = FLT_DIG; digits <= DBL_DECIMAL_DIG; digits++) {
        snprintf(text, sizeof text, "%.*g", digits, number);
        if ((is_single ? strtof(text, NULL) : strtod(text, NULL)) == number) break;
    }
    fputs(text, stdout);
}

static void print_text(const char *text, size_t size) {
    putchar('"');
    for (size_t i = 0; i < size && text[i]; i++) {
        const unsigned char c = (unsigned char)text[i];
        if (c == '\n')
            fputs("\\n", stdout);
        else
            printf(c < ' ' ? "\\%03o" : c == '"' || c == '\\' ? "\\%c" : "%c", c);
    }
    putchar('"');
}

static void print_single(const shape *form, gr_value value) {
    const char *constant =
        form->kind == GR_KIND_ENUM ? shape_constant_name(form, value.as.i) : NULL;
    if (constant) {
        fputs(constant, stdout);
    } else if (form->kind == GR_KIND_BOOL) {
        fputs(value.as.i ? "true" : "false", stdout);
    } else if (kind_is_float(form->kind)) {
        print_real(value.as.f, form->kind == GR_KIND_F32);
    } else if (form->kind == GR_KIND_VEC2) {
        putchar('{');
        print_real(value.as.vec2.x, true);
        fputs(", ", stdout);
        print_real(value.as.vec2.y, true);
        putchar('}');
    } else if (form->kind == GR_KIND_COLOR) {
        const gr_color c = value.as.color;
        printf("{%d, %d, %d, %d}", c.r, c.g, c.b, c.a);
    } else if (form->kind == GR_KIND_TEXT) {
        print_text(value.as.text, form->size);
    } else if (form->kind == GR_KIND_ID && gr_is_null(value.as.id)) {
        fputs("null", stdout);
    } else if (form->kind == GR_KIND_ID || kind_is_unsigned(form->kind)) {
        printf("%" PRIu64, value.as.u);
    } else {
        printf("%" PRId64, value.as.i);
    }
}

static void print_value(const shape *form, const unsigned char *bytes) {
    if (form->kind != GR_KIND_STRUCT && form->kind != GR_KIND_ARRAY && form->kind != GR_KIND_LIST) {
        print_single(form, value_load(form, bytes));
        return;
    }
    const size_t count = form->kind == GR_KIND_ARRAY ? form->length : form->members.count;
    putchar('{');
    for (size_t i = 0; i < count && i < ITEMS_SHOWN; i++) {
        if (i) fputs(", ", stdout);
        if (form->kind == GR_KIND_ARRAY)
            print_value(form->item, bytes + i * form->item->size);
        else
            print_value(form->members.at[i].shape, bytes + form->members.at[i].offset);
    }
    fputs(count > ITEMS_SHOWN ? ", ...}" : "}", stdout);
}

static void print_members(const shape *form, const unsigned char *defaults, int indent) {
    for (size_t i = 0; i < form->members.count; i++) {
        const shape_member *member = &form->members.at[i];
        const shape *inner = member->shape;
        printf("%*s%s", indent, "", member->name);
        if (member->former_name) printf(" (was %s)", member->former_name);
        fputs(": ", stdout);
        print_kind(inner);
        if (inner->kind != GR_KIND_STRUCT) {
            fputs(" = ", stdout);
            print_value(inner, defaults + member->offset);
        }
        putchar('\n');
        if (inner->kind == GR_KIND_STRUCT)
            print_members(inner, defaults + member->offset, indent + 2);
        else if (inner->item && inner->item->kind == GR_KIND_STRUCT)
            print_members(inner->item, inner->item->defaults, indent + 2);
    }
}

void fields_print(const shape *form) { print_members(form, form->defaults, 2); }

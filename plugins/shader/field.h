// Finding the field that a uniform's name leads to, such as "lamps[1].pos".
#ifndef SHADER_FIELD_H
#define SHADER_FIELD_H

#include <graft/graft.h>

enum { FIELD_LISTS_MAX = 4, FIELD_KIND_BYTES = 48 };

/// Where a value lies: through an item of each of some lists, and then at an offset.
typedef struct field_place {
    uint32_t offset;
    int list_count;
    struct {
        uint32_t offset, item_size;
        int index;
    } lists[FIELD_LISTS_MAX];
} field_place;

typedef enum field_outcome {
    FIELD_FOUND,
    FIELD_BEYOND,  ///< it is in an item past the end of an array
    FIELD_UNKNOWN, ///< a struct on the way has no member of that name
    FIELD_UNLIKE,  ///< a field on the way is not the struct, or the array, that the path takes it
                   ///< for
} field_outcome;

typedef struct field_search {
    field_outcome outcome;
    field_place place;
    gr_field field;               ///< the last one that was reached
    const gr_field_table *holder; ///< the struct that was last looked in; null if it has no fields
    const char *name;             ///< where the name that was looked for there starts, in the path
} field_search;

field_search field_find(const gr_field_table *table, const char *path);

/// For FIELD_UNKNOWN: as gr_guess, among the members of the holder.
const char *field_guess(const field_search *search);

/// Writes its kind as GR_FIELDS has it: "array(f32, 4)".
void field_describe(const gr_field *field, char kind[FIELD_KIND_BYTES]);

/// The items of the list at `field`. Null if there are none.
const char *field_items(const char *field, size_t item_size, int *count);

/// The value at that place of a struct. Null if a list on the way is too short.
static inline const char *field_at(const field_place *place, const char *fields) {
    for (int i = 0, count; i < place->list_count; i++) {
        const size_t size = place->lists[i].item_size;
        const char *items = field_items(fields + place->lists[i].offset, size, &count);
        if (place->lists[i].index >= count) return NULL;
        fields = items + (size_t)place->lists[i].index * size;
    }
    return fields + place->offset;
}

#endif

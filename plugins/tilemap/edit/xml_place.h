// Where the elements lie in XML text that is known to be sound, and changing them there. An element
// is named by the place of its "<". That stays the same through changes in it or after it.
#ifndef TILEMAP_EDIT_XML_PLACE_H
#define TILEMAP_EDIT_XML_PLACE_H

#include "dialect.h"

typedef struct element {
    text_span whole;
    text_span content; ///< empty, and at the end of `whole`, if the element has no end tag
    int parent;        ///< its index, or -1
    char tag[16];      ///< cut short if it is longer
    char name[256], type[8];
    long id;
} element;

typedef PILE(element) element_pile;

/// All of them, in order, for pile_free. None if the text is not XML in UTF-8.
element_pile xml_elements(const passage *p);

/// The index of the element at that place, or with 0 of the root.
int xml_index(const element_pile *all, size_t at);

/// The index of the next element after the index `after` with that parent and tag, or 0.
int xml_child(const element_pile *all, int parent, const char *tag, int after);

/// Sets an attribute, or with null removes it.
void xml_set(passage *p, size_t at, const char *key, const char *value);

/// Adds an empty element as the last or the first child, on a line of its own if its neighbours
/// are. Returns its place.
size_t xml_add(passage *p, size_t parent, const char *tag, bool is_first);

/// Likewise, just before another element.
size_t xml_add_before(passage *p, size_t next, const char *tag);

/// Takes out an element and its line, or only all that it holds.
void xml_remove(passage *p, size_t at);
void xml_empty(passage *p, size_t at);

#endif

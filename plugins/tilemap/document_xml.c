// From Tiled's XML to the layout of its JSON.
#include "document.h"

#include "../common/shelf.h"

#include <expat.h>
#include <stdlib.h>

#if XML_MAJOR_VERSION == 2 && XML_MINOR_VERSION < 9
#define XML_GetCurrentLineNumber64 XML_GetCurrentLineNumber
#endif

enum { DEPTH_MAX = 128 };

typedef enum action {
    APPEND, ///< to the parent's array `key`
    SET,    ///< as the parent's `key`
    MERGE,  ///< its attributes and children are the parent's
    IMAGE,
    POINTS,
    CELL,
    EMBEDDED,
    IGNORE, ///< it only serves the editor
} action;

typedef struct rule {
    const char *element, *parent; ///< any parent if null
    action action;
    const char *key;
} rule;

static const rule rules[] = {
    {"objectgroup", "tile", SET, "objectgroup"},
    {"tileset", "template", SET, "tileset"},
    {"object", "template", SET, "object"},
    {"tile", "data", CELL, NULL},
    {"tile", "chunk", CELL, NULL},
    {"data", "layer", MERGE, NULL},
    {"data", "image", EMBEDDED, NULL},
    {"layer", NULL, APPEND, "layers"},
    {"objectgroup", NULL, APPEND, "layers"},
    {"imagelayer", NULL, APPEND, "layers"},
    {"group", NULL, APPEND, "layers"},
    {"tileset", NULL, APPEND, "tilesets"},
    {"tile", NULL, APPEND, "tiles"},
    {"chunk", NULL, APPEND, "chunks"},
    {"object", NULL, APPEND, "objects"},
    {"property", NULL, APPEND, "properties"},
    {"item", NULL, APPEND, "items"},
    {"objecttype", "objecttypes", APPEND, "propertyTypes"},
    {"frame", NULL, APPEND, "animation"},
    {"properties", NULL, MERGE, NULL},
    {"animation", NULL, MERGE, NULL},
    {"image", NULL, IMAGE, NULL},
    {"polygon", NULL, POINTS, "polygon"},
    {"polyline", NULL, POINTS, "polyline"},
    {"tileoffset", NULL, SET, "tileoffset"},
    {"ellipse", NULL, SET, "ellipse"},
    {"capsule", NULL, SET, "capsule"},
    {"point", NULL, SET, "point"},
    {"text", NULL, SET, "text"},
    {"grid", NULL, SET, "grid"},
    {"wangsets", NULL, IGNORE, NULL},
    {"terraintypes", NULL, IGNORE, NULL},
    {"editorsettings", NULL, IGNORE, NULL},
    {"transformations", NULL, IGNORE, NULL},
    {NULL, NULL, IGNORE, NULL},
};

typedef struct builder {
    document document;
    XML_Parser parser;
    struct {
        const char *element;
        json_t *node; ///< null inside what is ignored
    } open[DEPTH_MAX];
    int depth;
    char *text; ///< since the last tag; there is room for the whole file's
    size_t length, room;
} builder;

static void append(json_t *parent, const char *key, json_t *item) {
    if (!json_is_array(json_object_get(parent, key)))
        json_object_set_new(parent, key, json_array());
    json_array_append(json_object_get(parent, key), item);
}

static void copy_member(json_t *to, const char *key, const json_t *from, const char *former_key) {
    if (json_object_get(from, former_key))
        json_object_set(to, key, json_object_get(from, former_key));
}

// Returns the node that takes the element's children.
static json_t *attach(const rule *r, json_t *parent, json_t *node) {
    if (r->action == APPEND) append(parent, r->key, node);
    if (r->action == SET) json_object_set(parent, r->key, node);
    if (r->action == MERGE) json_object_update_missing(parent, node);
    if (r->action == POINTS) copy_member(parent, r->key, node, "points");
    if (r->action == CELL) {
        json_t *gid = json_integer(strtoll(node_text(node, "gid", "0"), NULL, 10));
        append(parent, "data", gid);
        json_decref(gid);
    }
    if (r->action == IMAGE) {
        copy_member(parent, "image", node, "source");
        copy_member(parent, "imagewidth", node, "width");
        copy_member(parent, "imageheight", node, "height");
        copy_member(parent, "transparentcolor", node, "trans");
    }
    return r->action <= SET ? node : r->action >= EMBEDDED ? NULL : parent;
}

static void XMLCALL on_start(void *context, const char *element, const char **attributes) {
    builder *b = context;
    b->length = 0;
    if (b->depth++ >= DEPTH_MAX) {
        XML_StopParser(b->parser, XML_FALSE);
        return;
    }
    json_t *node =
        json_pack("{s:I,s:s}", "@line", (json_int_t)XML_GetCurrentLineNumber64(b->parser),
                  "@element", element);
    for (; *attributes; attributes += 2)
        json_object_set_new(node, attributes[0], json_string(attributes[1]));
    if (b->depth == 1) {
        b->open[0].node = b->document.root = node;
        b->open[0].element = node_text(node, "@element", "");
        return;
    }
    json_t *parent = b->open[b->depth - 2].node;
    const char *above = b->open[b->depth - 2].element;
    const rule *r = rules;
    while (r->element &&
           (strcmp(r->element, element) != 0 || (r->parent && strcmp(r->parent, above) != 0)))
        r++;
    if (parent && !r->element)
        node_unsupported(&b->document, node, "<%.32s> in <%.32s>", element, above);
    if (parent && r->action == EMBEDDED) node_unsupported(&b->document, node, "an embedded image");
    b->open[b->depth - 1].element = r->element ? r->element : "";
    b->open[b->depth - 1].node = parent ? attach(r, parent, node) : NULL;
    json_decref(node);
}

static void XMLCALL on_end(void *context, const char *element) {
    builder *b = context;
    json_t *node = --b->depth < DEPTH_MAX ? b->open[b->depth].node : NULL;
    const char *key = !strcmp(element, "property") || !strcmp(element, "item") ? "value" : "data";
    bool holds_text = *key == 'v' || strcmp(element, "data") == 0 || strcmp(element, "chunk") == 0;
    if (node && holds_text && !json_object_get(node, key))
        json_object_set_new(node, key, json_stringn_nocheck(b->text, b->length));
    b->length = 0;
}

static void XMLCALL on_text(void *context, const char *text, int length) {
    builder *b = context;
    if ((size_t)length > b->room - b->length) return;
    memcpy(b->text + b->length, text, (size_t)length);
    b->length += (size_t)length;
}

// A file that declares entities can be far larger than it looks, and Tiled writes none.
static void XMLCALL on_doctype(void *context, const char *name, const char *system,
                               const char *public, int has_subset) {
    (void)name, (void)system, (void)public;
    if (has_subset) XML_StopParser(((builder *)context)->parser, XML_FALSE);
}

json_t *document_parse_xml(const document *d, asset_bytes bytes, flaw *why) {
    // A byte of Latin-1 is two of UTF-8.
    builder b = {*d, XML_ParserCreate(NULL), .text = shelf_alloc(bytes.size, 2),
                 .room = 2 * bytes.size};
    XML_SetUserData(b.parser, &b);
    XML_SetElementHandler(b.parser, on_start, on_end);
    XML_SetCharacterDataHandler(b.parser, on_text);
    XML_SetStartDoctypeDeclHandler(b.parser, on_doctype);
    if (XML_Parse(b.parser, bytes.at, (int)bytes.size, true) != XML_STATUS_OK) {
        enum XML_Error error = XML_GetErrorCode(b.parser);
        flawed(why, "line %lu: %s", (unsigned long)XML_GetCurrentLineNumber64(b.parser),
               error == XML_ERROR_ABORTED ? "it is nested too deeply, or declares entities"
                                          : XML_ErrorString(error));
        json_decref(b.document.root);
        b.document.root = NULL;
    }
    XML_ParserFree(b.parser);
    free(b.text);
    return b.document.root;
}

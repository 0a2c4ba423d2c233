// Tiled's files as trees. XML is brought into the layout of Tiled's JSON, so that one reader serves
// both; there every attribute is text.
#ifndef TILEMAP_DOCUMENT_H
#define TILEMAP_DOCUMENT_H

#include "../common/asset.h"

#include <graft/graft.h>

#include <jansson.h>

/// One file that is being read. After an error, reading goes on with defaults. The first is kept.
typedef struct document {
    asset file;
    json_t *root;
    flaw *why;
    uint64_t digest; ///< of its bytes
} document;

uint64_t document_digest(asset_bytes bytes);

/// Reads `file` into `root`. `kind` is what it must be: "map", which a world passes for, "tileset",
/// "template", "project" or "objecttypes".
bool document_open(document *d, const char *kind);

bool document_is_world(const document *d);

/// For document_open: null after an error.
json_t *document_parse_xml(const document *d, asset_bytes bytes, flaw *why);

/// Notes an error at a node, with its file and place, and returns false.
GR_PRINTF_(3) bool node_fail(const document *d, const json_t *node, const char *format, ...);

/// Warns of something at a node, unless the same has been said of another node of that file.
GR_PRINTF_(3) void node_warn(const document *d, const json_t *node, const char *format, ...);

/// As node_warn, that something is left out.
GR_PRINTF_(3) void node_unsupported(const document *d, const json_t *node, const char *format, ...);

typedef enum node_kind {
    NODE_MAP,
    NODE_TILESET,
    NODE_TILE,
    NODE_LAYER,
    NODE_OBJECT,
    NODE_WORLD
} node_kind;

/// Warns of each member that Tiled does not give to such a node.
void node_check_keys(const document *d, const json_t *node, node_kind kind);

/// A member of a node, or `otherwise` if it is not there.
const char *node_text(const json_t *node, const char *key, const char *otherwise);
bool node_flag(const json_t *node, const char *key, bool otherwise);
double node_number(const document *d, const json_t *node, const char *key, double otherwise);
float node_real(const document *d, const json_t *node, const char *key, float otherwise);
int64_t node_whole(const document *d, const json_t *node, const char *key, int64_t otherwise,
                   int64_t low, int64_t high);
gr_color node_color(const document *d, const json_t *node, const char *key, gr_color otherwise);

/// The index of a member's text among `choices`, which ends in null; 0 if it is not there.
int node_choice(const document *d, const json_t *node, const char *key, const char *const *choices);

/// As node_choice, where another text is only left out, with a warning.
int node_option(const document *d, const json_t *node, const char *key, const char *const *choices);

/// Tiled has called it "type", then "class", and then "type" again.
const char *node_class(const json_t *node);

/// The name of a property's class or enum, or "".
const char *node_custom_type(const json_t *node);

/// Reads "#AARRGGBB" or "#RRGGBB", with or without the sign.
bool color_parse(const char *text, gr_color *color);

#endif

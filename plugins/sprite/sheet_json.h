// JSON as the exporters of sheets write it, which is not always as the standard has it.
#ifndef SPRITE_SHEET_JSON_H
#define SPRITE_SHEET_JSON_H

#include "../common/asset.h"

/// Reads a file as asset_parse_json does. But text may hold raw line breaks and tabs, a repeated
/// key counts once, and frames that share a name are all kept.
struct json_t *sheet_json_read(const asset *file, flaw *why);

#endif

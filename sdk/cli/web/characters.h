// Finding the characters that a game may draw. In doubt a character counts, since that only costs
// a larger font.
#ifndef SDK_CLI_WEB_CHARACTERS_H
#define SDK_CLI_WEB_CHARACTERS_H

#include "core/base/memory.h"

#include <hb.h>

/// Those of a file of text, also as JSON and XML escape them, and the words in any other file.
void characters_of_asset(hb_set_t *found, const byte_array *bytes);

/// Those of C or C++, outside its comments. A compiler may turn a short string into instructions.
void characters_of_source(hb_set_t *found, const byte_array *bytes);

/// Those of the strings in a plugin's data, which may have come from anywhere.
void characters_of_data(hb_set_t *found, const byte_array *bytes);

#endif

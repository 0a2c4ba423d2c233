// Cutting a font down to some scripts, whose text is then shaped and measured as before.
#ifndef SDK_CLI_WEB_SUBSET_H
#define SDK_CLI_WEB_SUBSET_H

#include "core/base/memory.h"

#include <hb.h>

/// Keeps Latin and the usual punctuation, and for each of the `used` characters its whole script
/// and its neighbours. False if it is no font that HarfBuzz can cut.
bool subset_font(const byte_array *font, const hb_set_t *used, byte_array *cut);

#endif

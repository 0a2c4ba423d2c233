// Where each format's codec is. On the desktop all are in the plugin. On the web each library is a
// module of its own, so that a player downloads only those that the game needs.
#ifndef AUDIO_LOOKUP_H
#define AUDIO_LOOKUP_H

#include "codec.h"

/// Gives null and the cause if its module cannot be loaded.
const codec *lookup_codec(format_kind kind, flaw *why);

#endif

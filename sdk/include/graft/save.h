// What a game keeps in the player's data folder: saves in named slots, and the player's settings.
//
// Both come from outside the game, so a recording holds what the game saw of them, and a replay
// neither reads nor writes the player's own. A slot's name is text of up to GR_NAME_MAX bytes.
#ifndef GRAFT_SAVE_H
#define GRAFT_SAVE_H

#include "abi.h"

enum { GR_SETTINGS_MAX = 1 << 20 }; ///< bytes in all keys and values together

/// Asks for the whole state to be saved when this frame has finished. The next frame begins with
/// the event gr.saved (text: the slot; bool: whether it was written). If not, the log says why.
/// No frame finishes once the game is ending, so save before gr_quit, and not in `exit` or `stop`.
static inline void gr_save(const char *slot);

/// Asks for the whole state to be replaced when this frame has finished. The next frame begins with
/// the event gr.loaded (text: the slot; bool: whether it was loaded). Keys stay as they are held.
static inline void gr_load(const char *slot);

/// The "game_version" of game.json, or 0. The first frame after a load from an earlier version
/// begins with the event gr.patched (i32: that version; i32: this one), before gr.loaded. A save
/// from a later version is refused.
static inline int gr_game_version(void);

/// Asks for a slot to be emptied when this frame has finished.
static inline void gr_save_delete(const char *slot);

/// Whether the slot held a save when this frame began.
static inline bool gr_save_exists(const char *slot);

/// A setting, such as a volume, or `otherwise` if it is not set. Settings are no part of the state:
/// a load or a rewind leaves them alone. The text is good until your callback returns or changes a
/// setting. Any time. Online, a frame sees and changes only the match's settings, which start empty
/// and end with it; see online.h.
static inline const char *gr_setting(const char *key, const char *otherwise);

/// Changes a setting, for this and later runs; a null value removes it. Returns whether it did.
static inline bool gr_set_setting(const char *key, const char *value);

#endif

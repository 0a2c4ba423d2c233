// What has been changed on purpose, and is not yet in the game's files. It holds the values that
// were chosen, so what the game does to them later is no part of it.
#ifndef INSPECTOR_LEDGER_H
#define INSPECTOR_LEDGER_H

#include "subject.h"

enum class Home { None, Map, Type };

/// Of one slot of one subject. With the slot "", of whether the subject exists.
struct Edit {
    Subject *subject;
    std::string slot;
    Leaves wanted;   ///< only those that were touched
    Leaves kept;     ///< what Keep has written
    Leaves replaced; ///< what the file said before that, as far as that is known
    Leaves original; ///< what the game had before
    Leaves whole;    ///< all of the slot, just after the latest change
    std::map<std::string, Range> ranges; ///< of those of `whole` that have one, by path
    Home chosen;                         ///< by the designer, if at all
    Home kept_in;
    bool is_tuning;
    std::string data_file; ///< that its default comes from, or ""
    bool is_set_by_map;    ///< a property gives the subject this field, or a part of it
    std::map<std::string, int> lengths_in_map; ///< of its lists, where a property gives them
    gr_vec2 owner_pos; ///< of a part's "pos": as of the latest change to either place

    bool is_lost; ///< a jump in time, a new scene or a deletion has taken it out of the game
    gr_id made_on;
    uint64_t frame, serial; ///< of the latest change
};

/// It stays where it is for the whole run.
Edit &edit_of(Subject &subject, const std::string &slot);

/// The one leaf of the slot "".
Leaves existence(bool exists);
bool says_exists(const Leaves &leaves);

/// Whether it has anything that is not kept.
bool is_dirty(const Edit &edit);

/// The values of its slot that are not kept.
Leaves unkept_leaves(const Edit &edit);

/// The game has just been given `wanted`, where it had `before`.
void ledger_note(Edit &edit, const Leaves &before, const Leaves &wanted);

/// Those that are not kept, by subject; all, or one subject's. The edits of an object that is to be
/// deleted are left out.
std::vector<Edit *> unkept_edits();
std::vector<Edit *> unkept_edits(const Subject &of);

/// Whether the id has such an edit; in that slot, unless it is null.
bool is_unkept(gr_id id, const char *slot = nullptr);

/// "hp = 5", "created".
std::string describe(const Edit &edit);

/// Between frames, and for gr_on_jump: these find the edits that have left the game, or come back.
void ledger_watch();
void ledger_jumped();

#endif

// Keep: writing the ledger's edits into the maps and the types' files.
#ifndef INSPECTOR_KEEP_H
#define INSPECTOR_KEEP_H

#include "place.h"

/// "Grunt: hp = 5, for assets/level.tmx".
std::string edit_in_words(const Edit &edit);

/// Before a slot's first change: notes how its files are, unless other edits are waiting for them.
void keep_expect_files(const Edit &edit);

/// From now on, only a later change to a file makes Keep refuse.
void keep_accept_files();

/// Writes each file that can be. Returns why the others were not, or "".
std::string keep_edits();

/// What the last Keep did, until the next edit, or the return of a map that it missed.
struct Outcome {
    std::string words;
    bool failed; ///< it has left an edit
    std::vector<std::string> missed_maps;
};
const Outcome &keep_outcome();

/// Whether a line's failure, which may be cut short, is what the last Keep returned.
bool keep_was_refused_with(const std::string &failure);

/// What would come of keeping an edit for its type.
struct Prospect {
    std::string file;
    std::string table;     ///< the data file that its value comes from, or ""
    std::string hindrance; ///< why it cannot be written, or ""
    Lengths lengths;
};
Prospect prospect_in_type(const Edit &edit);

/// Notes what the subject's map says of the slot, if that map is in the scene.
void keep_consult_map(Edit &edit);

// Each gives the edit's unkept values as the files have them now, where it can tell.
Leaves values_in_map(const Edit &edit);
Leaves values_in_type(const Edit &edit);

// Each writes one file, and returns why it has not, or "".
std::string keep_in_map(const std::string &file, const std::vector<Edit *> &edits);
std::string keep_in_type(const std::string &file, const std::vector<Edit *> &edits);

#endif

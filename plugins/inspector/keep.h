// Keep: writing the ledger's edits into the maps and the types' files.
#ifndef INSPECTOR_KEEP_H
#define INSPECTOR_KEEP_H

#include "ledger.h"

struct Place {
    Home home;
    std::string file; ///< in assets/; or with no home, why there is none
};

/// Where an edit is to be kept; and where it would be, if that home were chosen.
Place place_of(const Edit &edit);
Place place_in(const Edit &edit, Home home);

/// "Grunt: hp = 5, for assets/level.tmx".
std::string edit_in_words(const Edit &edit);

/// Before a slot's first change: notes how its files are, unless other edits are waiting for them.
void keep_expect_files(const Edit &edit);

/// From now on, only a later change to a file makes Keep refuse.
void keep_accept_files();

/// Writes each file that can be. Returns why the others were not, or "".
std::string keep_edits();

/// What the last Keep did, until the next edit.
struct Outcome {
    std::string words;
    bool failed;
};
const Outcome &keep_outcome();

// Each writes one file, and returns why it has not, or "".
std::string keep_in_map(const std::string &file, const std::vector<Edit *> &edits);
std::string keep_in_type(const std::string &file, const std::vector<Edit *> &edits);

#endif

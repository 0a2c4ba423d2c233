// Which file an edit belongs in, and whether it can be written there.
#ifndef INSPECTOR_PLACE_H
#define INSPECTOR_PLACE_H

#include "ledger.h"

struct Place {
    Home home;
    std::string file; ///< in assets/; or with no home, why there is none
};

/// Where an edit is to be kept; and where it would be, if that home were chosen.
Place place_of(const Edit &edit);
Place place_in(const Edit &edit, Home home);

/// Whether to lose it is worth a word. To push about what code has made is not; to tune a value
/// that has to be copied into a data file by hand is.
bool is_worth_keeping(const Edit &edit);

/// The file of that home, whether or not the edit's values can be written there; or "".
std::string file_in(const Edit &edit, Home home);

/// What the types' files say is read once for each change of an edit, and again after this.
void place_look_again();

using Lengths =
    std::map<std::string, int>; ///< of lists as the files have them, by "fields.bag.count"

/// Why an edit does not fit its lists, to which the game has given other lengths; or "".
std::string changed_length(const Edit &edit, const Lengths &lengths);

#endif

// Going through every object for the tree. In a large game that takes longer than a picture may, so
// it is done in slices, and the tree shows the last survey that was finished.
#ifndef INSPECTOR_SURVEY_H
#define INSPECTOR_SURVEY_H

#include "inspector.h"

#include <vector>

/// Its ids may be stale.
struct Survey {
    size_t count;
    uint32_t groups;                          ///< those with objects, as GR_GROUP bits
    std::vector<gr_id> roots[GR_GROUP_COUNT]; ///< the objects that the tree puts under no other
    std::vector<gr_id> found;                 ///< by the search, if there is one
};

const Survey &survey_latest();

/// Restarts in the next slice, and looks for `search` from then on.
void survey_restart(const char *search);

/// Does one picture's share. Returns whether that has finished a survey.
bool survey_advance();

bool survey_is_under_way();

constexpr const char *BACKDROP_TYPE = "gr.tilemap";

/// The scene's map of that file, or the null id.
gr_id map_of_file(const std::string &file);

/// Whether the tree shows what the object owns in their groups, and not under it.
bool is_backdrop(gr_id id);
bool is_root(const gr_object &object);

#endif

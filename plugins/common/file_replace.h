// Saving over a file that someone else may be editing too.
#ifndef COMMON_FILE_REPLACE_H
#define COMMON_FILE_REPLACE_H

#ifdef __cplusplus
extern "C" {
#endif

#include "asset.h"

/// Gives the file the content `now` in one step, so that no reader and no crash sees half of it.
/// Refuses if it is read-only, or if its content is no longer `was`. A `was` whose `at` is null
/// means that there must be no such file yet; its own folder is made if need be. On Linux the file
/// keeps its mode. A symbolic link to it stays one. The path is UTF-8. A cause in `why` does not
/// name the file.
bool file_replace(const char *path, asset_bytes was, asset_bytes now, flaw *why);

#ifdef __cplusplus
}
#endif

#endif

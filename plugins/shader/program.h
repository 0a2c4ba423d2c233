// Programs: the files of GLSL, compiled, and kept in step with the disk.
#ifndef SHADER_PROGRAM_H
#define SHADER_PROGRAM_H

#include <graft/material.h>

/// The last good build of a file in assets/, or none. It lasts at least until this picture ends.
/// Ask in each picture that draws with it.
gr_shader program_get(const char *name);

/// Compiles those again whose text has changed.
void program_refresh_all(void);

/// Takes down the notices of files that are not there, and that the game has stopped asking for.
void program_expire_notices(void);

void program_forget_all(void);

#endif

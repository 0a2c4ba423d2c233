// The player's folder for one game: its save slots, and its settings.
#ifndef KERNEL_TIMELINE_DATA_FOLDER_H
#define KERNEL_TIMELINE_DATA_FOLDER_H

#include "core/base/log.h"
#include "core/user_data.h"
#include "timeline/settings.h"

typedef struct memory_slot {
    char *name;
    byte_array save;
} memory_slot;

typedef struct data_folder {
    bool in_memory;
    ARRAY(memory_slot) slots; ///< if it is in memory
    char *folder;             ///< null if there is none; it is made when it is first written to
    byte_array entries;       ///< as this run has found and left them
    settings_file settings;
    bool read_only; ///< the file of settings could not be read or written, and is left alone
} data_folder;

/// A game's name as that of a folder, for free().
char *data_folder_name(const char *game_name);

/// The usual folder for the game with that name, for free(), or null.
char *data_folder_default(const char *game_name);

/// Reads the settings, and which slots are filled. What cannot be read is logged. `folder` may be
/// null, and is not used `in_memory`.
void data_folder_open(data_folder *data, const char *folder, bool in_memory);
void data_folder_close(data_folder *data);

/// Takes the entries that the game has changed, and writes those settings that differ. A failure is
/// logged.
void data_folder_keep(data_folder *data, const byte_array *entries);

/// The path of a file there, for free(), after making the folder if `to_write`. Null on failure.
char *data_folder_path(const data_folder *data, const char *name, bool to_write, problem *why);

/// Reads a slot, or replaces it by `save`, which is null to empty it. A failure names the file.
bool data_folder_read(data_folder *data, const char *slot, byte_array *save, problem *why);
bool data_folder_write(data_folder *data, const char *slot, const byte_array *save, problem *why);

#endif

// What the inspector's panels share. Each panel is a function that builds it, in a file of its own.
#ifndef INSPECTOR_INSPECTOR_H
#define INSPECTOR_INSPECTOR_H

#include "backend.h"
#include "look.h"
#include "selection.h"

#include <string>

/// Where the game's picture lies, in the window's pixels.
struct View {
    ImVec2 corner, size;
};

/// The script's word for each gr_shape_kind.
constexpr const char *SHAPE_NAMES[] = {"box", "circle", "capsule", "polygon"};

void objects_panel(float height);
void fields_panel();
void world_panel(View view, bool picking);
void timeline_panel();
void events_panel();
void plugins_panel();
void profiler_panel();
void console_panel();
void edits_panel();

/// The row of Undo, Redo, Keep and Snap.
void edit_bar();

/// Say that the camera is the inspector's, and that edits have left the game.
void picture_notices(View view);
void notice_while_closed();

/// `key` is as backend::key_by_layout gives it. The second carries out this pass's, if it has one.
bool is_shortcut(int key, bool ctrl);
void take_shortcut();

void open_inspector(bool open);

/// Opens the inspector at a panel such as "events". Returns whether there is one.
bool show_panel(const std::string &word);

const char *run_command(int count, const char *const *words);

/// The gr_tool_want bits for the kinds of note that are switched on.
uint32_t events_wants();

/// Takes in the latest frame's costs, and the log's new lines.
void profiler_listen();
void console_listen();

/// What a script's `scene`, `system:NAME`, `@ID` or name stands for, or the null id.
gr_id subject_named(const std::string &word);

/// "@12".
std::string word_for(gr_id id);

std::vector<gr_id> find_all(gr_filter filter);
std::vector<gr_id> running_systems();

/// "1 edit", "2 edits".
std::string counted(int count, const char *one, const char *several);

/// "4", or with a name "4 foes".
std::string group_label(int group);

GR_PRINTF_(1) std::string format(const char *pattern, ...);

/// Text as one word of a script.
std::string in_quotes(const std::string &text);

/// "Boss", or "Grunt (Monster)" if the name is not that of the type, or of the variant.
std::string label_of(const char *name, const char *type);
std::string label_of(gr_id id);

/// Whether the text holds the part, with ASCII letters in either case.
bool holds(const char *text, const char *part);

/// Shows any text, as it is.
void text(const std::string &words, ImU32 color = INK);
void wrapped(const std::string &words, ImU32 color = INK);

/// Text that selects `id` when it is clicked.
void link(gr_id id, const std::string &words);

/// Explains the last item while the pointer is on it.
void hint(const char *words);

#endif

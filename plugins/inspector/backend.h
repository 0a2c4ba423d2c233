// Dear ImGui on the SDK: its input, its fonts, and its triangles. It works in the window's pixels.
#ifndef INSPECTOR_BACKEND_H
#define INSPECTOR_BACKEND_H

#include <graft/graft.h>
#include <graft/tool.h>

#include <imgui.h>

namespace backend {

/// Keeps input for the next picture. It is `ours` if the game does not get it.
void queue(const gr_tool_input &input, bool ours);

/// The key that has that one's letter on a US keyboard.
int key_by_layout(int key);

/// The key of ours, by layout, that has gone down for this pass; or 0.
int pressed();

/// Whether a key that is pressed now is meant for a panel.
bool wants_keys();

/// Whether a popup is open, which the next click is for wherever it lands.
bool has_popup();

/// Whether anything may still be moving.
bool is_busy();

/// Calls `build` until all input is used up, and draws what the last call built.
void draw(void (*build)());

/// Has the font learn the letters of text that comes from the game, and returns that text.
const char *shown(const char *text);

void close();

} // namespace backend

#endif

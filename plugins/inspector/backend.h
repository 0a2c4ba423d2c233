// Dear ImGui on the SDK: its input, its fonts, and its triangles. It works in the window's pixels.
#ifndef INSPECTOR_BACKEND_H
#define INSPECTOR_BACKEND_H

#include <graft/graft.h>
#include <graft/tool.h>

#include <imgui.h>

namespace backend {

/// Keeps input for the next picture.
void queue(const gr_tool_input &input);

/// Whether a key that is pressed now is meant for a panel.
bool wants_keys();

/// Whether a popup is open, which the next click is for wherever it lands.
bool has_popup();

/// Differs from one picture to the next, though each may take several passes.
uint64_t picture();

/// Whether anything may still be moving.
bool is_busy();

/// Calls `build` until all input is used up, and draws what the last call built.
void draw(void (*build)());

/// Has the font learn the letters of text that comes from the game, and returns that text.
const char *shown(const char *text);

void close();

} // namespace backend

#endif

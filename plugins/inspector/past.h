// A field's past: its plot, and its last change. A path is one of the selection's, as in a script.
#ifndef INSPECTOR_PAST_H
#define INSPECTOR_PAST_H

#include "inspector.h"

/// The button that asks why, and puts the answer away again, at the end of the last line.
void why_button(const std::string &path);

/// Shows the answer, if it is about that path.
void why_answer(const std::string &path);

/// A number through the whole of history, or each of a vector's two.
void plot_history(const std::string &path, bool is_vector);

#endif

// No other process shares a page's files, and nothing is built there.
#include "backends/files/workspace.h"

struct workspace {
    char unused;
};

workspace *workspace_take(const char *folder) {
    static workspace only;
    (void)folder;
    return &only;
}

void workspace_leave(workspace *w) { (void)w; }

// Telling the developer what is wrong, in the panel that shows the kernel's own notices. A plugin
// that includes this header also loads without the bundled service gr.notice.
#ifndef GRAFT_NOTICE_H
#define GRAFT_NOTICE_H

#include <graft/graft.h>

typedef struct gr_notice_table {
    void (*show)(const char *topic, const char *text);
} gr_notice_table;

#define GR_NOTICE_SERVICE "gr.notice"
#define GR_NOTICE_VERSION 1

/// Shows lines of text over the game, until the same topic is given other text, or null. A headless
/// run shows nothing, so log it too. It is not game state. Any time but inside GR_PLUGIN.
static inline void gr_show_notice(const char *topic, const char *text) {
    const gr_notice_table *service = (const gr_notice_table *)gr_service(
        GR_NOTICE_SERVICE, GR_NOTICE_VERSION, offsetof(gr_notice_table, show) + sizeof(gr_hook));
    if (service) service->show(topic, text);
}

#endif

#include "host/online.h"

#include "dev/script/difference.h"

static void take_changes(void *context) {
    host *h = context;
    const bool plugins = h->has_new_plugins, assets = h->has_new_assets;
    h->has_new_plugins = h->has_new_assets = false;
    if (assets) timeline_assets_changed(&h->timeline);
    if (assets) session_assets_changed(h->session);
    if (plugins)
        session_reload(h->session);
    else if (!session_reload_data(h->session))
        match_reloaded(&h->match);
}

void online_reload(host *h, bool plugins, bool assets) {
    h->has_new_plugins |= plugins;
    h->has_new_assets |= assets;
    if (!match_offer_changes(&h->match)) take_changes(h);
}

static char *name_difference(wire hosts, wire guests, const char *there) {
    problem why;
    char *text = difference_between(hosts, guests, (difference_sides){"on the host", there}, &why);
    return text ? text : text_format("a state cannot be read: %s", why.text);
}

void online_prepare(host *h) {
    const play_options *options = h->options;
    const match_options wanted = {
        .tuning = options->online.tuning,
        .unpaced = options->headless && (options->script || options->has_frames),
        .patient = options->script || options->can.guards,
        .memory = options->handover ? &options->handover->match : &h->match_memory,
        .context = h,
        .reload = take_changes,
        .difference = name_difference};
    match_prepare(&h->match, &h->timeline, &wanted);
}

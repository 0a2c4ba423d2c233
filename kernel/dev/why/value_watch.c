// The value is looked up anew at each of the session's notes, since it may move between two. A
// change that is found there is the latest callback's, and the watchpoint knows its line.
#include "dev/why/value_watch.h"

#include "backends/guards/blame.h"
#include "backends/guards/guard.h"
#include "backends/guards/watchpoint.h"
#include "core/world/value.h"
#include "dev/script/dump.h"
#include "dev/script/pose_place.h"

#include <math.h>

char *value_show(const session *s, gr_id id, const char *path) {
    place p;
    return place_find_in(s, id, path, &p) ? place_show(&session_game(s)->world, &p) : NULL;
}

void value_write_free(value_write *write) {
    free(write->before);
    free(write->after);
    free(write->edit);
    *write = (value_write){0};
}

static call running_call(const value_watch *w) {
    const call_state *calls = &session_game(w->session)->calls;
    return (call){calls->now.plugin, calls->now.callback, call_self(calls), NULL};
}

static bool rival_is_nan(const value_watch *w) {
    if (!w->rival_at) return false;
    return w->rival_is_double ? isnan(*(const double *)w->rival_at)
                              : isnan(*(const float *)w->rival_at);
}

static void find_rival(value_watch *w) {
    place p;
    const bool found = w->rival_path && place_find_in(w->session, w->rival_id, w->rival_path, &p);
    w->rival_at = found ? p.at : NULL;
    w->rival_is_double = found && p.form.kind == GR_KIND_F64;
}

static bool has_changed(const value_watch *w) {
    if (w->bits) return (*w->bytes.at ^ *(const uint8_t *)w->at) & w->bits;
    return memcmp(w->bytes.at, w->at, w->bytes.count) != 0;
}

static guard_fault *after_write(void *context) {
    value_watch *w = context;
    if (!has_changed(w)) return NULL;
    if (w->bytes.count <= sizeof w->seen.before)
        memcpy(&w->seen.before, w->bytes.at, w->bytes.count);
    memcpy(w->bytes.at, w->at, w->bytes.count);
    w->seen.changed = true;
    w->seen.rival_was_nan = rival_is_nan(w);
    w->seen.running = running_call(w);
    return &w->seen.trace;
}

// Notes where the place's value is kept. Returns its size, or 0 if only the kernel's calls change
// it.
static size_t find_storage(value_watch *w, const place *p) {
    const void **at = &w->at;
    const gr_object *o = p->object ? &p->object->public : NULL;
    *at = p->at;
    w->bits = 0;
    if (place_access_is_pose(p->access)) {
        const pose_storage kept = pose_place_storage((world *)&session_game(w->session)->world, p);
        *at = kept.at;
        w->bits = kept.bits;
        return kept.size;
    }
    if (p->access == PLACE_FIELD || p->access == PLACE_GEOMETRY) return p->form.size;
    switch (o ? p->access : PLACE_READ_ONLY) {
    case PLACE_NAME: *at = &o->name_; return sizeof o->name_;
    case PLACE_OWNER: *at = &o->owner; return sizeof o->owner;
    case PLACE_ENABLED: *at = &o->enabled; return sizeof o->enabled;
    default: return 0;
    }
}

// `p` is null if the value is not there. `in_call` if the plugin's call that did it still runs.
static void take_change(value_watch *w, const place *p, const char *shown, bool in_call) {
    const game *g = session_game(w->session);
    value_write *last = &w->last;
    value_write_free(last);
    // A later write has gone unseen, so the line would be the wrong one.
    if (w->seen.changed && p && p->at == w->at && has_changed(w)) w->seen.changed = false;
    last->frame = g->time.frame;
    last->found = true;
    last->rival_was_nan = w->seen.changed ? w->seen.rival_was_nan : rival_is_nan(w);
    text_assign(&last->after, shown);
    text_assign(&last->edit, w->edit);
    // Anything else may take several writes, and be half made before the last.
    if (w->seen.changed && p && p->at == w->at && kind_is_number(p->form.kind))
        last->before = dump_field(&g->world, &p->form, &w->seen.before);
    else
        text_assign(&last->before, w->shown);

    if (!w->seen.changed) {
        w->seen.trace.backtrace_count = 0;
        w->seen.running = in_call ? running_call(w) : w->running;
        if (in_call) guard_backtrace(&w->seen.trace);
    }
    if (!w->seen.running.plugin) w->seen.running = (call){.callback = w->step};
    session_blame(w->session, &w->seen.running, &w->seen.trace, &last->by);
}

// `made` if a call of the running plugin has just made an object or resized a list.
static void look(value_watch *w, bool made) {
    watchpoint_set(NULL, 0);
    find_rival(w);
    const game *g = session_game(w->session);
    place p;
    const bool found = place_find_in(w->session, w->id, w->path, &p);
    char *shown = found ? place_show(&g->world, &p) : NULL;
    if (w->notes && !value_same(shown, w->shown))
        take_change(w, found ? &p : NULL, shown,
                    made && (!found || !w->shown || p.access == PLACE_LENGTH));
    free(w->shown);
    w->shown = shown;
    w->notes++;
    w->seen.changed = false;
    // A run's object is known only at a write.
    w->running = (call){g->calls.now.plugin, g->calls.now.callback, g->calls.now.self, NULL};

    // The kernel moves objects between callbacks, so its own writes prove nothing.
    const size_t size = found && w->running.plugin ? find_storage(w, &p) : 0;
    w->bytes.count = 0;
    if (size) bytes_append(&w->bytes, w->at, size);
    watchpoint_set(w->at, size);
}

static void listen(void *context, const note *what) {
    value_watch *w = context;
    look(w, what->kind == NOTE_CREATED || what->kind == NOTE_RESIZED);
    if (what->kind == NOTE_STEP) w->step = what->text;
}

void value_watch_begin(value_watch *w) {
    watchpoint_open(after_write, w);
    look(w, false);
    session_listen(w->session, listen, w);
}

void value_watch_step(value_watch *w, const char *name, const char *edit) {
    look(w, false);
    w->step = name;
    w->edit = edit;
}

void value_watch_end(value_watch *w) {
    look(w, false);
    session_listen(w->session, NULL, NULL);
    watchpoint_close();
    blame_locate(&w->last.by);
    free(w->shown);
    array_free(&w->bytes);
}

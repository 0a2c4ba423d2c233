#include "dev/why/why.h"

#include "dev/script/dump.h"
#include "dev/script/place.h"
#include "dev/script/subject.h"

typedef struct search {
    value_watch watch;
    last_change result; ///< as history alone tells it
} search;

static void compare_frame(void *context, uint64_t at) {
    search *s = context;
    char *shown = value_show(s->watch.session, s->watch.id, s->watch.path);
    value_write *write = &s->result.write;
    if (!value_same(shown, write->after)) {
        s->result.found = true;
        s->result.at = at + 1;
        write->frame = session_status_of(s->watch.session).frame + 1;
        text_assign(&write->before, shown);
    }
    free(shown);
}

static void before_entry(void *context, tape_entry next) {
    value_watch *w = context;
    if (!w->notes) value_watch_begin(w);
    if (next.kind == TAPE_END)
        value_watch_end(w);
    else if (next.kind == TAPE_EDIT)
        value_watch_step(w, "script", (const char *)next.contents.at);
    else
        value_watch_step(w, next.kind == TAPE_STATE ? "load" : "", NULL);
}

// History has the last word on the values, and the replay on who wrote them.
static void take_replay(last_change *result, value_write *replayed) {
    value_write *known = &result->write;
    result->reproduced = replayed->found && value_same(replayed->after, known->after);
    if (result->reproduced) {
        text_assign(&known->before, replayed->before);
        known->frame = replayed->frame;
    }
    if (replayed->found) known->by = replayed->by;
    text_assign(&known->edit, replayed->edit);
    value_write_free(replayed);
}

last_change why_find(timeline *t, gr_id id, const char *path) {
    search s = {.watch = {.session = t->session, .id = id, .path = path},
                .result.write = {.after = value_show(t->session, id, path), .by.callback = ""}};
    snapshot current = {0};
    session_capture(t->session, &current);
    for (uint64_t end = timeline_now(t); end > timeline_oldest(t) && !s.result.found;)
        end = timeline_look_back(t, end, compare_frame, &s);
    if (s.result.found) {
        s.result.code_changed = timeline_code_differs(t, s.result.at);
        timeline_play_again(t, s.result.at, before_entry, &s.watch);
        take_replay(&s.result, &s.watch.last);
    }
    session_restore(t->session, &current);
    if (s.result.found) session_jumped(t->session);
    snapshot_free(&current);
    return s.result;
}

static json_t *show_if_known(const char *text) { return dump_text(text && *text ? text : NULL); }

// From "aim at boss.c:41, called at ..." it takes "boss.c:41".
static json_t *show_line(const char *location) {
    const char *at = strstr(location, " at "), *start = at ? at + strlen(" at ") : location;
    const char *colon = strchr(start, ':');
    if (!colon) return json_null();
    char *line = text_format("%.*s", (int)(colon - start) + (int)strcspn(colon, ","), start);
    json_t *shown = dump_text(line);
    free(line);
    return shown;
}

// The values go in as they are, since Jansson could not read back the greatest integers.
static void print_change(const last_change *change, FILE *out) {
    const value_write *write = &change->write;
    const fault_report *by = &write->by;
    json_t *rest = json_pack(
        "{so so so so so so so so so sb sb}", "plugin", show_if_known(by->plugin), "callback",
        show_if_known(by->callback), "place", show_line(by->place), "location",
        show_if_known(by->place), "file", show_if_known(by->stamp ? by->file : NULL), "type",
        show_if_known(by->class_name), "object",
        gr_is_null(by->object) ? json_null() : json_integer((json_int_t)by->object.bits), "name",
        show_if_known(by->object_name), "edit", dump_text(write->edit), "code_changed",
        change->code_changed, "reproduced", change->reproduced);
    char *text = json_dumps(rest, 0);
    fprintf(out, "{\"frame\": %llu, \"old\": %s, \"new\": %s, %s\n",
            (unsigned long long)write->frame, write->before ? write->before : "null", write->after,
            text + 1);
    free(text);
    json_decref(rest);
}

bool why_run(script *sc, words given, problem *why) {
    const char *subject = given.at[0], *path = given.at[1];
    if (!session_status_of(sc->session).can.history)
        return fail(why, "there is no history under --release");
    if (!strcmp(subject, "game") || !strcmp(subject, "setting"))
        return fail(why, "why takes an object, the scene or a system");
    gr_id id;
    place p;
    if (!place_find(sc->session, subject, path, &p, why) ||
        !subject_find(session_game(sc->session), subject, &id, why))
        return false;
    last_change change = why_find(sc->timeline, id, path);
    if (change.found)
        print_change(&change, sc->out);
    else
        fputs("null\n", sc->out);
    if (change.code_changed)
        log_line("graft: the code has changed since frame %llu, so the line is the new code's",
                 (unsigned long long)change.write.frame);
    value_write_free(&change.write);
    return true;
}

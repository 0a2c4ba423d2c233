// The service of tool.h in the SDK.
#include "backends/window/window.h"
#include "dev/describe.h"
#include "dev/script/dump.h"
#include "dev/tools/tools.h"

#include <graft/math.h>

static session *the_session(void) { return tools_open_now->session; }
static const game *the_game(void) { return session_game(the_session()); }
static const char *or_empty(const char *text) { return text ? text : ""; }

static const char *keep_text(char *text) {
    free(tools_open_now->last_text);
    return tools_open_now->last_text = text;
}

static void want(uint32_t wants) {
    tools_extras(tools_open_now, the_game()->calls.now.plugin)->wants = wants;
}

static void set_view(gr_vec2 corner, float scale) {
    if (!isfinite(corner.x + corner.y + scale)) return;
    scale = gr_clamp(scale, 0.05f, 1);
    gr_vec2 room = gr_mul(the_game()->render.screen_size, 1 - scale);
    session_set_inset(the_session(),
                      gr_xy(gr_clamp(corner.x, 0, room.x), gr_clamp(corner.y, 0, room.y)), scale);
}

static float pixel_ratio(void) {
    return the_game()->render.window ? window_pixel_ratio(the_game()->render.window) : 1;
}

static void copy_text(const char *text) {
    if (the_game()->render.window) window_copy_text(the_game()->render.window, or_empty(text));
}

static void run(const char *line) {
    if (line) *array_push(&tools_open_now->lines) = text_copy(line);
}

static const char *failure(void) { return tools_open_now->failure.text; }

static const char *command(int index) {
    const char *usage, *name = script_command_at(tools_open_now->script, (size_t)index, &usage);
    return name ? keep_text(text_format("%s%s", name, usage)) : NULL;
}

static const char *next_log_line(uint32_t *number) {
    if (!number) return NULL;
    if (log_count() > LOG_LINES_KEPT && *number < log_count() - LOG_LINES_KEPT)
        *number = log_count() - LOG_LINES_KEPT;
    const char *line = log_recall(*number);
    *number += line != NULL;
    return line;
}

static const gr_tool_times *times(void) {
    static gr_tool_times now;
    const time_control *tc = tools_open_now->time_control;
    now = (gr_tool_times){sizeof now,
                          (int32_t)timeline_past(tc->timeline),
                          (int32_t)timeline_future(tc->timeline),
                          (float)the_game()->time.step,
                          (float)tc->speed,
                          tc->paused,
                          timeline_replaying(tc->timeline),
                          session_fault(the_session()) != NULL,
                          0};
    return &now;
}

static uint32_t marks(int offset) {
    return timeline_marks(tools_open_now->script->timeline, offset);
}

static void set_paused(bool paused) {
    tools_open_now->asked_pause = true;
    tools_open_now->pause = paused;
}

static void set_speed(float speed) {
    if (!isnan(speed)) tools_open_now->time_control->speed = gr_clamp(speed, 0.01f, 4);
}

static void move(int frames) {
    set_paused(true);
    tools_open_now->move = frames;
}

static void follow(gr_id id) { tools_open_now->journal.followed = id; }

static const gr_tool_footprint *footprint(int index) {
    const trail *path = &tools_open_now->trail;
    bool current = gr_same(path->id, tools_open_now->journal.followed);
    return current && (size_t)index < path->footprints.count ? &path->footprints.at[index] : NULL;
}

static const gr_tool_note *publish_note(const journal_entry *kept) {
    static gr_tool_note given;
    if (!kept) return NULL;
    given = (gr_tool_note){sizeof given,       kept->kind,
                           kept->frame,        kept->subject.id,
                           kept->other.id,     or_empty(kept->subject.class_name),
                           kept->subject.name, or_empty(kept->other.class_name),
                           kept->other.name,   kept->text};
    return &given;
}

static const gr_tool_note *note_at(int index) {
    return publish_note(journal_at(&tools_open_now->journal, (size_t)index));
}

static const gr_tool_note *deletion(gr_id id) {
    return publish_note(journal_deletion(&tools_open_now->journal, id));
}

static const gr_tool_cost *cost(int index) {
    tools *t = tools_open_now;
    t->costs_read = true;
    return (size_t)index < t->costs.count ? &t->costs.at[index] : NULL;
}

static const gr_tool_plugin_file *publish_file(int index) {
    static gr_tool_plugin_file given;
    const plugin_file *file = session_file(the_session(), (size_t)index);
    if (!file) return NULL;
    given = (gr_tool_plugin_file){
        sizeof given, file->running != NULL, file->label, or_empty(file->refusal),
        or_empty(file->running ? tools_extras(tools_open_now, file->running->file)->changes
                               : NULL)};
    return &given;
}

static const char *declarations(int index) {
    const plugin_file *file = session_file(the_session(), (size_t)index);
    return !file ? NULL : file->running ? keep_text(describe_plugin(file->running)) : "";
}

static void ask_why(gr_id id, const char *path) {
    tools_open_now->question.id = id;
    tools_open_now->question.answered = false;
    text_assign(&tools_open_now->question.path, path);
}

static const gr_tool_change *answer(void) {
    static gr_tool_change given;
    const tools *t = tools_open_now;
    if (!t->question.answered) return NULL;
    const last_change *change = &t->question.answer;
    const value_write *write = &change->write;
    const timeline *line = t->script->timeline;
    const uint64_t now = timeline_now(line) + t->in_frame; // A move waits for the frame's end.
    const bool in_reach = change->at > timeline_oldest(line) && change->at <= now;
    given =
        (gr_tool_change){.size = sizeof given,
                         .back = in_reach ? (int32_t)(now - change->at + 1) : 0,
                         .frame = write->frame,
                         .by = write->by.object,
                         .before = or_empty(write->before),
                         .after = or_empty(write->after),
                         .plugin = write->by.plugin,
                         .type = write->by.class_name,
                         .callback = write->by.callback,
                         .place = write->edit && !write->by.stamp ? write->edit : write->by.place,
                         .found = change->found,
                         .code_changed = change->code_changed,
                         .reproduced = change->reproduced};
    return &given;
}

static const gr_vec2 *samples(gr_id id, const char *path, int *count) {
    const plot *p = plots_ask(&tools_open_now->plots, id, or_empty(path));
    if (count) *count = (int)p->samples.count;
    return p->samples.at;
}

static void set_pause_on_nan(bool on) { tools_open_now->nan_pause.on = on; }
static bool pauses_on_nan(void) { return tools_open_now->nan_pause.on; }

static void set_camera(int view, gr_vec2 pos, float zoom) {
    if (view < 0 || view >= GR_VIEW_COUNT || !isfinite(pos.x + pos.y + zoom)) return;
    tools_open_now->camera = (tool_camera){
        zoom > 0 ? the_game()->calls.now.plugin : NULL, view, {.pos = pos, .zoom = zoom}};
}

static void between_frames(gr_hook hook) {
    tools_extras(tools_open_now, the_game()->calls.now.plugin)->between_frames = hook;
    tools_open_now->has_hooks = true;
}

static const char *declared_fields(gr_role role, const char *name) {
    const world *w = &the_game()->world;
    const class_info *class = class_find(&w->classes, role, or_empty(name));
    return class && class->declared ? keep_text(dump_layout(w, class->declared)) : "";
}

const gr_tool_table tool_service = {
    .want = want,
    .set_view = set_view,
    .pixel_ratio = pixel_ratio,
    .copy_text = copy_text,
    .run = run,
    .failure = failure,
    .command = command,
    .log_line = next_log_line,
    .times = times,
    .marks = marks,
    .pause = set_paused,
    .set_speed = set_speed,
    .move = move,
    .follow = follow,
    .footprint = footprint,
    .note = note_at,
    .deletion = deletion,
    .cost = cost,
    .plugin_file = publish_file,
    .declarations = declarations,
    .ask_why = ask_why,
    .answer = answer,
    .samples = samples,
    .set_pause_on_nan = set_pause_on_nan,
    .pauses_on_nan = pauses_on_nan,
    .set_camera = set_camera,
    .between_frames = between_frames,
    .declared_fields = declared_fields,
};

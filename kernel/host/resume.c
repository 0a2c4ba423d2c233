#include "host/resume.h"

#include "backends/files/files.h"
#include "backends/window/window.h"
#include "core/base/text.h"

static const double PERIOD = 1;           // between two writes
static const double ANSWER_SECONDS = 1.5; // of the game's time, that an answer may be ahead of one

// Of the game's time. Someone who has forgotten --resume needs a while to notice.
static const double PLAYER_HOLD = 30, SCRIPT_HOLD = 1;

static session_status status(const resume *r) { return session_status_of(r->timeline->session); }

// The game's process outlives a supervisor that has been killed by a moment.
static workspace *await_folder(const char *folder) {
    workspace *lock;
    for (int tries = 0; !(lock = workspace_take(folder)) && tries < 10; tries++)
        window_wait(NULL, 0.005);
    return lock;
}

void resume_open(resume *r, timeline *t, const char *game_name, const play_options *options) {
    *r = (resume){.timeline = t};
    if (!t->data.folder) return;
    char *name = data_folder_name(game_name);
    r->folder = text_format("%s/resume/%s", t->data.folder, name);
    free(name);
    r->unfinished = text_format("%s/unfinished.save", r->folder);
    r->stopped = text_format("%s/stopped.save", r->folder);
    r->writes = options->can.history && !options->replay;
    // Of two runs at a time, the first keeps the folder.
    if (r->writes && files_is_folder(r->folder)) r->writes = (r->lock = await_folder(r->folder));
}

bool resume_load(resume *r, problem *why) {
    const char *path = r->folder && files_exists(r->unfinished) ? r->unfinished : r->stopped;
    if (!path || !files_exists(path)) {
        log_line("graft: there is no run to resume, so the game starts from the beginning");
        return true;
    }
    if (!timeline_load(r->timeline, path, why)) return fail(why, "--resume: %s", why->text);
    log_line("graft: resumed after frame %llu", (unsigned long long)status(r).frame);
    return true;
}

void resume_offer(resume *r, const play_options *options) {
    if (!r->lock || !files_exists(r->unfinished)) return;
    log_line("graft: the last run was cut off; to go on from there, start again with --resume");
    const bool is_played = !options->script && !options->has_frames;
    r->hold = (uint64_t)((is_played ? PLAYER_HOLD : SCRIPT_HOLD) / status(r).step);
}

void resume_begin(resume *r) {
    r->frame = status(r).frame;
    r->revisions = r->timeline->revisions;
    r->due = clock_seconds() + PERIOD;
}

void resume_count_frame(resume *r) { r->hold -= r->hold > 0; }

static bool may_write(const resume *r) { return r->writes && !r->hold && status(r).started; }

static bool has_changed(const resume *r) {
    return r->frame != status(r).frame || r->revisions != r->timeline->revisions;
}

static bool write_save(resume *r, const char *path, problem *why) {
    if (!r->lock && !files_make_folder(r->folder, why))
        return fail(why, "%s: %s", r->folder, why->text);
    if (!r->lock) r->writes = (r->lock = workspace_take(r->folder));
    const bool written = !r->writes || timeline_save_quickly(r->timeline, path, why);
    resume_begin(r);
    return written;
}

void resume_poll(resume *r, bool answering) {
    if (!may_write(r) || !has_changed(r) || r->timeline->is_ahead) return;
    const session_status now = status(r);
    const double ahead =
        (double)(now.frame > r->frame ? now.frame - r->frame : r->frame - now.frame) * now.step;
    problem why;
    if ((clock_seconds() < r->due && !(answering && ahead >= ANSWER_SECONDS)) ||
        write_save(r, r->unfinished, &why))
        return;
    log_line("%s; this run cannot be resumed", why.text);
    r->writes = false;
}

void resume_close(resume *r) {
    if (r->folder && may_write(r) && (has_changed(r) || files_exists(r->unfinished)) &&
        write_save(r, r->stopped, &(problem){0}) && r->lock)
        remove(r->unfinished);
    workspace_leave(r->lock);
    free(r->folder);
    free(r->unfinished);
    free(r->stopped);
    *r = (resume){0};
}

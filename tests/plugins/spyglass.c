// A tool that logs what the service for tools tells it, on `spy WHAT [WORD]`.
#include <graft/graft.h>
#include <graft/tool.h>

#include <stdlib.h>

static void tell_times(const gr_tool_table *tool) {
    gr_tool_times now = *tool->times();
    gr_log("past %d future %d faulted %d", now.past, now.future, now.faulted);
    for (int offset = -now.past - 1; offset <= now.future + 1; offset++)
        if (tool->marks(offset)) gr_log("mark %u at %d.", tool->marks(offset), offset);
}

static void tell_path(const gr_tool_table *tool) {
    int count = 0;
    while (tool->footprint(count)) count++;
    gr_tool_footprint last = count ? *tool->footprint(count - 1) : (gr_tool_footprint){0};
    gr_log("%d footprints, to x %.0f in frame %d.", count, last.pos.x, (int)last.frame);
}

static void tell_note(const gr_tool_note *note) {
    static const char *const kinds[] = {"created", "deleted", "enter", "exit", "event"};
    gr_log("%d %s [%s] [%s] %s", (int)note->frame, kinds[note->kind], note->subject_type,
           note->other_type, note->text);
}

static void tell_costs(const gr_tool_table *tool) {
    for (int i = 0; tool->cost(i); i++) {
        const gr_tool_cost *cost = tool->cost(i);
        gr_log("cost %d %s [%s] [%s] [%s] %u", (int)cost->frame, cost->step, cost->plugin,
               cost->type, cost->callback, cost->calls);
    }
}

static void tell_files(const gr_tool_table *tool) {
    for (int i = 0; tool->plugin_file(i); i++) {
        const gr_tool_plugin_file *file = tool->plugin_file(i);
        if (strncmp(file->file, "plugins/", 8) != 0) continue;
        gr_log("file %s runs %d [%s]", file->file, file->running, file->refusal);
        gr_log("%s", file->changes);
        gr_log("%s", tool->declarations(i));
    }
}

static const char *spy(int count, const char *const *words) {
    static gr_id followed;
    const gr_tool_table *tool = gr_tool();
    if (!tool) return "no service";
    const char *what = words[1], *word = count > 2 ? words[2] : "";
    if (!strcmp(what, "want")) tool->want((uint32_t)strtol(word, NULL, 10));
    if (!strcmp(what, "run")) tool->run(word);
    if (!strcmp(what, "move")) tool->move((int)strtol(word, NULL, 10));
    if (!strcmp(what, "follow")) tool->follow(followed = gr_find(word));
    if (!strcmp(what, "meddle")) gr_delete(gr_find(word));
    if (!strcmp(what, "failure")) gr_log("failure [%s]", tool->failure());
    if (!strcmp(what, "times")) tell_times(tool);
    if (!strcmp(what, "path")) tell_path(tool);
    if (!strcmp(what, "costs")) tell_costs(tool);
    if (!strcmp(what, "files")) tell_files(tool);
    if (!strcmp(what, "ending") && tool->deletion(followed)) tell_note(tool->deletion(followed));
    for (int i = 0; !strcmp(what, "notes") && tool->note(i); i++) tell_note(tool->note(i));
    return NULL;
}

GR_PLUGIN("spyglass") { gr_register_tool_command("spy", spy); }

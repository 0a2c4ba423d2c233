// Writes to files as a tool does. `note KIND OBJECT [WORD]` notes a change with the value that the
// object has now, and `keep` writes those. `json FILE PATH [VALUE]` sets or removes a value.
#include "../../plugins/common/file_replace.h"
#include "../../plugins/common/json_edit.h"

#include <graft/map_edit.h>

#include <stdio.h>
#include <stdlib.h>

enum { CHANGES_MAX = 64 };

static gr_map_change changes[CHANGES_MAX];
static char texts[CHANGES_MAX][2][256];
static int change_count;
static gr_id map;

static gr_value field_of(gr_id id, const char *path, char *room) {
    const gr_kind kind = gr_field_kind(id, path);
    if (kind == GR_KIND_LIST) return gr_value_i32(gr_field_count(id, path));
    if (kind != GR_KIND_ENUM && kind != GR_KIND_TEXT) return gr_get_value(id, path, GR_KIND_NONE);
    snprintf(room, sizeof texts[0][0], "%s", gr_get_text(id, path));
    return gr_value_text(room);
}

static const char *note(int count, const char *const *words) {
    static const char *const kinds[] = {"move", "resize", "turn", "rename",
                                        "set",  "add",    "copy", "delete"};
    const gr_id id = count > 2 ? gr_find(words[2]) : gr_no_id();
    if (!gr_alive(id) || change_count == CHANGES_MAX) return "write note KIND OBJECT [WORD]";
    char *text = texts[change_count][0];
    const char *word = count > 3 ? words[3] : "";
    gr_map_change c = {.object = id, .text = text, .value = gr_value_vec2(gr_read(id)->pos)};
    while (c.kind <= GR_MAP_DELETE && strcmp(kinds[c.kind], words[1]) != 0) c.kind++;
    snprintf(text, sizeof texts[0][0], "%s%s", c.kind == GR_MAP_RENAME ? gr_name_of(id) : word,
             gr_field_kind(id, word) == GR_KIND_LIST ? ".count" : "");
    if (c.kind == GR_MAP_RESIZE) c.value = gr_value_vec2(gr_read(id)->scale);
    if (c.kind == GR_MAP_TURN) c.value = gr_value_f32(gr_angle_of(id));
    if (c.kind == GR_MAP_SET) c.value = field_of(id, word, texts[change_count][1]);
    if (c.kind == GR_MAP_COPY) c.value = gr_value_id(gr_find(word));
    const gr_map_origin *from = gr_map_edit()->origin(id);
    if (!from) from = gr_map_edit()->map_for(gr_read(id)->pos);
    if (from && !change_count) map = from->map;
    changes[change_count++] = c;
    return NULL;
}

static const char *keep(int count, const char *const *words) {
    (void)count, (void)words;
    const char *refusal = gr_map_edit()->write(map, changes, sizeof *changes, change_count);
    if (refusal) gr_log("%s", refusal);
    change_count = 0;
    return NULL;
}

static const char *origin(int count, const char *const *words) {
    const gr_map_origin *from = gr_map_edit()->origin(gr_find(words[count - 1]));
    gr_log("%s#%d", from ? from->file : "", from ? from->number : 0);
    return NULL;
}

// With `json-stale`, the file is taken to have had a byte less when it was read.
static const char *edit_json(int count, const char *const *words) {
    if (count < 3) return "write json FILE PATH [VALUE]";
    asset file = asset_named(words[1]);
    file.is_path = true;
    asset_bytes was = {0}, now = {0};
    flaw why = {0};
    if (asset_exists(&file) && asset_read(&file, &was, &why)) asset_read(&file, &now, &why);
    if (!now.at) now = (asset_bytes){memcpy(malloc(4), "{}\n", 4), 3};
    was.size -= was.at && strcmp(words[0], "json-stale") == 0;
    if (!(count > 3 ? json_edit_set(&now, words[2], words[3], &why)
                    : json_edit_remove(&now, words[2], &why)) ||
        !file_replace(words[1], was, now, &why))
        gr_log("%s", why.text);
    free(was.at);
    free(now.at);
    return NULL;
}

GR_PLUGIN("scribe") {
    gr_register_tool_command("note", note);
    gr_register_tool_command("keep", keep);
    gr_register_tool_command("origin", origin);
    gr_register_tool_command("json", edit_json);
    gr_register_tool_command("json-stale", edit_json);
}

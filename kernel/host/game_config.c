#include "host/game_config.h"

#include "backends/files/files.h"
#include "core/base/text.h"
#include "data/document.h"

#include <ctype.h>
#include <errno.h>
#include <jansson.h>
#include <math.h>
#include <string.h>

enum { VERSION = 1, FILE_BYTES_MAX = 65536, SIDE_MAX = 16384, RATE_MAX = 1000, HANG_MAX = 86400 };
enum { ID_BYTES_MAX = 80, LAUNCHER_BYTES_MAX = 200, HISTORY_MB_MAX = 65536 };

static bool is_between(const json_t *value, double least, double most) {
    return json_is_number(value) && json_number_value(value) >= least &&
           json_number_value(value) <= most;
}

static bool is_count(const json_t *value, double most) {
    return is_between(value, 1, most) && fmod(json_number_value(value), 1) == 0;
}

static bool read_text(const json_t *value, char **text, problem *why) {
    if (!json_is_string(value)) return fail(why, "it must be text in double quotes");
    free(*text);
    *text = text_copy(json_string_value(value));
    return true;
}

static bool read_version(const json_t *value, game_config *read, problem *why) {
    (void)read;
    if (!is_count(value, HUGE_VAL)) return fail(why, "it must be a whole number, such as 1");
    return json_number_value(value) <= VERSION ||
           fail(why, "the file is of version %g, and this Graft reads up to %d; use a newer Graft",
                json_number_value(value), VERSION);
}

static bool read_game_version(const json_t *value, game_config *read, problem *why) {
    if (!is_between(value, 0, 0) && !is_count(value, INT32_MAX))
        return fail(why, "it must be a whole number that rises with each release, such as 2");
    read->game_version = (int32_t)json_number_value(value);
    return true;
}

static bool read_title(const json_t *value, game_config *read, problem *why) {
    return read_text(value, &read->title, why);
}

static bool read_id(const json_t *value, game_config *read, problem *why) {
    return read_text(value, &read->id, why) &&
           ((read->id[0] && strlen(read->id) <= ID_BYTES_MAX) ||
            fail(why, "it must have from 1 to %d bytes", ID_BYTES_MAX));
}

static bool leaves_folder(const char *path) {
    if (strchr("/\\", path[0]) || path[1] == ':') return true;
    for (size_t length; *path; path += length + (path[length] != '\0')) {
        length = strcspn(path, "/\\");
        if (length == 2 && strncmp(path, "..", 2) == 0) return true;
    }
    return false;
}

static bool read_icon(const json_t *value, game_config *read, problem *why) {
    return read_text(value, &read->icon, why) &&
           (!read->icon[0] || !leaves_folder(read->icon) ||
            fail(why, "it must be the name of an image in assets/, such as \"icon.png\""));
}

// Windows keeps these names for devices, whatever ending follows them.
static bool is_device(const char *name) {
    static const char *const devices[] = {"CON", "PRN", "AUX", "NUL", "CONIN$", "CONOUT$"};
    static const char *const superscripts[] = {"\xc2\xb9", "\xc2\xb2", "\xc2\xb3"};
    int length = (int)strcspn(name, ".");
    while (length && name[length - 1] == ' ') length--;
    char stem[16];
    snprintf(stem, sizeof stem, "%.*s", length, name);
    for (size_t i = 0; i < sizeof devices / sizeof *devices; i++)
        if (text_is(stem, devices[i])) return true;
    bool numbered = length == 4 && isdigit((unsigned char)stem[3]);
    for (size_t i = 0; length == 5 && i < 3; i++) numbered |= text_ends_with(stem, superscripts[i]);
    stem[3] = '\0';
    return numbered && (text_is(stem, "COM") || text_is(stem, "LPT"));
}

bool game_config_check_file_name(const char *name, problem *why) {
    for (const char *c = name; *c; c++) {
        if ((unsigned char)*c < ' ')
            return fail(why, "a file's name cannot hold a control character");
        if (strchr("/\\:*?\"<>|", *c))
            return fail(why, "on Windows, a file's name cannot hold %c", *c);
    }
    if (text_ends_with(name, ".") || text_ends_with(name, " "))
        return fail(why, "on Windows, a file's name cannot end in a dot or a space");
    return !is_device(name) || fail(why, "on Windows, that is the name of a device");
}

static bool read_launcher(const json_t *value, game_config *read, problem *why) {
    if (!read_text(value, &read->launcher, why)) return false;
    const char *name = read->launcher;
    if (!name[0] || strlen(name) > LAUNCHER_BYTES_MAX)
        return fail(why, "it must have from 1 to %d bytes", LAUNCHER_BYTES_MAX);
    if (name[0] == '.') return fail(why, "a name that starts with a dot is hidden on Linux");
    if (text_ends_with(name, ".exe"))
        return fail(why, "leave out the .exe, which a package for Windows adds");
    return game_config_check_file_name(name, why);
}

static bool read_history(const json_t *value, game_config *read, problem *why) {
    read->history_mb = json_number_value(value);
    return is_between(value, 0, HISTORY_MB_MAX) ||
           fail(why, "it must be a number of megabytes up to %d, or 0 for none", HISTORY_MB_MAX);
}

static bool read_start(const json_t *value, game_config *read, problem *why) {
    return read_text(value, &read->start, why);
}

static bool read_size(const json_t *value, game_config *read, problem *why) {
    const json_t *width = json_array_get(value, 0), *height = json_array_get(value, 1);
    if (json_array_size(value) != 2 || !is_count(width, SIDE_MAX) || !is_count(height, SIDE_MAX))
        return fail(why, "it must be [WIDTH, HEIGHT], in whole numbers from 1 to %d", SIDE_MAX);
    read->size = (gr_vec2){(float)json_number_value(width), (float)json_number_value(height)};
    return true;
}

static bool read_pixel_art(const json_t *value, game_config *read, problem *why) {
    read->pixel_art = json_is_true(value);
    return json_is_boolean(value) || fail(why, "it must be true or false, with no quotes");
}

static bool read_frame_rate(const json_t *value, game_config *read, problem *why) {
    read->frame_rate = json_number_value(value);
    return is_between(value, 1, RATE_MAX) ||
           fail(why, "it must be a number of frames per second, from 1 to %d", RATE_MAX);
}

bool game_config_check_hang_limit(double seconds, problem *why) {
    return (seconds >= 0 && seconds <= HANG_MAX) ||
           fail(why, "it must be a number of seconds up to %d, or 0 for no limit", HANG_MAX);
}

static bool read_hang_limit(const json_t *value, game_config *read, problem *why) {
    read->hang_limit = json_is_number(value) ? json_number_value(value) : -1;
    return game_config_check_hang_limit(read->hang_limit, why);
}

// The version is first, since a newer file may give the other keys other meanings.
static const struct {
    const char *name;
    bool (*read)(const json_t *value, game_config *read, problem *why);
} keys[] = {
    {"version", read_version},
    {"title", read_title},
    {"size", read_size},
    {"start", read_start},
    {"frame_rate", read_frame_rate},
    {"hang_limit", read_hang_limit},
    {"id", read_id},
    {"history_mb", read_history},
    {"icon", read_icon},
    {"launcher", read_launcher},
    {"pixel_art", read_pixel_art},
    {"game_version", read_game_version},
};

enum { KEYS = sizeof keys / sizeof *keys };

// Takes the known keys out of `top`.
static bool read_keys(json_t *top, game_config *read, problem *why) {
    if (!json_is_object(top))
        return fail(why, "%s: it must be a JSON object, such as {\"version\": 1}", read->path);
    for (size_t i = 0; i < KEYS; i++) {
        const json_t *value = json_object_get(top, keys[i].name);
        if (value && !keys[i].read(value, read, why))
            return fail(why, "%s: \"%s\": %s", read->path, keys[i].name, why->text);
        json_object_del(top, keys[i].name);
    }
    for (void *rest = json_object_iter(top); rest; rest = json_object_iter_next(top, rest)) {
        guess best = {.wrong = json_object_iter_key(rest)};
        for (size_t i = 0; i < KEYS; i++) guess_offer(&best, keys[i].name);
        log_line("%s: unknown key \"%.64s\" is ignored%s", read->path, best.wrong, best.hint);
    }
    return true;
}

static bool parse(const char *text, size_t size, game_config *read, problem *why) {
    if (size > FILE_BYTES_MAX)
        return fail(why, "%s: it is larger than %d bytes", read->path, FILE_BYTES_MAX);
    json_t *top = document_parse_json(read->path, text, size, why);
    if (!top) return false;
    bool ok = read_keys(top, read, why);
    json_decref(top);
    return ok;
}

// Windows would read it, so ignoring it silently would make the game differ there.
static void warn_of_other_case(const char *folder) {
    file_list files = {0};
    if (files_list(folder, &files, &(problem){0}))
        for (size_t i = 0; i < files.count; i++)
            if (text_is(files.at[i].name, "game.json"))
                log_line("%s/%s: it is ignored; name it game.json", folder, files.at[i].name);
    files_list_free(&files);
}

static char *name_of_folder(const char *folder) {
    char *whole = files_absolute(folder);
    const char *slash = whole ? strrchr(whole, '/') : NULL;
    char *name = text_copy(slash && slash[1] ? slash + 1 : "Graft");
    free(whole);
    return name;
}

bool game_config_read(const char *folder, game_config *read, problem *why) {
    *read = (game_config){.path = text_format("%s/game.json", folder),
                          .title = name_of_folder(folder),
                          .icon = text_copy(""),
                          .size = {1280, 768},
                          .frame_rate = 60,
                          .hang_limit = 2,
                          .history_mb = 256};
    FILE *file = fopen(read->path, "rb");
    if (!file && errno != ENOENT) return fail(why, "%s: %s", read->path, strerror(errno));
    if (!file) {
        warn_of_other_case(folder);
        return true;
    }
    char *text = memory_alloc(FILE_BYTES_MAX + 2);
    size_t size = fread(text, 1, FILE_BYTES_MAX + 1, file);
    bool ok = ferror(file) ? fail(why, "%s: %s", read->path, strerror(errno))
                           : parse(text, size, read, why);
    fclose(file);
    free(text);
    return ok;
}

void game_config_free(game_config *read) {
    free(read->path);
    free(read->title);
    free(read->id);
    free(read->start);
    free(read->icon);
    free(read->launcher);
}

char *game_config_text(const game_config *chosen) {
    json_t *all =
        json_pack("{si ss ss* ss* ss* ss* s[ii] sf}", "version", VERSION, "title", chosen->title,
                  "id", chosen->id, "start", chosen->start, "icon",
                  chosen->icon[0] ? chosen->icon : NULL, "launcher", chosen->launcher, "size",
                  (int)chosen->size.x, (int)chosen->size.y, "frame_rate", chosen->frame_rate);
    if (chosen->pixel_art) json_object_set_new(all, "pixel_art", json_true());
    if (chosen->game_version)
        json_object_set_new(all, "game_version", json_integer(chosen->game_version));
    char *text = json_dumps(all, JSON_INDENT(2));
    json_decref(all);
    return text;
}

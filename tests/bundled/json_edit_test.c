// Changing one value of a JSON file, as the bundled tools do.
#include "kit.h"

#include <sys/stat.h>
#include <unistd.h>

// In all of these, ' stands for ".
typedef struct example {
    const char *before, *path, *value, *after;
} example;

static const char *quoted(const char *text) {
    return g_strdelimit((char *)format("%s", text), "'", '"');
}

static const char *as_word(const char *text) {
    g_autoptr(GString) word = g_string_new(text);
    g_string_replace(word, "'", "\\\"", 0);
    return format("\"%s\"", word->str);
}

// Returns the log.
static const char *check(const example *all, size_t count) {
    const char *game = game_with("scribe", "walker"), *script = "";
    for (size_t i = 0; i < count; i++) {
        file_write(game, format("%zu.json", i), quoted(all[i].before));
        script = format("%sjson %zu.json \"%s\" %s\n", script, i, all[i].path,
                        all[i].value ? as_word(all[i].value) : "");
    }
    const child *run = play_well(game, script);
    for (size_t i = 0; i < count; i++)
        assert_text(file_read(path_in(game, format("%zu.json", i)), NULL),
                    quoted(all[i].after ? all[i].after : all[i].before));
    return run->err;
}

Test(json_edit, a_value_is_set_and_every_other_byte_stays) {
    static const example all[] = {
        {"\xef\xbb\xbf{ 'a' :1.50 ,'b':'}\\'' }", "a", "[2]",
         "\xef\xbb\xbf{ 'a' :[2] ,'b':'}\\'' }"},
        {"{'b':{'a':[1]},'a':[1,{'a':2}]}", "a[1].a", "3", "{'b':{'a':[1]},'a':[1,{'a':3}]}"},
        {"{'\\u0061': 18446744073709551615}", "a", "'한'", "{'\\u0061': '한'}"},
        {"[1]\n", "", "{}", "{}\n"},
    };
    assert_text(check(all, G_N_ELEMENTS(all)), "");
}

Test(json_edit, what_is_missing_is_added_in_the_files_own_layout) {
    static const example all[] = {
        {"{'v': 1}", "f.hp", "5", "{'v': 1, 'f': {'hp': 5}}"},
        {"{'a':[1]}", "a[1]", "2", "{'a':[1,2]}"},
        {"{\r\n\t'v': 1\r\n}\r\n", "f.g.h", "2",
         "{\r\n\t'v': 1,\r\n\t'f': {\r\n\t\t'g': {\r\n\t\t\t'h': 2\r\n\t\t}\r\n\t}\r\n}\r\n"},
        {"{\n    'f': { }\n}", "f.a[0]", "1",
         "{\n    'f': {\n        'a': [\n            1\n        ]\n    }\n}"},
        {"{\n  'f': {'a': 1}\n}", "f.b.c", "2", "{\n  'f': {'a': 1, 'b': {'c': 2}}\n}"},
        {"{}\n", "v", "1", "{\n  'v': 1\n}\n"},
    };
    assert_text(check(all, G_N_ELEMENTS(all)), "");
}

Test(json_edit, a_removed_value_takes_its_comma_along) {
    static const example all[] = {
        {"{\n  'a': 1,\n  'b': 2\n}", "a", NULL, "{\n  'b': 2\n}"},
        {"{\n  'a': 1,\n  'b': 2\n}", "b", NULL, "{\n  'a': 1\n}"},
        {"{'f': {\n  'a': [1]\n}}", "f.a", NULL, "{'f': {}}"},
        {"[1, 2, 3]", "[1]", NULL, "[1, 3]"},
        {"{'a': 1}", "a.b.c", NULL, NULL},
    };
    assert_text(check(all, G_N_ELEMENTS(all)), "");
}

Test(json_edit, a_refusal_gives_its_cause_and_changes_nothing) {
    static const example all[] = {
        {"{'a':\n1,}", "a", "2", NULL}, {"{}", "a", "1, 'b': 2", NULL},
        {"{'a': 1}", "a.b", "2", NULL}, {"{}", "a.b[1]", "2", NULL},
        {"{}", "a..b", "2", NULL},
    };
    const char *log = check(all, G_N_ELEMENTS(all));
    for (const char *const *cause =
             WORDS(": line 2, column", "the value, line 1", "a is not an object",
                   "a.b has fewer than 1", "\"a..b\" is no path");
         *cause; cause++)
        assert_lines(log, 1, *cause);
}

Test(json_edit, a_file_keeps_its_mode_and_its_link_and_is_spared_if_it_has_changed) {
    const char *game = game_with("scribe", "walker"),
               *real = file_write(game, "d/한 글.json", "[1] ");
    cr_assert(chmod(real, 0640) == 0 && symlink(real, path_in(game, "link.json")) == 0);
    cr_assert(chmod(file_write(game, "d/locked.json", "[1]"), 0444) == 0);
    assert_text(said(play_well(game, "json link.json [0] 2\njson-stale link.json [0] 3\n"
                                     "json d/locked.json [0] 2\njson d/new.json a 1\n")),
                "it has changed since it was read it is read-only");
    struct stat status;
    // Windows has no modes: there a new file takes its rights from its folder.
    cr_assert(stat(real, &status) == 0 && (UNDER_WINE || (status.st_mode & 0777) == 0640));
    assert_text(file_read(real, NULL), "[2] ");
    assert_text(folder_names(path_in(game, "d")), "locked.json new.json 한 글.json");
}

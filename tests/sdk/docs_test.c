// The code in README.md and docs/. A block fenced as "c" is a whole file, and one fenced as
// "c continued" goes on from the block before it.
#include "support/support.h"

/// The pages, from the top of the source tree, in a list that ends in null.
static const char *const *pages(void) {
    const char *const *found =
        WORDS("README.md", "samples/brawl/README.md", "samples/shooter/README.md",
              "samples/platformer/README.md", "samples/vault/README.md");
    for (const char *const *name = folder_list(SOURCE_DIR "/docs"); *name; name++)
        if (g_str_has_suffix(*name, ".md"))
            found = words_join(found, WORDS(path_in("docs", *name)));
    return words_join(found, NULL);
}

static const char *const *lines_of_page(const char *page) {
    return lines_of(file_read(path_in(SOURCE_DIR, page), NULL));
}

/// The C or C++ files of a page, in a list that ends in null. Their #line directives point into the
/// page.
static const char *const *sources_of(const char *page, bool cpp) {
    GPtrArray *sources = keep(g_ptr_array_new());
    const char *const *lines = lines_of_page(page);
    for (int i = 0; lines[i]; i++) {
        const char *fence = lines[i] + strspn(lines[i], " ");
        if (g_ascii_strcasecmp(fence, cpp ? "```cpp" : "```c") == 0)
            g_ptr_array_add(sources, keep(g_strdup("")));
        else if (cpp || !g_str_has_prefix(fence, "```c "))
            continue;
        else
            cr_assert(strcmp(fence, "```c continued") == 0 && sources->len > 0,
                      "%s:%d: not \"c\", nor \"c continued\" after a C block", page, i + 1);

        const char **source = (const char **)&sources->pdata[sources->len - 1];
        *source = format("%s#line %d \"%s\"\n", *source, i + 2, page);
        for (i++; lines[i] && !strstr(lines[i], "```"); i++)
            *source = format("%s%s\n", *source, lines[i]);
        cr_assert(lines[i], "%s: the last block has no end", page);
    }
    g_ptr_array_add(sources, NULL);
    return (const char *const *)sources->pdata;
}

Test(docs, every_c_block_compiles_without_a_warning) {
    const char *output = path_in(folder_new(), "block.o");
    const char *const *flags = WORDS("-c", "-Wall", "-Wextra", "-Wpedantic", "-Werror",
                                     "-Wno-unused-function", "-Wno-unused-parameter");
    int compiled = 0;
    for (const char *const *page = pages(); *page; page++) {
        for (int cpp = 0; cpp <= 1; cpp++) {
            const char *const *all =
                words_join(flags, cpp ? WORDS("-Wno-missing-field-initializers") : NULL);
            for (const char *const *source = sources_of(*page, cpp); *source;
                 source++, compiled++) {
                child *cc = compile_plugin(output, (compilation){*source, NULL, all, cpp});
                cr_expect(cc->status == 0, "%s:\n%s", *page, text_tail(cc->err));
            }
        }
    }
    cr_assert(compiled > 0);
}

/// Whether a heading of the page has the anchor, as GitHub makes them.
static bool has_anchor(const char *page, const char *anchor) {
    for (const char *const *line = lines_of_page(page); *line; line++) {
        if (**line != '#') continue;
        char *made = keep(g_ascii_strdown(*line + strspn(*line, "# "), -1)), *end = made;
        for (const char *c = made; *c; c++)
            if (g_ascii_isalnum(*c) || strchr(" -_", *c)) *end++ = (char)(*c == ' ' ? '-' : *c);
        *end = 0;
        if (strcmp(made, anchor) == 0) return true;
    }
    return false;
}

Test(docs, every_link_inside_the_project_leads_somewhere) {
    GRegex *pattern = keep(g_regex_new("\\]\\(([^):# ]*)(?:#([^) ]+))?\\)", 0, 0, NULL));
    int checked = 0;
    for (const char *const *page = pages(); *page; page++) {
        const char *folder = keep(g_path_get_dirname(*page));
        GMatchInfo *match;
        g_regex_match(pattern, file_read(path_in(SOURCE_DIR, *page), NULL), 0, &match);
        for (; g_match_info_matches(match); g_match_info_next(match, NULL), checked++) {
            const char *file = keep(g_match_info_fetch(match, 1));
            const char *anchor = keep(g_match_info_fetch(match, 2));
            const char *target = *file ? path_in(folder, file) : *page;
            bool exists = file_exists(path_in(SOURCE_DIR, target));
            cr_expect(exists, "%s: there is no %s", *page, target);
            if (exists && anchor && *anchor)
                cr_expect(has_anchor(target, anchor), "%s: no #%s in %s", *page, anchor, target);
        }
        g_match_info_free(match);
    }
    cr_assert(checked > 0);
}

/// The first block of a page that is fenced as "text".
static const char *script_of(const char *page) {
    const char *start = strstr(file_read(path_in(SOURCE_DIR, page), NULL), "```text\n");
    cr_assert(start);
    start += strlen("```text\n");
    return format("%.*s", (int)strcspn(start, "`"), start);
}

Test(docs, the_tutorial_adds_gems_to_a_new_game) {
    const char *game = path_in(folder_new(), "coins");
    assert_status(run_graft("new", game), 0);
    file_write(game, "src/gem.c", sources_of("docs/tutorial.md", false)[0]);
    assert_status(run_graft("build", game), 0);
    child *run = game_play(game, script_of("docs/tutorial.md"));
    assert_status(run, 0);
    assert_text(run->err, "");
    assert_status(game_play(game, "step 130\nexpect count Gem == 1\n"), 0);
}

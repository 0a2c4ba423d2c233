#include "dev/script/subject.h"

#include "data/access.h"

#include <inttypes.h>
#include <string.h>

typedef enum test_kind { BY_NAME_OR_TYPE, BY_NAME, BY_TYPE, BY_GROUP, BY_OWNER } test_kind;

typedef struct test {
    test_kind kind;
    const char *text;
    uint64_t number;
    bool is_type;
    uint32_t type;
} test;

static bool passes(const world *w, const test *t, const object *self) {
    if (t->kind == BY_GROUP) return self->public.group == t->number;
    if (t->kind == BY_OWNER) return self->public.owner.bits == t->number;
    return (t->kind != BY_TYPE && !strcmp(world_name(w, self), t->text)) ||
           (t->kind != BY_NAME && t->is_type &&
            class_is(w->classes.all.at, self->public.key_ & KEY_TYPE, t->type));
}

bool subject_group(const game *g, const char *word, uint64_t *index, problem *why) {
    return (word_to_whole(word, index, why) && *index < GR_GROUP_COUNT) ||
           group_named(g, word, index, why);
}

static bool read_test(const game *g, const char *word, test *t, problem *why) {
    static const char *const prefixes[] = {"", "name:", "type:", "group:", "owner:"};
    *t = (test){.kind = BY_OWNER};
    while (!(t->text = word_after(word, prefixes[t->kind]))) t->kind--;
    t->is_type = map_get(&g->world.classes.by_name[GR_ROLE_TYPE], t->text, &t->type);
    if (t->kind == BY_TYPE && !t->is_type)
        return class_missing(&g->world.classes, GR_ROLE_TYPE, t->text, why);
    if (t->kind == BY_GROUP) return subject_group(g, t->text, &t->number, why);
    if (t->kind != BY_OWNER) return true;
    if (word_after(t->text, "owner:")) return fail(why, "an owner cannot be given by its owner");
    gr_id owner = {0};
    bool found = subject_id(g, t->text, &owner, why);
    t->number = owner.bits;
    return found;
}

static const class_info *system_class(const game *g, size_t index) {
    return &g->world.classes.all.at[g->scene.systems.at[index].class_index];
}

static bool find_system(const game *g, const char *name, gr_id *id) {
    for (size_t i = 0; i < g->scene.systems.count; i++) {
        if (strcmp(system_class(g, i)->name, name) != 0) continue;
        *id = g->scene.systems.at[i].id;
        return true;
    }
    return false;
}

static void offer_names_and_types(const world *w, guess *best) {
    for (size_t i = 0; i < w->names.count; i++)
        if (w->names.at[i].users) guess_offer(best, w->names.at[i].text);
    for (size_t i = 0; i < w->classes.all.count; i++)
        if (w->classes.all.at[i].role == GR_ROLE_TYPE) guess_offer(best, w->classes.all.at[i].name);
}

static bool fail_missing(const game *g, const test *t, const char *word, problem *why) {
    if (t->kind > BY_NAME || t->is_type)
        return fail(why, "no object is a \"%.80s\"" SUBJECT_ABSENT_NOW, word);
    guess best = {.wrong = t->text};
    offer_names_and_types(&g->world, &best);
    for (size_t i = 0; i < g->scene.systems.count; i++)
        guess_offer(&best, system_class(g, i)->name);
    guess_offer(&best, "scene");
    return fail(why, "no object or system \"%.80s\"%s", t->text, best.hint);
}

// Counts those that pass, and notes the one at `index`.
static uint64_t scan(const world *w, const test *t, bool dead, uint64_t index, gr_id *id) {
    uint64_t count = 0;
    for (const object *o = world_next(w, NULL); o; o = world_next(w, o))
        if (o->public.dead == dead && passes(w, t, o) && count++ == index) *id = o->public.id;
    return count;
}

static bool find_among(const game *g, const char *word, const uint64_t *index, gr_id *id,
                       problem *why) {
    test t;
    if (!read_test(g, word, &t, why)) return false;
    uint64_t wanted = index ? *index : 0, count = scan(&g->world, &t, false, wanted, id);
    if (!count && !index && t.kind == BY_NAME_OR_TYPE && find_system(g, word, id)) return true;
    if (!count) count = scan(&g->world, &t, true, wanted, id);
    if (!count) return fail_missing(g, &t, word, why);
    if (wanted >= count)
        return fail(why, "no %.80s[%" PRIu64 "]; the last is %.80s[%" PRIu64 "]", word, wanted,
                    word, count - 1);
    return index || count == 1 ||
           fail(why, "%" PRIu64 " objects are \"%.80s\"; choose one, as in %.80s[0]", count, word,
                word);
}

// Cuts "[N]" off the end of a word, if that is how it ends.
static bool cut_index(char *word, uint64_t *index) {
    char *open = strrchr(word, '[');
    size_t digits = open ? strspn(open + 1, "0123456789") : 0;
    if (!digits || strcmp(open + 1 + digits, "]") != 0) return false;
    *index = strtoull(open + 1, NULL, 10);
    *open = '\0';
    return true;
}

bool subject_find(const game *g, const char *word, gr_id *id, problem *why) {
    const char *system = word_after(word, "system:");
    if (system)
        return find_system(g, system, id) ||
               class_missing(&g->world.classes, GR_ROLE_SYSTEM, system, why);
    if (!strcmp(word, "scene")) {
        *id = g->scene.current.id;
        return !gr_is_null(*id) || fail(why, "there is no scene now");
    }
    if (*word == '@')
        return word_to_whole(word + 1, &id->bits, why) &&
               (scene_entity(&g->scene, *id).class ||
                fail(why, "nothing has the id %.64s now", word + 1));
    char *stem = text_copy(word);
    uint64_t index = 0;
    bool indexed = !word_after(word, "owner:") && cut_index(stem, &index);
    bool found = find_among(g, stem, indexed ? &index : NULL, id, why);
    free(stem);
    return found;
}

bool subject_id(const game *g, const char *word, gr_id *id, problem *why) {
    *id = gr_no_id();
    if (!strcmp(word, "null")) return true;
    return *word == '@' ? word_to_whole(word + 1, &id->bits, why) : subject_find(g, word, id, why);
}

// A misspelt word would count none, and so pass a test for the wrong reason.
static bool check_countable(const world *w, const test *t, problem *why) {
    if (t->kind != BY_NAME_OR_TYPE || t->is_type || map_get(&w->name_index, t->text, NULL))
        return true;
    guess best = {.wrong = t->text};
    offer_names_and_types(w, &best);
    return fail(why,
                "no type or object \"%.64s\"%s; for a name that is not in use, write name:%.64s",
                t->text, best.hint, t->text);
}

bool subject_count(const game *g, words filters, uint64_t *count, problem *why) {
    const world *w = &g->world;
    test *tests = memory_alloc((filters.count + 1) * sizeof *tests);
    bool ok = true;
    for (size_t i = 0; ok && i < filters.count; i++)
        ok = read_test(g, filters.at[i], &tests[i], why) && check_countable(w, &tests[i], why);
    *count = 0;
    for (const object *o = world_next(w, NULL); ok && o; o = world_next(w, o)) {
        size_t passed = 0;
        while (passed < filters.count && passes(w, &tests[passed], o)) passed++;
        *count += !o->public.dead && passed == filters.count;
    }
    free(tests);
    return ok;
}

#include "late.h"

#include "../common/shelf.h"

#include <stdio.h>
#include <stdlib.h>

enum { WISHES_MAX = 1024 };

typedef struct arrival {
    uint64_t after; ///< the frame that follows the one that took it up; 0 if none has
    bool is_due;
} arrival;

// A type, or with a path a field of it, that a map asks for.
typedef struct wish {
    char class[GR_NAME_MAX + 1], path[256];
    uint64_t value; ///< the digest of one that does not suit the field; 0 for any
    uint64_t form;  ///< of the field as it was
    gr_id example;
    arrival arrival;
} wish;

typedef struct remembered {
    int number;
    uint64_t own, inherited; ///< digests
    arrival change;
    uint64_t edited_in; ///< the stretch in which it last changed; 0 if none
} remembered;

// The objects of a file, as it was last read.
typedef struct record {
    struct record *next;
    remembered *things; ///< in order of number
    int count;
} record;

static struct {
    wish *wishes;
    int wish_count;
    shelf files;
    record *records;
    uint64_t changes_end; ///< no record has a change that is due from this frame on
    uint64_t looked;      ///< the frame that follows that of the last look
    uint64_t latest;      ///< the `after` of the last arrival
    uint64_t stretch;     ///< of time without a jump; they count up from the first edit in each
    bool is_edited;       ///< in this stretch
    bool has_news, is_open;
} late;

// A list's length is no part of its form.
static uint64_t form_of(gr_id id, const char *path) {
    gr_kind kind = gr_field_kind(id, path);
    uint64_t form = (uint64_t)kind;
    if (kind != GR_KIND_LIST) form |= (uint64_t)gr_field_count(id, path) << 8;
    for (int i = 0; kind == GR_KIND_ENUM && gr_field_name(id, path, i); i++)
        form = value_digest(gr_value_text(gr_field_name(id, path, i)), form);
    return form;
}

static void add_wish(const char *class, const char *path, uint64_t value, gr_id example) {
    if (strlen(class) > GR_NAME_MAX || strlen(path) >= sizeof late.wishes->path) return;
    if (!late.wishes) late.wishes = shelf_alloc(WISHES_MAX, sizeof *late.wishes);
    wish *w = late.wishes, *end = w + late.wish_count;
    while (w < end && (w->value != value || strcmp(w->path, path) || strcmp(w->class, class))) w++;
    if (w == late.wishes + WISHES_MAX) return;
    late.wish_count += w == end;
    snprintf(w->class, sizeof w->class, "%s", class);
    snprintf(w->path, sizeof w->path, "%s", path);
    w->value = value;
    w->form = form_of(example, path);
    w->example = example;
    w->arrival.after = 0;
}

void late_miss_type(const char *class) { add_wish(class, "", 0, gr_no_id()); }

void late_miss_field(gr_id id, const char *class, const property *p) {
    bool is_any = p->is_list || !gr_field_kind(id, p->name);
    if (*p->name) add_wish(class, p->name, is_any ? 0 : value_digest(p->value, 0), id);
}

static bool is_for(const wish *w, const char *class, const property *p) {
    return *w->path && property_is_within(p->name, w->path) && strcmp(w->class, class) == 0 &&
           (!w->value || w->value == value_digest(p->value, 0));
}

// With no object of the type alive, a wish could not be looked into, and none is waiting for it.
void late_meet_field(const char *class, const property *p) {
    for (int i = 0; i < late.wish_count; i++) {
        wish *w = &late.wishes[i];
        if (!w->arrival.after && gr_is_null(w->example) && is_for(w, class, p))
            w->arrival.after = gr_frame() + 1;
    }
}

static bool has_arrived(wish *w) {
    if (!*w->path) return type_exists(w->class);
    if (!gr_alive(w->example) || !gr_is(gr_read(w->example), w->class)) {
        w->example = gr_no_id();
        if (type_exists(w->class)) gr_find_all((gr_filter){.type = w->class}, &w->example, 1);
    }
    return gr_field_kind(w->example, w->path) && form_of(w->example, w->path) != w->form;
}

static int compare_number(const void *number, const void *item) {
    return *(const int *)number - ((const remembered *)item)->number;
}

static const remembered *recall(const record *r, int number) {
    return r->count
               ? bsearch(&number, r->things, (size_t)r->count, sizeof *r->things, compare_number)
               : NULL;
}

static record *record_of(const map *m) {
    bool is_new;
    record *r = shelf_obtain(&late.files, m->file.name, 0, sizeof *r, &is_new);
    if (is_new) r->next = late.records, late.records = r;
    return r;
}

void late_note_map(map *m) {
    if (m->is_noted || !m->loaded) return;
    m->is_noted = true;
    record *r = record_of(m);
    gr_pause_watchdog();
    remembered *things = shelf_alloc((size_t)m->thing_count, sizeof *things);
    for (int i = 0; i < m->thing_count; i++) {
        const thing *t = m->things[i];
        const remembered *was = recall(r, t->number);
        things[i] = (remembered){t->number, thing_digest(t), thing_inherited_digest(m, t), {0}, 0};
        const bool is_same =
            was && was->own == things[i].own && was->inherited == things[i].inherited;
        things[i].edited_in = is_same ? was->edited_in : was && late.is_edited ? late.stretch : 0;
        // The map's own state knows of a change to the lines of an object with a class.
        if (!was || (*t->class && was->own != things[i].own)) continue;
        things[i].change = was->change;
        if (was->inherited == things[i].inherited) continue;
        things[i].change.after = late.changes_end = UINT64_MAX;
        late.has_news = true;
    }
    free(r->things);
    r->things = things;
    r->count = m->thing_count;
    gr_resume_watchdog();
}

static bool take_up(arrival *a, bool is_due) {
    if (is_due) late.latest = a->after = gr_frame() + 1;
    return a->is_due = is_due;
}

bool late_begin(bool again) {
    uint64_t now = gr_frame();
    bool is_first = late.looked != now + 1, any = false;
    if (late.is_open || !(is_first || again || late.has_news)) return false;
    late.looked = now + 1;
    for (int i = 0; i < late.wish_count; i++) {
        wish *w = &late.wishes[i];
        any |= take_up(&w->arrival,
                       w->arrival.after ? is_first && now < w->arrival.after : has_arrived(w));
    }
    bool has_changes = late.has_news || (is_first && now < late.changes_end);
    for (record *r = late.records; has_changes && r; r = r->next) {
        for (int i = 0; i < r->count; i++) {
            arrival *a = &r->things[i].change;
            any |= take_up(a, a->after == UINT64_MAX || (is_first && now < a->after));
        }
    }
    if (has_changes) late.changes_end = now + 1;
    late.has_news = false;
    return late.is_open = any;
}

bool late_begin_since(uint64_t frame) {
    if (late.is_open || late.latest <= frame) return false;
    for (int i = 0; i < late.wish_count; i++)
        late.wishes[i].arrival.is_due = late.wishes[i].arrival.after > frame;
    for (record *r = late.records; r; r = r->next)
        for (int i = 0; i < r->count; i++)
            r->things[i].change.is_due = r->things[i].change.after > frame;
    return late.is_open = true;
}

void late_end(void) {
    late.is_open = false;
    for (record *r = late.records; r; r = r->next)
        for (int i = 0; i < r->count; i++) r->things[i].change.is_due = false;
}

bool late_type_is_due(const char *class) {
    for (int i = 0; i < late.wish_count; i++) {
        const wish *w = &late.wishes[i];
        if (w->arrival.is_due && !*w->path && strcmp(w->class, class) == 0) return true;
    }
    return false;
}

bool late_field_is_due(const char *class, const property *p) {
    for (int i = 0; i < late.wish_count; i++)
        if (late.wishes[i].arrival.is_due && is_for(&late.wishes[i], class, p)) return true;
    return false;
}

bool late_thing_is_due(const map *m, int number) {
    const remembered *found = recall(record_of(m), number);
    return found && found->change.is_due;
}

bool late_thing_is_edited_live(const map *m, int number) {
    const remembered *found = recall(record_of(m), number);
    return found && late.is_edited && found->edited_in == late.stretch;
}

void late_edit(void) {
    late.stretch += !late.is_edited;
    late.is_edited = true;
}

// A fault in an object's `init` leaves the look open.
void late_jump(void) {
    if (late.is_open) late_end();
    late.looked = 0;
    late.is_edited = false;
}

static bool release(const char *name, void *item) {
    (void)name;
    free(((record *)item)->things);
    return true;
}

void late_free(void) {
    shelf_sweep(&late.files, release);
    free(late.wishes);
    memset(&late, 0, sizeof late);
}

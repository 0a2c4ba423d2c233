#include "dev/tools/journal.h"

#include "dev/describe.h"

#include <string.h>

static void name_id(const game *g, gr_id id, named_id *made) {
    entity found = scene_entity(&g->scene, id);
    made->id = id;
    made->class_name = found.class ? found.class->name : NULL;
    made->name[0] = '\0';
    if (found.object) memcpy(made->name, world_name(&g->world, found.object), sizeof made->name);
}

static journal_entry *ring_at(const journal_ring *ring, size_t index) {
    return &ring->at[(ring->next + JOURNAL_NOTES - ring->count + index) % JOURNAL_NOTES];
}

static journal_ring *ring_for(journal *j, gr_tool_note_kind kind, gr_id subject, gr_id other) {
    if (kind != GR_TOOL_NOTE_ENTER && kind != GR_TOOL_NOTE_EXIT) return &j->rings[JOURNAL_MAIN];
    const bool is_followed = gr_same(subject, j->followed) || gr_same(other, j->followed);
    return &j->rings[is_followed ? JOURNAL_CONTACTS_OF_FOLLOWED : JOURNAL_CONTACTS];
}

// With null `text`, the running callback is the other one.
static void add(journal *j, const game *g, gr_tool_note_kind kind, gr_id subject, gr_id other,
                const char *text) {
    journal_ring *ring = ring_for(j, kind, subject, other);
    if (!ring->at) ring->at = memory_alloc(JOURNAL_NOTES * sizeof *ring->at);
    journal_entry *made = &ring->at[ring->next];
    ring->next = (ring->next + 1) % JOURNAL_NOTES;
    ring->count += ring->count < JOURNAL_NOTES;
    j->order.count = 0;
    made->serial = j->taken++;
    if (!text) {
        other = call_self(&g->calls);
        text = g->calls.now.plugin ? g->calls.now.callback : "an edit";
    }
    made->kind = kind;
    made->frame = g->time.frame;
    name_id(g, subject, &made->subject);
    name_id(g, other, &made->other);
    size_t length = strlen(text);
    if (length >= sizeof made->text) length = sizeof made->text - 1;
    while (length && (text[length] & 0xc0) == 0x80) length--;
    memcpy(made->text, text, length);
    made->text[length] = '\0';
    if (kind == GR_TOOL_NOTE_DELETED && gr_same(subject, j->followed)) j->end_of_followed = *made;
}

static void add_event(journal *j, const game *g, gr_id sender, gr_id listener, message sent) {
    char *text = text_format("%s(", sent.name);
    for (int i = 0; i < sent.count; i++) {
        if (i) text_append(&text, ", ");
        describe_value(&text, sent.args[i]);
    }
    text_append(&text, ")");
    add(j, g, GR_TOOL_NOTE_EVENT, sender, listener, text);
    free(text);
}

// Drops the notes of frames that have been undone.
static void forget_future(journal *j, const game *g) {
    for (journal_ring *ring = j->rings; ring < j->rings + JOURNAL_RINGS; ring++)
        for (; ring->count && ring_at(ring, ring->count - 1)->frame > g->time.frame; ring->count--)
            ring->next = (ring->next + JOURNAL_NOTES - 1) % JOURNAL_NOTES;
    j->order.count = 0;
    if (j->end_of_followed.frame > g->time.frame) j->end_of_followed = (journal_entry){0};
}

uint32_t journal_notes_for(uint32_t wants) {
    uint32_t notes = 1 << NOTE_DELETED | 1 << NOTE_SCENE_END | 1 << NOTE_RESTORED;
    if (wants & GR_TOOL_WANT_CREATIONS) notes |= 1 << NOTE_CREATED;
    if (wants & GR_TOOL_WANT_CONTACTS) notes |= 1 << NOTE_ENTER | 1 << NOTE_EXIT;
    if (wants & GR_TOOL_WANT_EVENTS) notes |= 1 << NOTE_EVENT;
    return notes;
}

void journal_take(journal *j, const game *g, const note *what) {
    const gr_id subject = what->subject, other = what->other;
    switch (what->kind) {
    case NOTE_CREATED: add(j, g, GR_TOOL_NOTE_CREATED, subject, other, NULL); break;
    case NOTE_DELETED: add(j, g, GR_TOOL_NOTE_DELETED, subject, other, what->text); break;
    case NOTE_ENTER: add(j, g, GR_TOOL_NOTE_ENTER, subject, other, ""); break;
    case NOTE_EXIT: add(j, g, GR_TOOL_NOTE_EXIT, subject, other, ""); break;
    case NOTE_EVENT: add_event(j, g, subject, other, *what->message); break;
    case NOTE_RESTORED: forget_future(j, g); break;
    case NOTE_SCENE_END:
        if (world_get_alive(&g->world, j->followed))
            add(j, g, GR_TOOL_NOTE_DELETED, j->followed, gr_no_id(), "the scene ended");
        break;
    default: break;
    }
}

static void merge_rings(journal *j) {
    for (size_t used[JOURNAL_RINGS] = {0};;) {
        const journal_entry *oldest = NULL;
        size_t from = 0;
        for (size_t i = 0; i < JOURNAL_RINGS; i++) {
            const journal_ring *ring = &j->rings[i];
            if (used[i] == ring->count ||
                (oldest && oldest->serial < ring_at(ring, used[i])->serial))
                continue;
            oldest = ring_at(ring, used[i]);
            from = i;
        }
        if (!oldest) return;
        *array_push(&j->order) = oldest;
        used[from]++;
    }
}

const journal_entry *journal_at(journal *j, size_t index) {
    if (!j->order.count) merge_rings(j);
    return index < j->order.count ? j->order.at[index] : NULL;
}

const journal_entry *journal_deletion(const journal *j, gr_id id) {
    if (gr_is_null(id)) return NULL;
    for (size_t i = j->rings[JOURNAL_MAIN].count; i--;) {
        const journal_entry *each = ring_at(&j->rings[JOURNAL_MAIN], i);
        if (each->kind == GR_TOOL_NOTE_DELETED && gr_same(each->subject.id, id)) return each;
    }
    return gr_same(j->end_of_followed.subject.id, id) ? &j->end_of_followed : NULL;
}

void journal_free(journal *j) {
    for (size_t i = 0; i < JOURNAL_RINGS; i++) free(j->rings[i].at);
    array_free(&j->order);
}

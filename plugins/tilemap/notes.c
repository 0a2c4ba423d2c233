#include "notes.h"

#include "patch.h"

// In order of id.
#define NOTES_FIELDS(F) F(list(struct(MapNote)), maps_, {0})
GR_FIELDS(Notes, NOTES_FIELDS);

// A connection is in the hash, which must stay as it is for a game that has no version.
static void notes_wire(void) {
    if (gr_game_version()) gr_connect(gr_self(), "gr.patched");
}

static void notes_event(Notes *notes, const gr_event *event) {
    (void)notes;
    if (gr_event_is(event, "gr.patched")) patch_apply();
}

GR_SYSTEM(Notes, .name = "gr.tilemap.notes", .event = notes_event, .wire = notes_wire);

void notes_register(void) { gr_register(Notes); }

// Also finds where a missing one belongs.
static MapNote *search(const Notes *notes, gr_id id, int *index) {
    const int count = notes ? gr_list_count(notes->maps_) : 0;
    MapNote *all = count ? gr_list_at(MapNote, notes->maps_, 0) : NULL;
    int low = 0;
    for (int high = count; low < high;) {
        const int middle = (low + high) / 2;
        if (all[middle].map.bits < id.bits)
            low = middle + 1;
        else
            high = middle;
    }
    *index = low;
    return low < count && gr_same(all[low].map, id) ? &all[low] : NULL;
}

MapNote *notes_find(gr_id id) { return search(gr_system(Notes), id, &(int){0}); }

// Only at each power of two, so that a world of many maps is made in linear time.
static void drop_stale(Notes *notes) {
    const int count = gr_list_count(notes->maps_);
    for (int i = count & (count - 1) ? 0 : count; i--;) {
        const gr_id id = gr_list_at(MapNote, notes->maps_, i)->map;
        if (!gr_read(id) && !gr_is_away(id)) gr_list_remove(notes->maps_, i);
    }
}

MapNote *notes_obtain(gr_id id) {
    Notes *notes = gr_system(Notes);
    int index;
    MapNote *found = search(notes, id, &index);
    if (found || !notes) return found;
    drop_stale(notes);
    search(notes, id, &index);
    found = gr_list_insert(MapNote, notes->maps_, index);
    found->map = id;
    found->caught_up = gr_frame() + 1;
    return found;
}

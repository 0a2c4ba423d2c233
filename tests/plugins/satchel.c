// Menus with boxes, on a screen of 400 by 300, where text is 10 high. Each scene is one use.
#include <graft/menu.h>

#define BAG_FIELDS(F)        \
    F(list(i32), items, {0}) \
    F(i32, shown, 0) F(i32, used, 0) F(i32, closed, 0) F(text(16), name, "") F(i32, jumps, 0)
GR_FIELDS(Bag, BAG_FIELDS);

#define SHELF_FIELDS(F) \
    F(struct(Bag), bag, {{0}}) F(bool, eats, false) F(bool, asks, false) F(f32, health, 0.25f)
GR_FIELDS(Shelf, SHELF_FIELDS);

#define DUO_FIELDS(F) \
    F(array(struct(Bag), 2), bags, {{{0}}}) F(bool, paused, false) F(bool, personal, true)
GR_FIELDS(Duo, DUO_FIELDS);

#define DECK_FIELDS(F) F(i32, shown, 0) F(i32, taken, 0) F(i32, count, 3) F(i32, locked, 0)
GR_FIELDS(Deck, DECK_FIELDS);

GR_ACTION(jump, "Space, J, Pad X");

static void fill(Bag *bag, int count) {
    for (int i = 1; i <= count; i++) *gr_list_push(int32_t, bag->items) = i;
}

// Four cells of 30 to a row, 2 apart, of which two rows show. Returns the index of a chosen one, or
// -1.
static int show_items(Bag *bag) {
    int chosen = -1;
    gr_menu_grid(4, (gr_box){.size.y = 62, .gap = 2, .align = GR_ANCHOR_TOP_LEFT, .scrolls = true});
    for (int i = 0; i < gr_list_count(bag->items); i++) {
        const int item = *gr_list_at(int32_t, bag->items, i);
        if (gr_menu_cell((gr_box){.id = item, .size = {30, 30}})) bag->used = item, chosen = i;
        if (gr_menu_focused()) bag->shown = item;
        gr_menu_image((gr_sprite){.image = "icons.png", .frame_width = 2, .frame = item == 2});
        if (item % 3 == 0)
            gr_menu_textf((gr_caption){.anchor = GR_ANCHOR_BOTTOM_RIGHT}, "%d", item);
        gr_menu_end_box();
    }
    gr_menu_end_box();
    return chosen;
}

static void shelf_enter(Shelf *shelf) { fill(&shelf->bag, 18); }

// The panel's corner is at (5, 5), and so the first cell's at (12, 12).
static void shelf_update(Shelf *shelf, float dt) {
    (void)dt;
    gr_menu_begin((gr_menu){.name = "hud", .passive = true});
    gr_menu_bar((gr_box){.anchor = GR_ANCHOR_BOTTOM_RIGHT,
                         .offset = {-5, -5},
                         .size = {100, 20},
                         .color = gr_rgb(0xffff00)},
                shelf->health, NULL);
    gr_menu_end();
    if (shelf->asks) {
        gr_menu_begin((gr_menu){.title = "Sure?"});
        gr_menu_button("Yes");
        shelf->asks = !gr_menu_end();
        return;
    }
    Bag *bag = &shelf->bag;
    bag->shown = 0;
    gr_menu_begin((gr_menu){.name = "bag", .anchor = GR_ANCHOR_TOP_LEFT, .backdrop = GR_CLEAR});
    gr_menu_row((gr_box){0});
    const int chosen = show_items(bag);
    gr_menu_column((gr_box){.size = {100, 62}, .framed = true});
    gr_menu_textf((gr_caption){.grow = 1}, "Item %d, of which there is much to tell.", bag->shown);
    gr_menu_button("Sort");
    if (gr_menu_focused()) bag->shown = -1;
    gr_menu_end_box();
    gr_menu_end_box();
    bag->closed += gr_menu_button("Close");
    if (gr_menu_focused()) bag->shown = -2;
    gr_menu_end();
    if (chosen >= 0 && shelf->eats) gr_list_remove(bag->items, chosen);
}

static void deck_update(Deck *deck, float dt) {
    (void)dt;
    gr_menu_begin((gr_menu){.name = "cards"});
    gr_menu_row((gr_box){.gap = 10, .scrolls = true});
    for (int i = 1; i <= deck->count; i++) {
        gr_menu_disable_next(i == deck->locked);
        if (i == 2) gr_menu_focus_next();
        if (gr_menu_column((gr_box){.size = {90, 120}, .choosable = true})) deck->taken = i;
        if (gr_menu_focused()) deck->shown = i;
        gr_menu_image((gr_sprite){.image = "icons.png", .frame_width = 2});
        gr_menu_text((gr_caption){.align = GR_ANCHOR_CENTER}, "Arrows pass through one more foe.");
        gr_menu_bar((gr_box){0}, (float)i / 4, NULL);
        gr_menu_end_box();
    }
    gr_menu_end_box();
    gr_menu_end();
}

static void duo_enter(Duo *duo) {
    for (int i = 0; i < 2; i++) {
        fill(&duo->bags[i], 12);
        gr_set_view(
            i, (gr_view){.pos = {100 + 200 * (float)i, 150}, .size = {200, 300}, .player = i + 1});
    }
}

static void duo_update(Duo *duo, float dt) {
    (void)dt;
    for (int i = 0; i < 2; i++) {
        Bag *bag = &duo->bags[i];
        bag->jumps += gr_action_tapped(gr_for_player(jump, i + 1));
        if (bag->closed) continue;
        gr_menu_begin((gr_menu){.name = "bag",
                                .player = i + 1,
                                .personal = duo->personal,
                                .anchor = GR_ANCHOR_TOP_LEFT,
                                .accent = gr_rgb(i ? 0xff00ff : 0x00ffff)});
        show_items(bag);
        gr_menu_entry("Name", bag->name, sizeof bag->name);
        bag->closed = gr_menu_end();
    }
    if (!duo->paused) return;
    gr_menu_begin((gr_menu){.title = "Paused"});
    duo->paused = !gr_menu_button("Resume");
    gr_menu_end();
}

GR_SCENE(Shelf, .name = "shelf", .enter = shelf_enter, .update = shelf_update);
GR_SCENE(Deck, .name = "deck", .update = deck_update);
GR_SCENE(Duo, .name = "duo", .enter = duo_enter, .update = duo_update);

GR_PLUGIN("satchel") {
    gr_register(Shelf);
    gr_register(Deck);
    gr_register(Duo);
}

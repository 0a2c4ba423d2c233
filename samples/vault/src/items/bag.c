// The inventory: a grid of what the hero carries. Its look is assets/gr.menu.theme.type.json.
#include "items.h"

#include <graft/menu.h>

enum { COLUMNS = 3, CELLS = 6 };

// Returns whether it has the focus.
static bool show_cell(gr_id hero, const Kind *kind, int count) {
    char image[sizeof kind->name + sizeof ".png"];
    snprintf(image, sizeof image, "%s.png", kind->name);
    if (gr_menu_cell((gr_box){.name = kind->name})) use(hero, kind->name);
    const bool focused = gr_menu_focused();
    gr_menu_image((gr_sprite){.image = image, .scale = ZOOM});
    if (count > 1)
        gr_menu_textf((gr_caption){.anchor = GR_ANCHOR_BOTTOM_RIGHT, .outline = 2}, "%d", count);
    gr_menu_end_box();
    return focused;
}

// Returns the kind that has the focus, or null.
static const Kind *show_grid(const Bag *bag, gr_id hero) {
    const Kind *focused = NULL;
    int cells = 0;
    gr_menu_grid(COLUMNS, (gr_box){.scrolls = true});
    for (int i = 0; i < gr_list_count(bag->kinds); i++) {
        const Kind *kind = gr_list_at(Kind, bag->kinds, i);
        const int count = gr_count(carried(hero, kind->name));
        if (count && show_cell(hero, kind, count)) focused = kind;
        cells += count > 0;
    }
    for (; cells < CELLS; cells++) {
        gr_menu_cell((gr_box){.id = cells + 1});
        gr_menu_end_box();
    }
    gr_menu_end_box();
    return focused;
}

static bool stays_open(const Bag *bag, gr_id hero) {
    const float hearts = gr_get_f32(hero, "hearts") / gr_get_f32(hero, "max_hearts");
    gr_menu_begin((gr_menu){.title = "Bag"});
    gr_menu_bar((gr_box){0}, hearts, "Hearts");
    gr_menu_row((gr_box){0});
    const Kind *kind = show_grid(bag, hero);
    gr_menu_column((gr_box){.size.x = 260, .framed = true});
    gr_menu_text((gr_caption){.color = gr_rgb(GOLD)}, kind ? kind->title : "");
    gr_menu_text((gr_caption){.scale = 0.85f}, kind ? kind->text : "");
    gr_menu_end_box();
    gr_menu_end_box();
    const bool close = gr_menu_button("Close");
    return !(gr_menu_end() || close || gr_action_tapped(open_bag));
}

static void bag_update(Bag *bag, float dt) {
    (void)dt;
    const gr_id hero = gr_find("Hero");
    if (gr_is_null(hero) || gr_group_paused(GROUP_STORY) || gr_fading()) return;
    if (gr_same(on_stage(), gr_self())) {
        if (!stays_open(bag, hero)) give_stage(gr_no_id());
    } else if (!gr_alive(on_stage()) && gr_action_tapped(open_bag)) {
        give_stage(gr_self());
    }
}

GR_SYSTEM(Bag, .update = bag_update);

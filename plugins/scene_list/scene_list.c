// The scene that a window starts in when the game has several and names none of them.
#include <graft/graft.h>
#include <graft/text.h>

enum { ROWS = 10 }; // on the screen at once

#define LIST_FIELDS(F) F(i32, chosen, 0) F(i32, top, 0) F(vec2, mouse, {0, 0}) F(f32, wheel, 0)
GR_FIELDS(SceneList, LIST_FIELDS);

// The game's own scenes, counted from 0. Null past the last.
static const char *scene_at(int index) {
    const char *name;
    for (int i = 0; (name = gr_registered(GR_ROLE_SCENE, i)); i++)
        if (strncmp(name, "gr.", 3) != 0 && index-- == 0) break;
    return name;
}

static int scene_count(void) {
    int count = 0;
    const char *name;
    for (int i = 0; (name = gr_registered(GR_ROLE_SCENE, i)); i++)
        count += strncmp(name, "gr.", 3) != 0;
    return count;
}

// The screen is 16 rows high: three for the title, the list, and three for the help.
static gr_vec2 row_size(void) { return gr_xy(gr_screen_size().x * 0.6f, gr_screen_size().y / 16); }

static gr_vec2 row_centre(int row) {
    return gr_xy(gr_screen_size().x / 2, ((float)row + 3.5f) * row_size().y);
}

static int row_under(gr_vec2 point) {
    for (int row = 0; row < ROWS; row++) {
        gr_vec2 off = gr_sub(point, row_centre(row));
        if (gr_abs(off.x) <= row_size().x / 2 && gr_abs(off.y) <= row_size().y / 2) return row;
    }
    return -1;
}

static int clamped(int value, int low, int high) {
    return value < low || high < low ? low : value > high ? high : value;
}

static void follow_keys(SceneList *list, int count) {
    int step = gr_key_tapped(GR_KEY_DOWN) + gr_key_tapped(GR_KEY_S) - gr_key_tapped(GR_KEY_UP) -
               gr_key_tapped(GR_KEY_W);
    int pages = gr_key_tapped(GR_KEY_PAGE_DOWN) - gr_key_tapped(GR_KEY_PAGE_UP);
    list->chosen = clamped((list->chosen + step + 2 * count) % count + pages * ROWS, 0, count - 1);
    list->top = clamped(list->top, list->chosen - ROWS + 1, list->chosen);
}

// Returns whether a scene was clicked.
static bool follow_mouse(SceneList *list, int count) {
    list->wheel = gr_clamp(list->wheel + gr_mouse_wheel().y, -ROWS, ROWS);
    int notches = (int)list->wheel;
    list->wheel -= (float)notches;
    list->top = clamped(list->top - notches, 0, count - ROWS);
    list->chosen = clamped(list->chosen, list->top, list->top + ROWS - 1);

    gr_vec2 mouse = gr_mouse_pos();
    bool moved = mouse.x != list->mouse.x || mouse.y != list->mouse.y || notches;
    list->mouse = mouse;
    int row = row_under(mouse);
    if (row < 0 || list->top + row >= count) return false;
    if (moved || gr_key_tapped(GR_MOUSE_LEFT)) list->chosen = list->top + row;
    return gr_key_tapped(GR_MOUSE_LEFT);
}

static void list_update(SceneList *list, float dt) {
    (void)dt;
    if (gr_key_tapped(GR_KEY_ESCAPE)) gr_quit();
    int count = scene_count();
    if (!count) return;
    follow_keys(list, count);
    bool clicked = follow_mouse(list, count);
    if (clicked || gr_key_tapped(GR_KEY_ENTER) || gr_key_tapped(GR_KEY_KP_ENTER) ||
        gr_key_tapped(GR_KEY_SPACE))
        gr_change_scene(scene_at(list->chosen));
}

static void draw_label(int row, float size, uint32_t color, const char *text) {
    gr_draw_text((gr_text){.pos = row_centre(row),
                           .size = size * row_size().y,
                           .color = gr_rgb(color),
                           .align = GR_ALIGN_CENTER},
                 text);
}

static void list_draw(const SceneList *list) {
    int count = scene_count();
    gr_draw_background(gr_rgb(0x12161f));
    draw_label(-2, 0.8f, 0xffffff, count ? "Choose a scene" : "No plugin has a scene yet");
    for (int row = 0; row < ROWS && list->top + row < count; row++) {
        bool chosen = list->top + row == list->chosen;
        gr_draw_rect(row_centre(row), gr_xy(row_size().x, row_size().y * 0.9f),
                     gr_rgb(chosen ? 0x2f6fdb : 0x1c2230));
        draw_label(row, 0.5f, chosen ? 0xffffff : 0xb8c2d6, scene_at(list->top + row));
    }
    if (list->top > 0) draw_label(-1, 0.35f, 0x8590a6, "more above");
    if (list->top + ROWS < count) draw_label(ROWS, 0.35f, 0x8590a6, "more below");
    draw_label(ROWS + 1, 0.35f, 0x8590a6,
               "Arrows and Enter, or the mouse. To skip this list, set \"start\" in game.json.");
}

GR_SCENE(SceneList, .name = "gr.scene_list", .update = list_update, .draw = list_draw);

GR_PLUGIN("gr.scene_list") { gr_register(SceneList); }

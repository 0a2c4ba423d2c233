// The menu of options. All of them are settings, so they outlive the run and no save holds them.
#include "ember.h"

static bool volume_row(const char *label, gr_bus bus) {
    float volume = gr_volume(bus);
    if (!gr_menu_slider(label, &volume, 0, 1, 0.1f)) return false;
    gr_set_volume(bus, volume);
    return true;
}

bool options_show(void) {
    gr_menu_begin(menu_style("Options"));
    volume_row("Music", GR_BUS_MUSIC);
    if (volume_row("Sounds", GR_BUS_SOUNDS)) gr_play_sound((gr_sound){.file = "sound/gem.wav"});
    bool shakes = strcmp(gr_setting("shake", "on"), "on") == 0;
    if (gr_menu_toggle("Screen shake", &shakes)) gr_set_setting("shake", shakes ? "on" : "off");
    bool fills = gr_full_screen();
    if (gr_menu_toggle("Full screen", &fills)) gr_set_full_screen(fills);
    gr_menu_label("");
    gr_menu_binding("Left", left);
    gr_menu_binding("Right", right);
    gr_menu_binding("Drop", down);
    gr_menu_binding("Jump", jump);
    gr_menu_reset_bindings("Reset the controls");
    bool leaves = gr_menu_button("Back");
    return gr_menu_end() || leaves;
}

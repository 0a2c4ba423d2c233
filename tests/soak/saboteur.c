// Goes into a game that is being soaked. It faults when asked, and counts the frames played.
#include <graft/graft.h>
#include <graft/tool.h>

#include <stdio.h>
#include <stdlib.h>

#ifndef EDITION
#define EDITION 0
#endif

// Each edition has another layout, so that every reload migrates.
#if EDITION % 2
#define SABOTEUR_FIELDS(F) F(i32, sabotage, 0) F(f64, odd, 1) F(list(i32), frames, {0})
#else
#define SABOTEUR_FIELDS(F) F(list(i64), frames, {0}) F(i8, sabotage, 0)
#endif
GR_FIELDS(Saboteur, SABOTEUR_FIELDS);

static int *volatile nowhere = (int *)8;
static int frames_played;

static void saboteur_update(Saboteur *saboteur, float dt) {
    (void)dt;
    if (saboteur->sabotage == 1) *nowhere = 1;
    if (saboteur->sabotage == 2) abort();
    gr_list_resize(saboteur->frames, (int)(gr_frame() % 100));
    frames_played++;
}

GR_SYSTEM(Saboteur, .name = "saboteur", .order = 1, .update = saboteur_update);

static const char *report(int count, const char *const *words) {
    (void)count, (void)words;
    printf("%d %d\n", frames_played, gr_tool()->times()->past);
    frames_played = 0;
    return NULL;
}

GR_PLUGIN("saboteur") {
    gr_register(Saboteur);
    gr_register_tool_command("report", report);
}

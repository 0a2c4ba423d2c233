// The bundled service gr.motion, played on tests/plugins/mapped.c.
#include "kit.h"
#include "tile_rows.h"

static const char *game_of(const char *rows) { return tile_rows_write(game_with("mapped"), rows); }

#define RUNNER(at) "create Runner " at " scale 10 14\n"

Test(motion, a_body_falls_lands_and_slides_over_seams_to_a_wall) {
    play_quietly(
        game_of("#     #|#     #|#######"),
        RUNNER(
            "30 10") "step 20\nexpect Runner pos == 30 25\nexpect Runner body.on_floor == true\nexpect Runner body.floor == gr.tilemap\n"
                     "expect Runner ground_ahead == true\nset Runner airborne 0\nset Runner pace 60\nstep 30\nexpect Runner pos == 60 25 within 0.001\n"
                     "step 60\nexpect Runner pos == 91 25\nexpect Runner body.on_wall == 1\nexpect Runner airborne == 0\nexpect Runner body.velocity == 0 0\n");
}

Test(motion, a_body_placed_with_its_feet_in_the_ground_stands_on_it) {
    const char *script = "";
    for (int i = 1; i < 14; i++)
        script = format("%screate Runner 32 %g scale 10 14\nstep 10\n"
                        "expect Runner pos == 32 25\ndelete Runner\n",
                        script, 25 + i / 2.0);
    play_quietly(game_of("    |    |####|####"), script);
}

Test(motion, a_jump_follows_the_parabola_and_stops_at_a_ceiling) {
    play_quietly(
        game_of("#  |   |   |   |###"),
        RUNNER(
            "40 57") "step 2\nset Runner body.velocity 0 -300\nstep 20\nexpect Runner pos.y == 7 within 0.001\nstep 30\n"
                     "set Runner pos.x 8\nset Runner body.velocity 0 -600\nstep 4\nexpect Runner pos.y == 23\nexpect Runner body.on_ceiling == true\n");
}

Test(motion, pressing_against_a_wall_catches_on_none_of_its_seams) {
    play_quietly(
        game_of(" #| #| #| #| #| #|##"),
        RUNNER(
            "11 9") "set Runner pace 200\nstep 24\nexpect Runner pos == 11 81 within 0.01\nexpect Runner airborne == 24\n");
}

Test(motion, a_bullet_of_2_px_at_6000_px_a_second_hits_the_nearest_wall_of_1_px) {
    const char *script = "create Slab 270 0 scale 1 900\ncreate Slab 250 0 scale 1 900 name near\n";
    for (int i = 0; i < 40; i++)
        script = format(
            "%screate Runner %g 0 scale 2 2\nset Runner body.gravity 0\nset Runner body.velocity 6000 %d\nstep 2\n"
            "expect Runner pos.x == 248.5\nexpect Runner body.hit == near\ndelete Runner\n",
            script, 50 + 2.45 * i, 130 * (i - 20));
    play_quietly(game_of(" "), script);
}

Test(motion, a_jump_lands_on_a_one_way_edge_or_seam_at_every_offset) {
    const char *script = "";
    for (int i = 1; i < 16 * 42; i++)
        script = format("%screate Runner %g 60 scale 10 14 name r%d\nset r%d body.velocity 0 %g\n",
                        script, 11 + i / 16.0, i, i, -300 - i % 17 * 1.3);
    const json_t *objects = dump_get(
        dump_at(play_quietly(game_of("    |    | -- "), format("%sstep 90\ndump\n", script)), 0),
        "objects");
    cr_assert(json_array_size(objects) == (size_t)16 * 42);
    for (size_t i = 1; i < json_array_size(objects); i++)
        assert_json(json_array_get(objects, i), "pos.1", "25");
}

Test(motion, a_body_drops_through_what_is_one_way_and_passes_its_side) {
    play_quietly(
        game_of("   |---|  -|###"),
        RUNNER(
            "8 9") "step 3\nset Runner body.drop true\nstep 30\nexpect Runner pos.y == 41\nset Runner pace 60\nstep 32\nexpect Runner pos == 40 41 within 0.01\n");
}

Test(motion, a_body_keeps_its_speed_and_stays_grounded_over_slopes_and_rests_on_them) {
    const char *game = game_of("          |   /#\\    |  /###\\   |##########");
    for (int pace = 47; pace < 400; pace += 83)
        play_quietly(
            game,
            format(
                RUNNER(
                    "8 41") "step 2\nset Runner airborne 0\nset Runner pace %d\nstep %d\nexpect Runner pos == %g 41 within 0.02\n"
                            "set Runner pace -%d\nstep %d\nexpect Runner pos == 8 41 within 0.02\nexpect Runner airborne == 0\n",
                pace, 8000 / pace, 8 + pace * floor(8000.0 / pace) / 60, pace, 8000 / pace));
    play_quietly(
        game,
        RUNNER(
            "35 5") "step 200\nexpect Runner pos == 35 33 within 0.01\nexpect Runner body.normal == -0.707 -0.707 within 0.001\n");
}

Test(motion, a_platform_carries_its_rider_every_way) {
    const char *game = game_of(" ");
    for (const char *const *group = WORDS("1", "2"); *group; group++)
        play_quietly(
            game,
            format(
                "create Slab 100 100 scale 40 8 group %s\n" RUNNER(
                    "100 89") "step 2\nset Runner airborne 0\nset Slab velocity 60 180\nstep 30\n"
                              "expect Runner pos == 130 179 within 0.01\nset Slab velocity -120 -240\nstep 30\nexpect Runner pos == 70 59 within 0.01\nexpect Runner airborne == 0\n",
                *group));
}

Test(motion, a_rising_one_way_platform_catches_a_fall_at_every_phase) {
    const char *script = "create Slab 0 200 scale 400 2 group 2\nset Slab velocity 0 -200\n";
    for (int i = 0; i < 30; i++)
        script = format("%screate Runner 0 %g scale 10 14\n", script, 150 + 0.37 * i);
    const json_t *objects = dump_get(
        dump_at(play_quietly(game_of(" "), format("%sstep 30\ndump\n", script)), 0), "objects");
    for (size_t i = 2; i < 32; i++) assert_near(json_array_get(objects, i), "pos.1", 92, 0.01);
}

Test(motion, a_solid_object_pushes_a_body_and_crushes_it_against_a_wall) {
    play_quietly(
        game_of("    #|#####"),
        "create Slab 0 8 scale 10 14\nset Slab velocity 60 0\n" RUNNER(
            "20 9") "step 30\nexpect Runner pos == 40 9 within 0.01\n"
                    "expect Runner body.crushed == false\nstep 22\nexpect Runner pos == 59 9 within 0.01\nexpect Runner body.crushed == true\n");
}

Test(motion, without_gravity_a_body_slides_along_a_slope_or_bounces) {
    const char *game = game_of("    |  /#|####");
    play_quietly(
        game,
        RUNNER(
            "20 25") "set Runner body.gravity 0\nset Runner body.velocity 60 0\nstep 12\nexpect Runner body.velocity == 30 -30 within 0.01\n");
    play_quietly(
        game,
        RUNNER(
            "8 20") "set Runner body.gravity 0\nset Runner body.bounce 1\nset Runner body.velocity 0 60\nstep 10\nexpect Runner pos == 8 20 within 0.01\nexpect Runner body.velocity == 0 -60\n");
}

Test(motion, no_random_flight_ends_inside_a_wall_or_outside_the_room) {
    const char *game = game_of("########|#   \\  #|# #    #|#  /\\ ##|########"), *script = "";
    GRand *random = keep(g_rand_new_with_seed(7));
    for (int i = 0; i < 200; i++)
        script = format(
            "%screate Runner 24 24 scale 6 6 name r%d\nset r%d body.velocity %g %g\nset r%d body.bounce %d\nset r%d body.gravity %d\n",
            script, i, i, g_rand_double_range(random, -9000, 9000),
            g_rand_double_range(random, -9000, 9000), i, i % 2, i, i % 3 * 500);
    const json_t *objects =
        dump_get(dump_at(play_quietly(game, format("%sstep 200\ndump\n", script)), 0), "objects");
    for (size_t i = 1; i <= 200; i++) {
        double x = dump_number(json_array_get(objects, i), "pos.0"),
               y = dump_number(json_array_get(objects, i), "pos.1");
        cr_assert(ABS(x - 64) < 45.01 && ABS(y - 40) < 21.01 &&
                      (ABS(x - 40) > 10.99 || ABS(y - 40) > 10.99),
                  "%zu is at %g %g", i, x, y);
    }
}

Test(motion, a_ball_in_a_corner_is_told_of_both_walls) {
    const char *game = kit_game(
            .top =
                "GR_NO_FIELDS(Wall); GR_TYPE(Wall, .group = 1); GR_NO_FIELDS(Ball); GR_TYPE(Ball, .group = 2);",
            .plugin = "gr_register(Wall); gr_register(Ball);",
            .enter = CODE({
                gr_edit(gr_create((gr_spawn){"Wall", "right", {20, 0}}))->collider.size =
                    gr_xy(10, 99);
                gr_edit(gr_create((gr_spawn){"Wall", "top", {0, -22}}))->collider.size =
                    gr_xy(99, 10);
                gr_edit(gr_create((gr_spawn){"Ball"}))->collider.size = gr_xy(2, 2);
            }),
            .update = CODE({
                gr_body body = {.velocity = {20, -20}, .bounce = 1, .solid = GR_GROUP(1)};
                gr_hit hits[4];
                int count = gr_move_hits(gr_edit(gr_find("Ball")), &body, 1, hits, 4);
                for (int i = 0; i < count; i++)
                    gr_log("%s %.0f %.0f", gr_name_of(hits[i].id), hits[i].pos.x, hits[i].pos.y);
            }));
    assert_text(said(play_well(game, "step\n")), "right 14 -14 top 12 -16");
}

Test(motion, a_game_that_only_looks_the_service_up_meets_solid_objects_too) {
    const char *game =
        kit_game(.top = "GR_NO_FIELDS(Wall); GR_TYPE(Wall, .group = 1);",
                 .plugin = "gr_register(Wall);", .enter = CODE({ gr_create((gr_spawn){"Wall"}); }),
                 .update = CODE({
                     const gr_motion_table *motion = gr_service("gr.motion", 1, sizeof *motion);
                     const gr_body body = {.solid = GR_GROUP(1)};
                     gr_log("%d",
                            motion->blocked(gr_xy(500, 0), gr_xy(2, 2), &body, sizeof body, false));
                     gr_edit(gr_find("Wall"))->pos.x = 500;
                     gr_edit(gr_find("Wall"))->collider.size = gr_xy(10, 10);
                 }));
    assert_text(said(game_play(game, "step 2\n")), "0 1");
    assert_text(said(game_play(game, "step 2\n", "--release")), "0 1");
}

Test(motion, a_solid_that_an_edit_moves_sweeps_nothing_on_its_way) {
    play_quietly(
        game_of(" "),
        "create Slab 0 0 scale 10 10\n" RUNNER(
            "100 0") "set Runner body.gravity 0\nstep 2\nset Slab pos 200 0\nstep 2\nexpect Runner pos == 100 0\n");
}

Test(motion, a_teleport_after_the_rider_s_turn_is_remembered_by_a_save_and_a_rewind) {
    const char *game = game_of(" ");
    game_compile(game, "warp",
                 .source = "#include <graft/graft.h>\n" CODE(
                     GR_NO_FIELDS(Warp);
                     static void hear(gr_object * self, Warp * w, const gr_event *event) {
                         (void)self, (void)w, (void)event;
                         gr_teleport(gr_find("Slab"), gr_xy(500, 100));
                     } static bool init(gr_object * self, Warp * w) {
                         return (void)w, !gr_is_null(gr_after(self->id, 0, "go"));
                     } GR_TYPE(Warp, .init = init, .event = hear);
                     GR_PLUGIN("warp") { gr_register(Warp); }));
    const char *stays = "step\nexpect Runner pos.x == 100\nexpect Runner body.on_floor == false\n";
    play_well(
        game,
        format(
            "create Slab 100 100 scale 40 8\n" RUNNER(
                "100 89") "step 2\ncreate Warp 0 0\nstep\nexpect Slab pos.x == 500\nsave a.save\n%srewind 1\n%s",
            stays, stays));
    play_well(game, format("load a.save\n%s", stays));
}

// What `gr_cast_ray` meets among those tiles, a solid box at x 200 and a one-way one at x 300.
static const char *ray_meets(const char *rows, const char *rays) {
    const char *game = game_of(rows);
    game_compile(
        game, "rays",
        .source = "#include <graft/motion.h>\n#include <stdlib.h>\n" CODE(
            static const char *ray(int count, const char *const *words) {
                float n[4];
                for (int i = 0; i < 4; i++) n[i] = strtof(words[i + 1], NULL);
                gr_body body = {.solid = GR_GROUP(1), .one_way = GR_GROUP(2)};
                gr_hit hit;
                if (gr_cast_ray(gr_xy(n[0], n[1]), gr_xy(n[2], n[3]), &body, count > 5, &hit))
                    gr_log("%s %.2f,%.2f %.1f,%.1f %.3f", gr_type_of(hit.id), hit.pos.x, hit.pos.y,
                           hit.normal.x + 0.0, hit.normal.y + 0.0, hit.fraction);
                else
                    gr_log("none");
                return NULL;
            } GR_PLUGIN("rays") { gr_register_command("ray", ray); }));
    return said(play_well(
        game,
        format("create Slab 200 8 scale 10 10\ncreate Slab 300 8 scale 10 10 group 2\n%s", rays)));
}

Test(motion, a_ray_meets_the_nearest_of_a_map_s_solids_and_a_body_s) {
    assert_text(
        ray_meets("  #|  #|###",
                  "ray 0 8 1000 8\nray 0 16 64 16\nray 1000 8 0 8\nray 0 32 31 32\nray 0 32 64 32\n"
                  "ray 40 16 99 16\nray -9000 20 1000 20\nray 0 0 20 20\n"),
        "gr.tilemap 32.00,8.00 -1.0,0.0 0.032 gr.tilemap 32.00,16.00 -1.0,0.0 0.500 "
        "Slab 205.00,8.00 1.0,0.0 0.795 none gr.tilemap 32.00,32.00 -1.0,0.0 0.500 "
        "gr.tilemap 40.00,16.00 0.0,0.0 0.000 gr.tilemap 32.00,20.00 -1.0,0.0 0.903 none");
}

Test(motion, a_ray_meets_slopes_and_if_asked_the_top_of_what_is_one_way) {
    assert_text(
        ray_meets("/-", "ray 4 -4 4 28\nray 24 -8 24 8\nray 24 -8 24 8 too\nray 24 40 24 -8 too\n"
                        "ray 300 -7 300 13 too\nray 300 30 300 0 too\n"),
        "gr.tilemap 4.00,12.00 -0.7,-0.7 0.500 none gr.tilemap 24.00,0.00 0.0,-1.0 0.500 none "
        "Slab 300.00,3.00 0.0,-1.0 0.500 none");
}

// A game whose scene sets up `solids` on entering, and then runs `checks` in its first update.
static void check_among(const char *solids, const char *checks) {
    const char *top =
        CODE(GR_NO_FIELDS(Thing); GR_TYPE(Thing, .group = 1);
             static const gr_body body = {.solid = GR_GROUP(1), .one_way = GR_GROUP(2)};
             static gr_id put(int group, gr_shape_kind kind, float x, float y, gr_vec2 size,
                              float angle) {
                 const gr_id id = gr_create((gr_spawn){"Thing", .pos = {x, y}, .group = group});
                 gr_edit(id)->collider.size = size;
                 gr_set_shape(id, (gr_shape){.kind = kind});
                 gr_set_angle(id, angle);
                 return id;
             });
    assert_text(
        said(play_well(kit_game(.top = top, .plugin = "gr_register(Thing);", .enter = solids,
                                .update = format("%s gr_log(\"checked\");", checks)),
                       "step\n")),
        "checked");
}

Test(motion, a_box_is_blocked_by_a_shape_and_not_by_the_corners_around_it) {
    check_among(CODE(put(1, GR_SHAPE_CIRCLE, 0, 0, gr_xy(20, 20), 0);
                     put(1, GR_SHAPE_BOX, 100, 0, gr_xy(20, 20), GR_PI / 4);
                     put(2, GR_SHAPE_CAPSULE, 200, 0, gr_xy(60, 20), GR_PI / 2);),
                CODE(const gr_vec2 size = {2, 2};
                     SAME(gr_blocked(gr_xy(8, 8), size, &body, false), 1);
                     SAME(gr_blocked(gr_xy(8.1f, 8.1f), size, &body, false), 0);
                     SAME(gr_blocked(gr_xy(115.1f, 0), size, &body, false), 1);
                     SAME(gr_blocked(gr_xy(108.1f, 8.1f), size, &body, false), 0);
                     SAME(gr_blocked(gr_xy(200, 30.9f), size, &body, true), 1);
                     SAME(gr_blocked(gr_xy(200, 30.9f), size, &body, false), 0);
                     SAME(gr_blocked(gr_xy(211, 0), size, &body, true), 0);));
}

Test(motion, a_ray_meets_a_shape_s_outline_and_only_the_floors_of_one_that_is_one_way) {
    check_among(CODE(put(1, GR_SHAPE_CIRCLE, 0, 0, gr_xy(20, 20), 0);
                     put(2, GR_SHAPE_BOX, 100, 0, gr_xy(20, 20), 0.0001f);),
                CODE(gr_hit hit;
                     SAME(gr_cast_ray(gr_xy(6, -50), gr_xy(6, 50), &body, false, &hit), 1);
                     SAME(hit.pos.y, -8); SAME(hit.normal.x, 0.6);
                     SAME(gr_cast_ray(gr_xy(100, -50), gr_xy(100, 50), &body, true, &hit), 1);
                     SAME(hit.pos.y, -10);
                     SAME(gr_cast_ray(gr_xy(50, 0), gr_xy(150, 0), &body, true, &hit), 0);));
}

Test(motion, a_body_is_an_upright_box_whatever_its_own_shape_and_angle) {
    check_among(CODE(put(1, GR_SHAPE_BOX, 0, 100, gr_xy(20, 20), 0);),
                CODE(gr_object *self = gr_edit(put(3, GR_SHAPE_CAPSULE, 14, 0, gr_xy(10, 30), 1));
                     gr_body falling = body; falling.velocity.y = 500; gr_move(self, &falling, 1);
                     SAME(self->pos.x, 14); SAME(self->pos.y, 75);));
}

// A second's walk to the right, from the origin.
#define WALK                                                                         \
    CODE(gr_object *self = gr_edit(put(3, GR_SHAPE_BOX, 0, -10, gr_xy(10, 20), 0));  \
         gr_body walker = body; walker.gravity = 900; for (int i = 0; i < 60; i++) { \
             walker.velocity.x = 60;                                                 \
             gr_move(self, &walker, dt);                                             \
         })

Test(motion, a_walk_takes_a_low_edge_of_a_shape_but_no_high_one_and_none_between_upright_boxes) {
    const char *floor = "put(1, GR_SHAPE_BOX, 0, 5, gr_xy(300, 10), 0);";
#define EDGE "%s put(1, GR_SHAPE_BOX, 80, 50 - %g, gr_xy(100, 100), %g);"
    check_among(format(EDGE, floor, 2.9, 1e-5),
                WALK "SAME(self->pos.x, 60); SAME(self->pos.y, -12.9);");
    check_among(format(EDGE, floor, 3.1, 1e-5), WALK "SAME(self->pos.x, 25);");
    check_among(format(EDGE, floor, 0.1, 0.0), WALK "SAME(self->pos.x, 25);");
}

Test(motion, a_stack_of_thin_planks_is_a_wall_and_so_is_a_step_without_room_above) {
    const char *floor = "put(1, GR_SHAPE_BOX, 0, 5, gr_xy(300, 10), 0);";
    const char *stopped =
        WALK "SAME(self->pos.x, 25); SAME(self->pos.y, -10); SAME(walker.on_wall, 1);";
    check_among(
        format(
            "%s for (int i = 0; i < 9; i++) put(1, GR_SHAPE_BOX, 80, -1 - 2 * i, gr_xy(100, 2), 1e-5f);",
            floor),
        stopped);
    check_among(
        format(
            "%s put(1, GR_SHAPE_BOX, 80, -1, gr_xy(100, 2), 1e-5f); put(1, GR_SHAPE_BOX, 0, -26, gr_xy(300, 10), 0);",
            floor),
        stopped);
}

Test(motion, a_body_falls_as_usual_from_a_shape_that_is_deleted_or_that_it_leaves_in_flight) {
    const char *game = game_of(" "),
               *start = "create Slab 0 512 scale 20 10 name top\nset top angle 0.00001\n"
                        "create Runner 14.5 500 scale 10 14\nstep 3\n";
    play_quietly(game, format("%screate Slab 0 540 scale 400 10\ndelete top\nstep\n"
                              "expect Runner pos.y == 500 within 1\n",
                              start));
    play_quietly(game, format("%screate Slab 25.2 509 scale 10 10\nset top velocity 0 -1200\n"
                              "set Runner pace 60\nstep\nexpect Runner pos == 15.5 480 within 1\n",
                              start));
}

Test(motion, a_slow_or_stopped_body_keeps_its_floor_and_its_parabola) {
    static const int slowness[] = {4, 500};
    const char *game = game_of("      |      |      |      |######");
    for (size_t i = 0; i < G_N_ELEMENTS(slowness); i++) {
        const int n = slowness[i];
        play_quietly(
            game,
            format(
                RUNNER(
                    "20 57") "step 2\nset Runner airborne 0\nset Runner pace 60\n"
                             "scale 3 0\nstep 9\nexpect Runner pos == 20 57\nscale 3 %g\nstep %d\n"
                             "expect Runner pos == 30 57 within 0.01\nexpect Runner airborne == 0\n"
                             "set Runner body.velocity.y -300\nstep %d\nexpect Runner pos.y == 7 within 0.1\n"
                             "step %d\nexpect Runner body.on_floor == true\n",
                1.0 / n, 10 * n, 20 * n, 21 * n));
    }
}

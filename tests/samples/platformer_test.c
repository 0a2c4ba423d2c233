// The looks of samples/platformer. Its own tests/ hold how it plays.
#include "support/travel.h"

static picture first_level(const char *driver, int log_lines) {
    const char *game = game_of_sample("platformer");
    child *run = ended_well(
        run_program(.argv = WORDS((GRAFT), "run", game, "--headless", "--scene", "level",
                                  "--script", "-", "--data", folder_new()),
                    .folder = game, .env = WORDS(driver), .input = "step 5\nscreenshot a.png\n"));
    assert_lines(run->err, log_lines, "");
    return picture_read(path_in(game, "a.png"));
}

static bool is_blue(uint32_t color) { return (color & 255) > (color >> 16) + 40; }

// The lake starts at 603 on the screen. The ground under it is brown.
Test(platformer, the_lake_mirrors_the_trees_and_without_opengl_is_still_there) {
    picture shaded = first_level("SDL_RENDER_DRIVER", 0);
    picture plain = first_level("SDL_RENDER_DRIVER=software", 1);
    cr_assert(is_blue(picture_at(shaded, 460, 700)) && is_blue(picture_at(plain, 460, 700)));
    cr_assert(!is_blue(picture_at(shaded, 460, 594)) && !is_blue(picture_at(plain, 460, 594)));
    const uint32_t hill = picture_at(shaded, 460, 622);
    cr_assert((hill >> 8 & 255) > (picture_at(plain, 460, 622) >> 8 & 255) + 10, "%06x", hill);
}

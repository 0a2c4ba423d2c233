#include "fixture.h"

#include "backends/native.h"
#include "backends/painters/painter.h"
#include "data/data.h"
#include "dev/first_scene.h"

static painter *headless;

session *fixture_open(session_options options, const char *scene) {
    problem why;
    options.engine_folder = ENGINE;
    the_platform = &native_platform;
    the_data = &data_calls;
    options.step = 1.0 / 60;
    options.hang_seconds = 2;
    if (options.size.x == 0) options.size = (gr_vec2){1280, 768};
    if (!options.painter) options.painter = headless = painter_open(NULL, options.size, &why);
    session *s = session_open(&options, &why);
    if (s) session_reload(s);
    scene = s ? first_scene(s, scene, NULL, &why) : NULL;
    if (!scene) bench_fail("%s: %s", options.folder, why.text);
    session_start(s, scene);
    return s;
}

void fixture_close(session *s) {
    if (!session_close(s)) bench_fail("a plugin faulted");
    painter_close(headless);
    headless = NULL;
}

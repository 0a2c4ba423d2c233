// Sites, as `graft package --target web` makes them, and a static server for them.
#ifndef TESTS_WEB_SITE_H
#define TESTS_WEB_SITE_H

#include "support/child.h"

/// The engine that `make web` built.
#define WEB_ENGINE_DIR SOURCE_DIR "/build/web/install"

/// Runs `graft package GAME --target web --out OUT` with that engine, which may fail.
child *site_try_package(const char *game, const char *out);

/// Packages a game's folder into a new one, and returns that.
const char *site_package(const char *game);

/// The site of samples/`name`, or of tests/web/games/`name`, in a new folder that the test may
/// change. Each is packaged once in a run, by the first test that asks.
const char *site_of_sample(const char *name);
const char *site_of_game(const char *name);

/// Starts `graft dev GAME --target web` with that engine and these flags.
child *site_develop(const char *game, const char *const *flags);

/// The address that it serves, once it has told it.
const char *site_await_address(child *dev);

/// Adds a file to a site and to its files.json, or replaces it in both.
void site_put(const char *site, const char *path, const char *from);

/// Serves a folder with Python's http.server, and returns its address, which ends in a slash. The
/// sites of one test have one origin, and each a path of its own. It adds the page `bare.html`,
/// which loads page.js and starts nothing.
const char *site_serve(const char *site);

/// As site_serve, from another origin.
const char *site_serve_elsewhere(const char *site);

#endif

// The harness of the tests in a browser, beside that of support/support.h. A suite is a file
// tests/web/NAME_test.c that includes this header:
//
//     Test(title, return_starts_the_game) {
//         browser *b = browser_start();
//         page_open(b, site_serve(site_of_game("witness")));  // tests/web/games/witness
//         user_tap(b, "Enter");
//         browser_await_log(b, "pressed Return", 1);
//     }
//
// `make test-web FLAGS="--filter 'title/*'"` runs one suite.
#ifndef TESTS_WEB_WEB_H
#define TESTS_WEB_WEB_H

#include "support/support.h"
#include "web/browser.h"
#include "web/page.h"
#include "web/site.h"
#include "web/user.h"

#endif

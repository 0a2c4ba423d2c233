// Slots and settings, in the browser's storage.
#include "web/witness.h"

// Opens a game, and asserts what it finds there.
static void assert_starts_with(browser *b, const char *address, const char *slot,
                               const char *volume) {
    int before = lines_with(browser_log(b), WORDS("started with"));
    page_open(b, address);
    assert_line(browser_await_log(b, "started with", before + 1),
                format("the slot %s and the volume %s", slot, volume));
}

static void press_for(browser *b, const char *key, const char *answer) {
    int before = lines_with(browser_log(b), WORDS(answer));
    user_tap(b, key);
    browser_await_log(b, answer, before + 1);
}

static void set_volume_and_save(browser *b) {
    press_for(b, "v", "released V ");
    press_for(b, "s", "gr.saved: yes");
}

Test(web_storage, slots_and_settings_outlast_a_reload) {
    const char *address = witness_serve();
    browser *b = browser_start();
    assert_starts_with(b, address, "empty", "unset");
    set_volume_and_save(b);
    press_for(b, "s", "gr.saved: yes, with 2 coins");
    assert_starts_with(b, format("%sindex.html?seed=3", address), "filled", "열한");
    press_for(b, "l", "gr.loaded: yes, with 2 coins");
    press_for(b, "d", "released D ");
    assert_starts_with(b, address, "empty", "열한");
}

Test(web_storage, two_games_on_one_site_share_nothing) {
    const char *const *addresses =
        WORDS(witness_serve_with("\"id\": \"one\","), witness_serve_with("\"id\": \"on\","),
              witness_serve_with(""), witness_serve_with(""));
    const char *next_release = witness_serve_with("\"id\": \"one\",");
    browser *b = browser_start();
    for (const char *const *address = addresses; *address; address++) {
        assert_starts_with(b, *address, "empty", "unset");
        set_volume_and_save(b);
    }
    assert_starts_with(b, format("%sindex.html", addresses[2]), "filled", "열한");
    assert_starts_with(b, next_release, "filled", "열한");
}

Test(web_storage, full_storage_is_a_failed_save_which_keeps_the_earlier_one) {
    const char *address = witness_serve();
    browser *b = browser_start();
    assert_starts_with(b, address, "empty", "unset");
    const char *fill =
        "for (let size = 1 << 20, i = 0; size; i++)"
        "  try { localStorage['junk' + i] = 'x'.repeat(size); } catch { size >>= 1; }";
    browser_run(b, "%s", fill);
    press_for(b, "s", "gr.saved: no");
    assert_line(browser_log(b), "quick", "storage");
    press_for(b, "l", "gr.loaded: no");

    browser_run(b, "localStorage.removeItem('junk0')");
    press_for(b, "s", "gr.saved: yes, with 2 coins");

    // A save of the same size would fit in the place of the earlier one.
    browser_run(
        b, "Storage.prototype.setItem = () => {"
           "  throw new DOMException('The quota has been exceeded.', 'QuotaExceededError'); }");
    press_for(b, "s", "gr.saved: no, with 3 coins");
    press_for(b, "v", "released V ");
    press_for(b, "l", "gr.loaded: yes, with 2 coins");
    assert_plays_on(b);
    assert_starts_with(b, address, "filled", "unset");
}

Test(web_storage, forbidden_storage_is_a_failed_save) {
    const char *address = witness_serve();
    browser *b = browser_start(.without_storage = true);
    assert_starts_with(b, address, "empty", "unset");
    assert_text(dump_text(browser_run(b, "try { localStorage; } catch (e) { return e.name; }"), ""),
                "SecurityError");
    press_for(b, "v", "released V ");
    press_for(b, "s", "gr.saved: no");
    assert_line(browser_log(b), "quick", "storage");
    assert_plays_on(b);
}

Test(web_storage, a_damaged_entry_is_a_failed_load) {
    const char *address = witness_serve();
    browser *b = browser_start();
    assert_starts_with(b, address, "empty", "unset");
    set_volume_and_save(b);
    browser_go(b, format("%sbare.html", address));
    cr_assert_geq(
        browser_number(b,
                       "Object.keys(localStorage).map(key => localStorage[key] = '?! 한').length"),
        2);
    page_open(b, address);
    press_for(b, "l", "gr.loaded: no");
    press_for(b, "s", "gr.saved: yes");
}

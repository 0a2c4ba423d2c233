#include "web/page.h"

#include "support/support.h"

void page_open(browser *b, const char *address) {
    browser_go(b, address);
    page_await_playing(b);
}

static void await_frame(browser *b, double frame) {
    browser_await(b, "window.game && (game.frame >= %.0f || /failed|ended/.test(game.state))",
                  frame);
    const char *state = browser_text(b, "game.state");
    cr_assert(strcmp(state, "failed") && strcmp(state, "ended"),
              "the game has %s; the page says \"%s\"; the console:\n%s", state,
              browser_text(b, "document.body.innerText"), text_tail(browser_log(b)));
}

void page_await_playing(browser *b) { await_frame(b, 1); }

void page_await_frames(browser *b, int count) {
    await_frame(b, browser_number(b, "game.frame") + count);
}

int page_freeze(browser *b) {
    return (int)dump_integer(browser_run(b, "const next = requestAnimationFrame.bind(window);"
                                            "window.requestAnimationFrame = () => 0;"
                                            "await new Promise(next); await new Promise(next);"
                                            "return game.frame"),
                             "");
}

picture page_await_pixel(browser *b, int x, int y, uint32_t color) {
    for (gint64 start = g_get_monotonic_time();;) {
        picture shot = browser_screenshot(b);
        uint32_t found = picture_at(shot, x, y);
        if (found == color) return shot;
        browser_wait_more(b, start, format("(%d, %d) was %06x; it is %06x", x, y, color, found));
    }
}

const char *page_await_message(browser *b) {
    return dump_text(browser_await(b, "[...document.querySelectorAll('.graft-message')]"
                                      ".find(message => message.checkVisibility())?.innerText"),
                     "");
}

void page_start_with(browser *b, const char *address, page_launch how) {
    if (how.script) {
        how.files = words_join(how.files, WORDS(file_write(folder_new(), "script", how.script)));
        how.args = words_join(how.args, WORDS("--script", "/in/script"));
    }
    json_t *args = keep(json_array()), *files = keep(json_object());
    for (; how.args && *how.args; how.args++) json_array_append_new(args, json_string(*how.args));
    for (; how.files && *how.files; how.files++) {
        size_t size;
        const guchar *bytes = (const guchar *)file_read(*how.files, &size);
        json_object_set_new(files, format("/in%s", strrchr(*how.files, '/')),
                            json_string(keep(g_base64_encode(bytes, size))));
    }
    browser_go(b, format("%sbare.html", address));
    // A script element, since the driver's own scripts may see the page through a wrapper.
    const char *script =
        format("%s;\n"
               "window.run = {out: '', err: '', status: null};"
               "window.game = Graft.play(document.body, {"
               "  args: %s,"
               "  files: Object.fromEntries(Object.entries(%s).map(([path, text]) =>"
               "      [path, Uint8Array.from(atob(text), c => c.charCodeAt(0))])),"
               "  print: line => { run.out += line + '\\n'; },"
               "  log: line => { run.err += line + '\\n'; console.log(line); }});"
               "game.ended.then(status => { run.status = status; }, () => { run.status = -1; });",
               how.before ? how.before : "", dump_show(args), dump_show(files));
    browser_run(b,
                "const script = document.createElement('script'); script.text = %s;"
                "document.head.append(script)",
                browser_quote(script));
}

child *page_wait(browser *b) {
    json_t *run = browser_await(b, "run.status !== null && run");
    child *ended = keep(g_new0(child, 1));
    ended->status = (int)dump_integer(run, "status");
    ended->out = dump_text(run, "out");
    ended->err = dump_text(run, "err");
    return ended;
}

child *page_play_with(browser *b, const char *address, page_launch how) {
    how.args = words_join(WORDS("--headless"), how.args);
    page_start_with(b, address, how);
    return page_wait(b);
}

const char *page_bytes(browser *b, const char *expression, const char *name) {
    json_t *encoded = browser_run(b,
                                  "const reader = new FileReader();"
                                  "reader.readAsDataURL(new Blob([%s]));"
                                  "await new Promise(done => reader.onload = done);"
                                  "return reader.result.split(',')[1] ?? ''",
                                  expression);
    gsize size;
    const guchar *bytes = keep(g_base64_decode(dump_text(encoded, ""), &size));
    return file_write_bytes(folder_new(), name, bytes, size);
}

const char *page_file(browser *b, const char *path) {
    return page_bytes(b, format("game.read(%s)", browser_quote(path)), strrchr(path, '/') + 1);
}

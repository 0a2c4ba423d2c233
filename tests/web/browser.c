#include "web/browser.h"

#include "support/support.h"

#include <curl/curl.h>
#include <signal.h>
#include <unistd.h>

struct browser {
    child *driver;
    CURL *curl;
    const char *session; ///< its address
    GString *console;
    int slack; ///< in the size of the page
};

bool browser_is_firefox(void) {
    const char *name = g_getenv("GRAFT_TEST_BROWSER");
    if (!name || !*name || !strcmp(name, "chromium")) return false;
    cr_assert(!strcmp(name, "firefox"), "GRAFT_TEST_BROWSER is %s, not chromium or firefox", name);
    return true;
}

const char *browser_quote(const char *text) { return dump_show(keep(json_string(text))); }

static size_t take_answer(char *bytes, size_t size, size_t count, void *answer) {
    g_string_append_len(answer, bytes, (gssize)(size * count));
    return size * count;
}

// Also empties the driver's pipes, which would stop it if they were full.
static int poll_driver(void *driver, curl_off_t a, curl_off_t b, curl_off_t c, curl_off_t d) {
    (void)a, (void)b, (void)c, (void)d;
    return !child_poll(driver, 0);
}

static json_t *request(browser *b, const char *method, const char *address, const char *body) {
    GString *answer = keep(g_string_new(""));
    curl_easy_setopt(b->curl, CURLOPT_URL, address);
    curl_easy_setopt(b->curl, CURLOPT_HTTPGET, 1L);
    if (body) curl_easy_setopt(b->curl, CURLOPT_POSTFIELDS, body);
    curl_easy_setopt(b->curl, CURLOPT_CUSTOMREQUEST, method);
    curl_easy_setopt(b->curl, CURLOPT_WRITEDATA, answer);
    CURLcode result = curl_easy_perform(b->curl);
    cr_assert(result == CURLE_OK, "%s %s: %s; the driver's log:\n%s", method, address,
              curl_easy_strerror(result), text_tail(b->driver->err));
    json_t *value = dump_get(dump_parse(answer->str), "value");
    long status = 0;
    curl_easy_getinfo(b->curl, CURLINFO_RESPONSE_CODE, &status);
    cr_assert(status == 200, "%s %s %.300s: %s", method, address, body ? body : "",
              dump_text(value, "message"));
    return value;
}

json_t *browser_command(browser *b, const char *method, const char *path, const char *body) {
    return request(b, method, format("%s%s", b->session, path), body);
}

json_t *browser_devtools(browser *b, const char *command, const char *parameters) {
    return browser_command(b, "POST", "/goog/cdp/execute",
                           format("{\"cmd\": \"%s\", \"params\": %s}", command, parameters));
}

static json_t *chromium_capabilities(browser_options options) {
    const char *const *flags =
        WORDS("--headless=new", "--use-angle=swiftshader", "--enable-unsafe-swiftshader",
              "--disable-background-networking", "--disable-component-update", "--disable-sync",
              "--no-first-run", "--disable-quic", "--no-proxy-server", "--remote-debugging-pipe",
              "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
              format("--user-data-dir=%s", folder_new()),
              format("--force-device-scale-factor=%g", options.pixel_ratio));
    if (geteuid() == 0) flags = words_join(flags, WORDS("--no-sandbox"));
    if (options.without_webgl) flags = words_join(flags, WORDS("--disable-3d-apis"));
    json_t *args = json_array();
    for (; *flags; flags++) json_array_append_new(args, json_string(*flags));
    enum { ALLOW = 1, BLOCK = 2 };
    return json_pack("{s:{s:s}, s:{s:o, s:{s:i}}}", "goog:loggingPrefs", "browser", "ALL",
                     "goog:chromeOptions", "args", args, "prefs",
                     "profile.default_content_setting_values.cookies",
                     options.without_storage ? BLOCK : ALLOW);
}

static json_t *firefox_capabilities(browser_options options) {
    enum { ALLOW = 0, BLOCK = 2 };
    json_t *prefs = json_pack("{s:b, s:s, s:b, s:b, s:i}", "devtools.console.stdout.content", true,
                              "layout.css.devPixelsPerPx", format("%g", options.pixel_ratio),
                              "webgl.force-enabled", !options.without_webgl, "webgl.disabled",
                              options.without_webgl, "network.cookie.cookieBehavior",
                              options.without_storage ? BLOCK : ALLOW);
    return json_pack("{s:{s:o}}", "moz:firefoxOptions", "prefs", prefs);
}

// A driver that is killed leaves its browser running, so a shell kills the group that it leads.
static child *start_driver(void) {
    const char *home = folder_new();
    const char *const *env = WORDS(format("HOME=%s", home), format("TMPDIR=%s", home));
    const char *const *driver = WORDS("chromedriver", "--port=0");
    if (browser_is_firefox()) {
        // Without a display, Firefox has no WebGL.
        env = words_join(env, WORDS(screen_start(1920, 1440)));
        driver = words_join(NULL, WORDS("geckodriver", "--port=0", "--websocket-port=0"));
    }
    cr_assert(keep(g_find_program_in_path(driver[0])), "%s is not on the PATH", driver[0]);
    const char *const *shell = WORDS("sh", "-c", "trap 'kill -KILL 0' TERM; \"$@\" & wait", "sh");
    return child_start(
        (launch){.argv = words_join(shell, driver), .env = env, .end_signal = SIGTERM});
}

static long await_port(child *driver) {
    const char *before = browser_is_firefox() ? "Listening on 127.0.0.1:" : "successfully on port ";
    for (;;) {
        const char *found = strstr(child_read_line(driver), before);
        if (found) return strtol(found + strlen(before), NULL, 10);
    }
}

static CURL *open_connection(child *driver) {
    CURL *curl = curl_easy_init();
    cr_assert(curl);
    curl_easy_setopt(curl, CURLOPT_PROXY, "");
    curl_easy_setopt(curl, CURLOPT_TIMEOUT, 2L * BROWSER_PATIENCE);
    curl_easy_setopt(curl, CURLOPT_HTTPHEADER,
                     curl_slist_append(NULL, "Content-Type: application/json"));
    curl_easy_setopt(curl, CURLOPT_WRITEFUNCTION, take_answer);
    curl_easy_setopt(curl, CURLOPT_XFERINFOFUNCTION, poll_driver);
    curl_easy_setopt(curl, CURLOPT_XFERINFODATA, driver);
    curl_easy_setopt(curl, CURLOPT_NOPROGRESS, 0L);
    return curl;
}

browser *browser_start_with(browser_options options) {
    if (options.pixel_ratio == 0) options.pixel_ratio = 1;
    browser *b = keep(g_new0(browser, 1));
    b->console = g_string_new("");
    b->slack = options.pixel_ratio == floor(options.pixel_ratio) ? 0 : 2;
    b->driver = start_driver();
    b->curl = open_connection(b->driver);
    const char *address = format("http://127.0.0.1:%ld/session", await_port(b->driver));

    json_t *wanted =
        browser_is_firefox() ? firefox_capabilities(options) : chromium_capabilities(options);
    int limit = BROWSER_PATIENCE * 1000;
    json_object_set_new(wanted, "timeouts",
                        json_pack("{s:i, s:i}", "script", limit, "pageLoad", limit));
    json_t *session =
        request(b, "POST", address,
                format("{\"capabilities\": {\"alwaysMatch\": %s}}", dump_show(keep(wanted))));
    b->session = format("%s/%s", address, dump_text(session, "sessionId"));
    browser_go(b, "about:blank");
    browser_resize(b, options.width ? options.width : 800, options.height ? options.height : 600);
    return b;
}

void browser_go(browser *b, const char *address) {
    browser_command(b, "POST", "/url", format("{\"url\": %s}", browser_quote(address)));
}

void browser_reload(browser *b) { browser_command(b, "POST", "/refresh", "{}"); }

// The window's borders are known only from the size that its page takes.
void browser_resize(browser *b, int width, int height) {
    for (gint64 start = g_get_monotonic_time();;) {
        json_t *lack = browser_run(b,
                                   "await new Promise(requestAnimationFrame);"
                                   "return [%d - innerWidth, %d - innerHeight]",
                                   width, height);
        if (llabs(dump_integer(lack, "0")) <= b->slack &&
            llabs(dump_integer(lack, "1")) <= b->slack)
            return;
        json_t *window = browser_command(b, "GET", "/window/rect", NULL);
        browser_command(b, "POST", "/window/rect",
                        format("{\"width\": %lld, \"height\": %lld}",
                               CLAMP(dump_integer(window, "width") + dump_integer(lack, "0"), width,
                                     width + 300),
                               CLAMP(dump_integer(window, "height") + dump_integer(lack, "1"),
                                     height, height + 300)));
        browser_wait_more(b, start, format("the page was %d by %d", width, height));
    }
}

json_t *browser_run(browser *b, const char *pattern, ...) {
    va_list arguments;
    va_start(arguments, pattern);
    const char *body = keep(g_strdup_vprintf(pattern, arguments));
    va_end(arguments);
    const char *script = format("return (async () => { %s\n})().then("
                                "value => ({value: value ?? null}), e => ({thrown: `${e}`}))",
                                body);
    json_t *result =
        browser_command(b, "POST", "/execute/sync",
                        format("{\"script\": %s, \"args\": []}", browser_quote(script)));
    if (json_object_get(result, "thrown"))
        cr_assert_fail("%.300s: %s; the console:\n%s", body, dump_text(result, "thrown"),
                       text_tail(browser_log(b)));
    return dump_get(result, "value");
}

json_t *browser_eval(browser *b, const char *pattern, ...) {
    va_list arguments;
    va_start(arguments, pattern);
    const char *expression = keep(g_strdup_vprintf(pattern, arguments));
    va_end(arguments);
    return browser_run(b, "return (%s)", expression);
}

void browser_wait_more(browser *b, gint64 start, const char *awaited) {
    if (g_get_monotonic_time() - start > (gint64)BROWSER_PATIENCE * G_USEC_PER_SEC)
        cr_assert_fail("%d s passed before %s; the console:\n%s", BROWSER_PATIENCE, awaited,
                       text_tail(browser_log(b)));
    cr_assert(child_poll(b->driver, 0.05), "the driver ended:\n%s", text_tail(b->driver->err));
}

json_t *browser_await(browser *b, const char *pattern, ...) {
    va_list arguments;
    va_start(arguments, pattern);
    const char *expression = keep(g_strdup_vprintf(pattern, arguments));
    va_end(arguments);
    for (gint64 start = g_get_monotonic_time();; browser_wait_more(b, start, expression)) {
        json_t *value = browser_eval(b, "(%s) || null", expression);
        if (!json_is_null(value)) return value;
    }
}

// Both browsers put a message in quotes, as JSON does, after its place or its level.
static void add_message(GString *console, const char *entry) {
    const char *quote = strchr(entry, '"');
    json_t *text = quote ? keep(json_loads(quote, JSON_DECODE_ANY, NULL)) : NULL;
    g_string_append_printf(console, "%s\n", json_is_string(text) ? json_string_value(text) : entry);
}

// Firefox writes é as \xE9, which JSON lacks.
static const char *json_escapes(const char *entry) {
    GString *text = keep(g_string_new(entry));
    g_string_replace(text, "\\x", "\\u00", 0);
    return text->str;
}

const char *browser_log(browser *b) {
    if (browser_is_firefox()) {
        browser_eval(b, "0");
        child_poll(b->driver, 0);
        g_string_truncate(b->console, 0);
        for (const char *const *line = lines_of(b->driver->out); *line; line++)
            if (g_str_has_prefix(*line, "console.")) add_message(b->console, json_escapes(*line));
    } else {
        json_t *entries = browser_command(b, "POST", "/se/log", "{\"type\": \"browser\"}");
        for (size_t i = 0; i < json_array_size(entries); i++)
            add_message(b->console, dump_text(json_array_get(entries, i), "message"));
    }
    return format("%s", b->console->str);
}

const char *browser_await_log(browser *b, const char *part, int count) {
    const char *awaited = format("%d lines of the console held \"%s\"", count, part);
    for (gint64 start = g_get_monotonic_time();; browser_wait_more(b, start, awaited)) {
        int found = 0;
        for (const char *const *line = lines_of(browser_log(b)); *line; line++)
            if (strstr(*line, part) && ++found == count) return *line;
    }
}

picture browser_screenshot(browser *b) {
    static int count;
    gsize size;
    const guchar *png =
        keep(g_base64_decode(dump_text(browser_command(b, "GET", "/screenshot", NULL), ""), &size));
    const char *kept = g_getenv("GRAFT_TEST_SHOTS");
    const char *name = format("%s-%d.png", criterion_current_test->name, ++count);
    return picture_read(file_write_bytes(kept ? kept : folder_new(), name, png, size));
}

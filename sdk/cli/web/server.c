#define _GNU_SOURCE
#include "cli/web/server.h"

#include "backends/window/window.h"
#include "core/base/text.h"

#include <errno.h>
#include <event2/buffer.h>
#include <event2/event.h>
#include <event2/http.h>
#include <event2/keyvalq_struct.h>
#include <event2/listener.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <string.h>

enum { FIRST_PORT = 8080, USUAL_PORTS = 100, HOLD_SECONDS = 20, HEADER_BYTES_MAX = 65536 };
enum { FORBIDDEN = 403 };

typedef struct evhttp_request request;

/// A request for the next files.json.
typedef struct held_request {
    request *request;
    double until;
} held_request;

struct server {
    struct event_base *events;
    struct evhttp *http;
    int port;
    const site *const *sites;
    json_t *list; ///< without its serial
    json_int_t serial;
    ARRAY(held_request) held;
};

static const char *type_of(const char *path) {
    static const char *const types[][2] = {
        {".wasm", "application/wasm"},
        {".html", "text/html; charset=utf-8"},
        {".js", "text/javascript; charset=utf-8"},
        {".mjs", "text/javascript; charset=utf-8"},
        {".css", "text/css; charset=utf-8"},
        {".txt", "text/plain; charset=utf-8"},
        {".json", "application/json"},
        {".webmanifest", "application/manifest+json"},
        {".ico", "image/x-icon"},
        {".png", "image/png"},
        {".jpg", "image/jpeg"},
        {".jpeg", "image/jpeg"},
        {".gif", "image/gif"},
        {".webp", "image/webp"},
        {".svg", "image/svg+xml"},
        {".woff2", "font/woff2"},
    };
    for (size_t i = 0; i < sizeof types / sizeof *types; i++)
        if (text_ends_with(path, types[i][0])) return types[i][1];
    return "application/octet-stream";
}

// It also frees a request whose page has gone.
static void reply(request *r, int status, const char *type, const void *bytes, size_t size) {
    struct evkeyvalq *headers = evhttp_request_get_output_headers(r);
    evhttp_add_header(headers, "Content-Type", type);
    evhttp_add_header(headers, "Cache-Control", "no-store");
    evhttp_add_header(headers, "X-Content-Type-Options", "nosniff");
    evhttp_add_header(headers, "Cross-Origin-Resource-Policy", "same-origin");
    if (size && evhttp_request_get_command(r) != EVHTTP_REQ_HEAD)
        evbuffer_add(evhttp_request_get_output_buffer(r), bytes, size);
    evhttp_send_reply(r, status, NULL, NULL);
}

static void refuse(request *r, int status, const char *cause) {
    reply(r, status, type_of(".txt"), cause, strlen(cause));
}

static void send_list(const server *s, request *r) {
    json_t *dev = json_object_get(s->list, "dev");
    json_object_set_new(dev, "serial", json_integer(s->serial));
    char *text = json_dumps(s->list, JSON_COMPACT);
    json_object_del(dev, "serial");
    reply(r, HTTP_OK, type_of(".json"), text, strlen(text));
    free(text);
}

static void release_held(server *s, bool all) {
    const double now = clock_seconds();
    for (size_t i = s->held.count; i-- > 0;) {
        if (!all && now < s->held.at[i].until) continue;
        send_list(s, s->held.at[i].request);
        s->held.at[i] = s->held.at[--s->held.count];
    }
}

static void answer_list(server *s, request *r) {
    const char *query = evhttp_uri_get_query(evhttp_request_get_evhttp_uri(r));
    struct evkeyvalq values;
    evhttp_parse_query_str(query ? query : "", &values);
    const char *after = evhttp_find_header(&values, "after");
    if (after && strtoll(after, NULL, 10) == s->serial)
        *array_push(&s->held) = (held_request){r, clock_seconds() + HOLD_SECONDS};
    else
        send_list(s, r);
    evhttp_clear_headers(&values);
}

static void answer_file(const server *s, request *r, const char *path) {
    const site_file *file = NULL;
    for (const site *const *each = s->sites; !file && *each; each++) file = site_find(*each, path);
    byte_array bytes = {0};
    if (file && site_contents(file, &bytes, &(problem){0}))
        reply(r, HTTP_OK, type_of(path), bytes.at, bytes.count);
    else
        refuse(r, HTTP_NOTFOUND, "The game has no such file.\n");
    array_free(&bytes);
}

// Any site can have its own name lead to this machine. The port may be another, through a tunnel.
static bool is_for_this_machine(request *r) {
    const char *host = evhttp_request_get_host(r);
    return host && (text_is(host, "localhost") || strcmp(host, "127.0.0.1") == 0);
}

static void answer(request *r, void *context) {
    const char *encoded = evhttp_uri_get_path(evhttp_request_get_evhttp_uri(r));
    size_t size = 0;
    char *path = evhttp_uridecode(encoded ? encoded : "", false, &size);
    if (!is_for_this_machine(r))
        refuse(r, FORBIDDEN, "Open the game as localhost or 127.0.0.1.\n");
    else if (!path || path[0] != '/' || strlen(path) != size)
        refuse(r, HTTP_BADREQUEST, "That is no path.\n");
    else if (strcmp(path, "/files.json") == 0)
        answer_list(context, r);
    else
        answer_file(context, r, path[1] ? path + 1 : "index.html");
    free(path);
}

static bool listen_on(server *s, int port) {
    struct sockaddr_in address = {.sin_family = AF_INET,
                                  .sin_port = htons((uint16_t)port),
                                  .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    socklen_t size = sizeof address;
    struct evconnlistener *listener = evconnlistener_new_bind(
        s->events, NULL, NULL, LEV_OPT_REUSEABLE | LEV_OPT_CLOSE_ON_FREE | LEV_OPT_CLOSE_ON_EXEC,
        -1, (struct sockaddr *)&address, (int)size);
    if (!listener) return false;
    const int descriptor = evconnlistener_get_fd(listener);
    // Or the end of a reply could wait 40 ms for the acknowledgement of its start.
    setsockopt(descriptor, IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int));
    getsockname(descriptor, (struct sockaddr *)&address, &size);
    s->port = ntohs(address.sin_port);
    return evhttp_bind_listener(s->http, listener) != NULL;
}

static bool find_port(server *s, int asked, problem *why) {
    const int first = asked == SERVER_USUAL_PORT ? FIRST_PORT : asked;
    const int last = asked == SERVER_USUAL_PORT ? first + USUAL_PORTS - 1 : first;
    for (int port = first; port <= last; port++)
        if (listen_on(s, port)) return true;
    return fail(why, "cannot serve on port %d: %s; give another --port", first, strerror(errno));
}

server *server_open(int port, const site *const *sites, problem *why) {
    server *s = memory_alloc(sizeof *s);
    // A page that an earlier run has left open must not meet its own serial again.
    struct timeval now;
    evutil_gettimeofday(&now, NULL);
    s->serial = (json_int_t)now.tv_sec * 1000 + now.tv_usec / 1000;
    s->sites = sites;
    s->events = event_base_new();
    s->http = s->events ? evhttp_new(s->events) : NULL;
    if (!s->http) fail(why, "cannot start a server: %s", strerror(errno));
    if (!s->http || !find_port(s, port, why)) {
        server_close(s);
        return NULL;
    }
    evhttp_set_allowed_methods(s->http, EVHTTP_REQ_GET | EVHTTP_REQ_HEAD);
    evhttp_set_max_headers_size(s->http, HEADER_BYTES_MAX);
    evhttp_set_max_body_size(s->http, 0);
    evhttp_set_gencb(s->http, answer, s);
    return s;
}

int server_port(const server *s) { return s->port; }

void server_publish(server *s, json_t *list) {
    const bool is_new = !json_equal(list, s->list);
    json_decref(s->list);
    s->list = list;
    if (!is_new) return;
    s->serial++;
    release_held(s, true);
}

void server_run(server *s, int milliseconds) {
    event_base_loopexit(s->events, &(struct timeval){.tv_usec = milliseconds * 1000L});
    event_base_dispatch(s->events);
    release_held(s, false);
}

void server_close(server *s) {
    if (!s) return;
    release_held(s, true);
    if (s->http) evhttp_free(s->http);
    if (s->events) event_base_free(s->events);
    json_decref(s->list);
    array_free(&s->held);
    free(s);
}

// The HTTP server of `graft dev --target web`. Only this machine can reach it, and it gives only
// the files of its sites: no path is ever made from a request.
#ifndef SDK_CLI_WEB_SERVER_H
#define SDK_CLI_WEB_SERVER_H

#include "cli/web/site.h"

enum { SERVER_USUAL_PORT = -1 };

typedef struct server server;

/// Listens on the port, on any for 0, or on the first free one of the usual. The list of `sites`
/// ends in null; it must outlast the server, and the sites may change. On failure, null.
server *server_open(int port, const site *const *sites, problem *why);

int server_port(const server *s);

/// Takes a files.json with "dev". If it differs from the last, it gets a new serial, and goes to
/// the pages that wait. Call it before server_run.
void server_publish(server *s, json_t *list);

/// Answers requests for that long.
void server_run(server *s, int milliseconds);

/// Null is harmless.
void server_close(server *s);

#endif

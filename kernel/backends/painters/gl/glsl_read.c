// Reads a game's GLSL, as far as its words, and what a driver says of it. The driver does the rest.
#include "backends/painters/gl/glsl.h"

#include "core/base/text.h"

#include <SDL.h>
#include <stdio.h>
#include <string.h>

#define SHADE "vec4 shade(vec4 color, vec2 uv)"
#define VERTEX "vec2 vertex(vec2 pos, vec2 uv)"

static int line_at(const char *text, const char *at) {
    int line = 1;
    for (; text < at; text++) line += *text == '\n';
    return line;
}

// Some drivers refuse a byte that is not ASCII even in a comment, or count a CR as a line.
static bool blank_comments(const glsl_code *code, char *text, problem *why) {
    if (strncmp(text, "\xef\xbb\xbf", 3) == 0) memset(text, ' ', 3);
    char *to = text;
    for (const char *from = text; *from; from++)
        if (from[0] != '\r' || from[1] != '\n') *to++ = (char)(*from == '\r' ? '\n' : *from);
    *to = '\0';
    for (char *at = text; *at;) {
        char *end = strncmp(at, "//", 2) == 0   ? at + strcspn(at, "\n")
                    : strncmp(at, "/*", 2) == 0 ? strstr(at + 2, "*/")
                                                : at;
        if (!end) return fail(why, "%s:%d: this comment has no end", code->name, line_at(text, at));
        if (end == at && (unsigned char)*at > 127)
            return fail(why, "%s:%d: only a comment may have characters that are not ASCII",
                        code->name, line_at(text, at));
        if (end == at) at++;
        for (end += end > at && at[1] == '*' ? 2 : 0; at < end; at++)
            if (*at != '\n') *at = ' ';
    }
    return true;
}

static bool is_letter(char c) { return SDL_isalnum(c) || c == '_'; }

typedef struct token {
    char *at;
    size_t length;
} token;

// A word or a single sign. It is empty at the end.
static token token_after(token before) {
    token next = {before.at + before.length, 0};
    while (SDL_isspace(*next.at)) next.at++;
    while (is_letter(next.at[next.length])) next.length++;
    if (!next.length && *next.at) next.length = 1;
    return next;
}

static bool token_is(token t, const char *word) {
    return t.length == strlen(word) && memcmp(t.at, word, t.length) == 0;
}

static bool declares_sampler(token uniform) {
    token type = token_after(uniform);
    if (token_is(type, "lowp") || token_is(type, "mediump") || token_is(type, "highp"))
        type = token_after(type);
    return token_is(type, "sampler2D");
}

// The next token that is in no braces or brackets, and in no line of the preprocessor's.
static token outer_after(token t) {
    int depth = 0;
    for (t = token_after(t); t.length; t = token_after(t)) {
        if (token_is(t, "#"))
            t.length = strcspn(t.at, "\n");
        else if (strchr("{[", *t.at))
            depth++;
        else if (strchr("}]", *t.at))
            depth--;
        else if (depth <= 0)
            break;
    }
    return t;
}

// Whether the word stands in the declaration of a uniform, after its type.
static bool names_uniform(char *text, token word) {
    bool in_uniform = false;
    for (token t = outer_after((token){text, 0}); t.at < word.at; t = outer_after(t)) {
        in_uniform = token_is(t, "uniform") || (in_uniform && !token_is(t, ";"));
        if (in_uniform && t.length == word.length && memcmp(t.at, word.at, t.length) == 0 &&
            strchr(",;[", *token_after(t).at))
            return true;
    }
    return false;
}

// WebGL 2 refuses each of these. A desktop's driver would take some, and give wrong values.
static bool check_globals(const glsl_code *code, problem *why) {
    enum { NAMES_MAX = 256 }; // each takes a search, and a file may be huge
    char *text = code->declared;
    bool in_uniform = false, in_value = false, in_constant = false;
    int names = 0;
    for (token t = outer_after((token){text, 0}), before = t; t.length;
         before = t, t = outer_after(t)) {
        const bool is_name = (SDL_isalpha(*t.at) || *t.at == '_') && !token_is(before, ".");
        const bool is_own = is_name && strncmp(t.at, "gr_", 3) == 0;
        const char *cause = in_uniform && is_own
                                ? "is not for a game to declare: the engine has the gr_ names"
                            : in_uniform && token_is(outer_after(t), "=")
                                ? "takes the value of its field, so give the default there"
                            : in_value && !in_constant && is_name &&
                                    (is_own || (names++ < NAMES_MAX && names_uniform(text, t)))
                                ? "has no value outside a function"
                                : NULL;
        if (cause)
            return fail(why, "%s:%d: \"%.*s\" %s", code->name, line_at(text, t.at), (int)t.length,
                        t.at, cause);
        in_uniform |= token_is(t, "uniform");
        in_constant |= token_is(t, "const");
        in_value |= token_is(t, "=");
        if (token_is(t, ";") || token_is(token_after(t), "{"))
            in_uniform = in_constant = in_value = false;
    }
    return true;
}

bool glsl_read(glsl_code *code, const char *name, const char *source, bool *moves, problem *why) {
    *code = (glsl_code){.name = text_copy(name), .declared = text_copy(source)};
    if (!blank_comments(code, code->declared, why) || !check_globals(code, why)) return false;
    code->plain = text_copy(code->declared);
    bool shades = false;
    for (token t = token_after((token){code->plain, 0}), next; t.length; t = next) {
        next = token_after(t);
        const bool calls = token_is(token_after(next), "(");
        if (token_is(t, "#") && token_is(next, "version"))
            return fail(why, "%s:%d: leave out the #version line, which the engine writes", name,
                        line_at(code->plain, t.at));
        if (token_is(t, "void") && token_is(next, "main") && calls)
            return fail(why, "%s:%d: in place of main, define " SHADE, name,
                        line_at(code->plain, t.at));
        if (token_is(t, "uniform") && !declares_sampler(t)) memset(t.at, ' ', t.length);
        shades |= token_is(next, "shade") && calls;
        *moves |= token_is(next, "vertex") && calls;
    }
    return shades || fail(why, "%s:1: it must define " SHADE, name);
}

void glsl_free(glsl_code *code) {
    free(code->name);
    free(code->declared);
    free(code->plain);
}

// Mesa writes "0:12(8): error: cause", NVIDIA "0(12) : error C1008: cause", and the others
// "ERROR: 0:12: cause". Returns the cause, with `line` at 0 if there is no place.
static const char *split_place(const char *message, long *line) {
    *line = 0;
    const char *place = message + (strncmp(message, "ERROR: ", 7) == 0 ? 7 : 0);
    if (place[0] != '0' || !place[1] || !strchr(":(", place[1])) return place;
    char *end;
    *line = strtol(place + 2, &end, 10);
    const char *colon = strchr(end, ':');
    return colon ? colon + 1 + strspn(colon + 1, " ") : end;
}

// An error in the engine's own lines comes of one in the game's, which says more if it is there.
bool glsl_explain(const glsl_code *code, const char *log, problem *why) {
    enum { SHOWN_MAX = 5 };
    const char *name = code->name ? code->name : "the painter's own shader";
    const int last_line = code->name ? line_at(code->declared, strchr(code->declared, '\0')) : 0;
    char *shown = NULL, *other = NULL;
    for (int count = 0; *log && count < SHOWN_MAX; log += strspn(log, "\r\n")) {
        char message[512];
        const size_t length = strcspn(log, "\r\n");
        snprintf(message, sizeof message, "%.*s", (int)length, log);
        log += length;
        long line;
        const char *cause = split_place(message, &line);
        if (SDL_strncasecmp(cause, "warning", 7) == 0 || !*cause) continue;
        if (line > 0 && line <= last_line)
            text_append(&shown, "%s%s:%ld: %s", count++ ? "\n" : "", name, line, cause);
        else if (!other)
            other = text_copy(cause);
    }
    if (shown)
        fail(why, "%s", shown);
    else if (other && strstr(other, "shade") && !strstr(other, "shader"))
        fail(why, "%s:1: it must define " SHADE " (%s)", name, other);
    else if (other && strstr(other, "vertex") && !strstr(other, "shader"))
        fail(why, "%s:1: a vertex function must be " VERTEX " (%s)", name, other);
    else
        fail(why, "%s:%d: at its end, where a } or a ; may be lacking: %s", name, last_line,
             other ? other : "the driver gives no cause");
    free(shown);
    free(other);
    return false;
}

#include "cli/junit.h"

#include "backends/files/encoding.h"
#include "core/base/text.h"

#include <stdlib.h>
#include <string.h>

// XML has no way at all to write most control characters, or U+FFFE and U+FFFF.
static void put_attribute(FILE *out, const char *name, const char *value) {
    char *sanitized = text_sanitize(value, strlen(value));
    fprintf(out, " %s=\"", name);
    for (const char *at = sanitized; *at; at++) {
        if (strchr("<>&\"\t\n\r", *at)) {
            fprintf(out, "&#%d;", *at);
        } else if (strncmp(at, "\xef\xbf\xbe", 3) == 0 || strncmp(at, "\xef\xbf\xbf", 3) == 0) {
            fputc('?', out);
            at += 2;
        } else {
            fputc((unsigned char)*at < ' ' ? '?' : *at, out);
        }
    }
    fputc('"', out);
    free(sanitized);
}

void junit_write(FILE *out, const test_case *cases, size_t count) {
    size_t failures = 0;
    double seconds = 0;
    for (const test_case *t = cases; t < cases + count; t++) {
        failures += !t->passed;
        seconds += t->seconds;
    }
    fprintf(
        out,
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites>\n"
        "  <testsuite name=\"graft\" tests=\"%zu\" failures=\"%zu\" errors=\"0\" time=\"%.3f\">\n",
        count, failures, seconds);
    for (const test_case *t = cases; t < cases + count; t++) {
        fputs("    <testcase classname=\"graft\"", out);
        put_attribute(out, "name", t->path);
        fprintf(out, " time=\"%.3f\">", t->seconds);
        if (!t->passed) {
            fputs("<failure", out);
            put_attribute(out, "message", t->failure.text);
            fputs("/>", out);
        }
        fputs("</testcase>\n", out);
    }
    fputs("  </testsuite>\n</testsuites>\n", out);
}

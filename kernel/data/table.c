#include "data/table.h"

#include "backends/files/encoding.h"
#include "core/base/text.h"
#include "core/world/value.h"
#include "data/defaults.h"

#include <string.h>

typedef ARRAY(char *) row;

typedef struct table_reader {
    decoder *decoder;
    const char *at;
    char separator;
    int row_number; ///< as a spreadsheet counts
    char *place;
} table_reader;

// The decoder's mistakes are about that cell from now on.
static void point_at(table_reader *r, size_t column, const char *heading) {
    if (!r->decoder->mistakes) {
        r->decoder->cell = "";
        return;
    }
    free(r->place);
    r->place =
        text_format("%s: row %d, column %zu", r->decoder->doc->label, r->row_number, column + 1);
    if (heading) text_append(&r->place, " (%.64s)", heading);
    r->decoder->cell = r->place;
}

static char *read_quoted(table_reader *r, size_t column) {
    byte_array text = {0};
    bool is_closed = false;
    for (r->at++; *r->at && !(is_closed = *r->at == '"' && *++r->at != '"'); r->at++)
        if (*r->at != '\r' || r->at[1] != '\n') *array_push(&text) = (unsigned char)*r->at;
    *array_push(&text) = 0;
    r->at += strspn(r->at, " ");
    if (!is_closed || (*r->at && !strchr((char[]){r->separator, '\r', '\n', 0}, *r->at))) {
        point_at(r, column, NULL);
        decode_mistake(r->decoder, NULL,
                       "its quotes do not close at its end; write one in it as \"\"");
        r->at += strlen(r->at);
    }
    return (char *)text.at;
}

static char *read_cell(table_reader *r, size_t column) {
    r->at += strspn(r->at, " ");
    if (*r->at == '"') return read_quoted(r, column);
    const char *start = r->at,
               *end = r->at += strcspn(r->at, (char[]){r->separator, '\r', '\n', 0});
    while (end > start && end[-1] == ' ') end--;
    return memcpy(memory_alloc((size_t)(end - start) + 1), start, (size_t)(end - start));
}

static void clear_row(row *cells) {
    while (cells->count) free(cells->at[--cells->count]);
}

// Reads the next row that is not empty, and returns whether there was one.
static bool read_row(table_reader *r, row *cells) {
    for (bool has_text = false; *r->at;) {
        clear_row(cells);
        r->row_number++;
        for (bool more = true; more; r->at += more) {
            char *text = read_cell(r, cells->count);
            *array_push(cells) = text;
            has_text |= *text != '\0';
            more = *r->at == r->separator;
        }
        r->at += *r->at == '\r';
        r->at += *r->at == '\n';
        if (has_text) return true;
    }
    return false;
}

// Where a comma is the decimal mark, a spreadsheet parts its cells with semicolons.
static char find_separator(const char *text) {
    text += strspn(text, " \r\n");
    const char found = text[strcspn(text, ",;\t\r\n")];
    if (found == '\t' || found == ';') return found;
    return ',';
}

// Excel's own way to name the separator is a first line such as "sep=;".
static table_reader open_table(decoder *d) {
    const char *text = (const char *)d->doc->text.at;
    text += text_bom_size(text, d->doc->text.count);
    if (strncmp(text, "sep=", 4) != 0 || !text[4])
        return (table_reader){d, text, find_separator(text), 0, NULL};
    return (table_reader){d, text + 5, text[4], -1, NULL};
}

// There too, a point may part the thousands.
static bool is_ambiguous(const table_reader *r, const char *text, gr_kind kind) {
    static const char digits[] = "0123456789";
    text += *text == '-';
    const size_t whole = strspn(text, digits);
    return r->separator == ';' && kind_is_number(kind) && *text != '0' && whole >= 1 &&
           whole <= 3 && text[whole] == '.' && strspn(text + whole + 1, digits) == 3 &&
           !text[whole + 4];
}

// A cell has no quotes to tell text from a number, so its field decides.
static json_t *cell_value(const table_reader *r, const char *text, gr_kind kind) {
    if (kind == GR_KIND_TEXT || kind == GR_KIND_ENUM) return json_string(text);
    if (kind == GR_KIND_BOOL && (text_is(text, "true") || !strcmp(text, "1"))) return json_true();
    if (kind == GR_KIND_BOOL && (text_is(text, "false") || !strcmp(text, "0"))) return json_false();
    char *spelt = text_copy(text), *comma = strchr(spelt, ',');
    if (comma && kind_is_float(kind) && r->separator == ';') *comma = '.';
    json_t *value = json_loads(spelt, JSON_DECODE_ANY, NULL);
    free(spelt);
    return value ? value : json_string(text);
}

// Follows a heading such as "gun.heat" or "size.x". The `form` is null after a mistake.
static decode_target find_column(decoder *d, decode_target item, const char *heading) {
    static const layout coordinate = {.kind = GR_KIND_F32, .size = sizeof(float)};
    char *path = text_copy(heading);
    for (char *name = path, *next; name && item.form; name = next) {
        next = strchr(name, '.');
        if (next) *next++ = '\0';
        if (item.form->kind == GR_KIND_VEC2 && (text_is(name, "x") || text_is(name, "y"))) {
            item = (decode_target){&coordinate, (float *)item.at + text_is(name, "y"), item.ranged};
            continue;
        }
        const layout_member *m = decode_find_member(d, NULL, item.form, name);
        item = m ? decode_member(item, m) : (decode_target){0};
    }
    free(path);
    return item;
}

/// Where a column goes in each item. Its `form` is null if it is left out.
typedef struct column {
    const layout *form;
    size_t offset;
    const layout_member *ranged;
} column;

static column *find_columns(table_reader *r, const row *headings, const layout *item) {
    column *columns = memory_alloc(headings->count * sizeof *columns);
    bool *taken = memory_alloc(item->size + 1);
    for (size_t i = 0; i < headings->count; i++) {
        if (!*headings->at[i] || *headings->at[i] == '#') continue;
        point_at(r, i, NULL);
        const decode_target found =
            find_column(r->decoder, (decode_target){item, taken, NULL}, headings->at[i]);
        if (!found.form) continue;
        if (*(bool *)found.at)
            decode_mistake(r->decoder, NULL, "\"%.64s\" has a column already", headings->at[i]);
        *(bool *)found.at = true;
        columns[i] = (column){found.form, (size_t)((bool *)found.at - taken), found.ranged};
    }
    free(taken);
    return columns;
}

// Above a table, people put a title.
static bool check_headings(table_reader *r, const row *headings, const column *columns) {
    size_t known = 0;
    for (size_t i = 0; i < headings->count; i++) known += columns[i].form != NULL;
    r->decoder->cell = NULL;
    if (known && !r->decoder->count) return true;
    decode_mistake(r->decoder, NULL,
                   "its first row must name the fields; a heading that starts with # is for notes");
    return known;
}

static bool is_only_notes(const row *headings, const row *cells) {
    for (size_t i = 0; i < cells->count; i++)
        if (*cells->at[i] && (i >= headings->count || *headings->at[i] != '#')) return false;
    return true;
}

static void decode_row(table_reader *r, const row *headings, const column *columns,
                       const row *cells, unsigned char *item) {
    for (size_t i = 0; i < cells->count; i++) {
        if (!*cells->at[i]) continue;
        const bool has_heading = i < headings->count && *headings->at[i];
        point_at(r, i, has_heading ? headings->at[i] : NULL);
        if (!has_heading)
            decode_mistake(r->decoder, NULL,
                           "its column has no heading; one that starts with # is for notes");
        if (!has_heading || !columns[i].form) continue;
        json_t *value = cell_value(r, cells->at[i], columns[i].form->kind);
        if (is_ambiguous(r, cells->at[i], columns[i].form->kind))
            decode_mistake(
                r->decoder, NULL,
                "the point in %s may part thousands or a fraction; with semicolons, write a comma or nothing",
                cells->at[i]);
        else if (value)
            decode_value(
                r->decoder, NULL, value,
                (decode_target){columns[i].form, item + columns[i].offset, columns[i].ranged});
        else
            decode_mistake(r->decoder, NULL, "it is not UTF-8; save the file as CSV in UTF-8");
        json_decref(value);
    }
}

void table_decode(decoder *d, decode_target into) {
    table_reader r = open_table(d);
    row headings = {0}, cells = {0};
    if (!into.form->item || into.form->item->kind != GR_KIND_STRUCT) {
        decode_mistake(d, NULL, "a table can fill only a list or an array of structs");
    } else if (!read_row(&r, &headings)) {
        decode_mistake(d, NULL, "it is empty; its first row must name the fields");
    } else {
        column *columns = find_columns(&r, &headings, into.form->item);
        const bool has_fields = check_headings(&r, &headings, columns);
        if (has_fields) decode_clear(d, into);
        for (size_t index = 0; has_fields && read_row(&r, &cells);) {
            if (is_only_notes(&headings, &cells)) continue;
            point_at(&r, 0, NULL);
            const decode_target item = decode_item(d, NULL, into, index++);
            if (!item.form) break;
            decode_row(&r, &headings, columns, &cells, item.at);
        }
        free(columns);
    }
    d->cell = NULL;
    free(r.place);
    clear_row(&headings);
    clear_row(&cells);
    array_free(&headings);
    array_free(&cells);
}

// The cells of a tile layer, in any of Tiled's encodings. No data is unpacked past its own size.
#include "read.h"

#include "../common/shelf.h"

#include <stdlib.h>
#include <zstd.h>

#define ZLIB_CONST
#include <zlib.h>

enum { CHUNK = 16 }; // Tiled measures an infinite map in squares of this side.

typedef enum packing { PACKED_NOT, PACKED_ZLIB, PACKED_GZIP, PACKED_ZSTD } packing;

typedef struct target {
    uint32_t *cells;
    size_t count;
} target;

// Each gives how many cells the data has, or more than `count` if it goes on, or sets `cause`.

static size_t from_array(const json_t *data, target to, const char **cause) {
    for (size_t i = 0; i < json_array_size(data) && i < to.count; i++) {
        const json_t *cell = json_array_get(data, i);
        double gid = json_number_value(cell);
        to.cells[i] = gid >= 0 && gid <= UINT32_MAX ? (uint32_t)gid : 0;
        if (!json_is_number(cell) || gid != to.cells[i]) *cause = "a cell is not a tile's number";
    }
    return json_array_size(data);
}

static size_t from_csv(const char *text, target to, const char **cause) {
    size_t count = 0;
    for (char *end; *(text += strspn(text, ", \t\r\n")) && count <= to.count; text = end, count++) {
        unsigned long long gid = strtoull(text, &end, 10);
        if (end == text || gid > UINT32_MAX) {
            *cause = "a cell is not a tile's number";
            break;
        }
        if (count < to.count) to.cells[count] = (uint32_t)gid;
    }
    return count;
}

static size_t decode_base64(const char *text, unsigned char *bytes, const char **cause) {
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    size_t size = 0;
    for (unsigned bits = 0, held = 0; *text; text++) {
        const char *digit = strchr(digits, *text);
        if (!digit && !strchr("= \t\r\n", *text)) *cause = "its data is not base64";
        if (!digit) continue;
        bits = (bits & 0xff) << 6 | (unsigned)(digit - digits);
        if ((held += 6) >= 8) bytes[size++] = (unsigned char)(bits >> (held -= 8));
    }
    return size;
}

static size_t unpack(packing how, const unsigned char *bytes, size_t size, target to,
                     const char **cause) {
    size_t room = to.count * sizeof *to.cells;
    if (how == PACKED_NOT) {
        memcpy(to.cells, bytes, size < room ? size : room);
    } else if (how == PACKED_ZSTD) {
        size = ZSTD_decompress(to.cells, room, bytes, size);
        if (ZSTD_isError(size)) *cause = "its data is damaged, or unpacks to more than its size";
    } else {
        z_stream z = {.next_in = bytes,
                      .avail_in = (uInt)size,
                      .next_out = (Bytef *)to.cells,
                      .avail_out = (uInt)room};
        enum { EITHER_HEADER = 32 };
        if (inflateInit2(&z, MAX_WBITS + EITHER_HEADER) != Z_OK ||
            inflate(&z, Z_FINISH) != Z_STREAM_END)
            *cause = "its data is damaged, or unpacks to more than its size";
        size = z.total_out;
        inflateEnd(&z);
    }
    return size > room ? to.count + 1 : size / sizeof *to.cells;
}

static size_t from_base64(const char *text, packing how, target to, const char **cause) {
    unsigned char *bytes = shelf_alloc(strlen(text), 1);
    size_t size = decode_base64(text, bytes, cause),
           count = *cause ? 0 : unpack(how, bytes, size, to, cause);
    free(bytes);
    return count;
}

// `holder` is the layer itself, or one of its chunks.
static void decode(const document *d, const json_t *layer_node, json_t *holder, target to) {
    static const char *const encodings[] = {"csv", "base64", NULL};
    static const char *const packings[] = {"", "zlib", "gzip", "zstd", NULL};
    bool is_base64 = node_choice(d, layer_node, "encoding", encodings);
    packing how = (packing)node_choice(d, layer_node, "compression", packings);
    const char *text = node_text(holder, "data", NULL), *cause = NULL;
    size_t count = !text       ? from_array(json_object_get(holder, "data"), to, &cause)
                   : is_base64 ? from_base64(text, how, to, &cause)
                               : from_csv(text, to, &cause);
    json_object_del(holder, "data");
    if (cause) node_fail(d, layer_node, "%s", cause);
    if (count != to.count)
        node_fail(d, layer_node, "its data has %s than its %zu cells",
                  count < to.count ? "fewer" : "more", to.count);
}

static cell_box read_box(const document *d, const json_t *node) {
    return (cell_box){(int)node_whole(d, node, "x", 0, -MAP_REACH_MAX, MAP_REACH_MAX),
                      (int)node_whole(d, node, "y", 0, -MAP_REACH_MAX, MAP_REACH_MAX),
                      (int)node_whole(d, node, "width", -1, 0, MAP_REACH_MAX),
                      (int)node_whole(d, node, "height", -1, 0, MAP_REACH_MAX)};
}

static bool claim(map *m, const document *d, const json_t *node, cell_box b) {
    m->cell_count += cell_box_area(b);
    if (cell_box_area(b) > MAP_CELLS_MAX)
        return node_fail(d, node, "it spans %d by %d cells, and the limit is %d in all", b.columns,
                         b.rows, MAP_CELLS_MAX);
    if (m->cell_count > MAP_ALL_CELLS_MAX)
        return node_fail(d, node, "the layers have over %d cells together", MAP_ALL_CELLS_MAX);
    return !d->why->text[0];
}

// Returns the squares in which it has tiles.
static cell_box read_chunk(const document *d, const json_t *layer_node, json_t *node, layer *l) {
    cell_box b = read_box(d, node), used = {0};
    uint32_t *cells = shelf_alloc(cell_box_area(b), sizeof *cells);
    decode(d, layer_node, node, (target){cells, cell_box_area(b)});
    for (size_t i = 0; i < cell_box_area(b); i++) {
        gr_cell at = {b.column + (int)(i % (size_t)b.columns),
                      b.row + (int)(i / (size_t)b.columns)};
        if (!cells[i]) continue;
        *layer_cell(l, at) = cells[i];
        used = cell_box_join(used, (cell_box){at.column & -CHUNK, at.row & -CHUNK, CHUNK, CHUNK});
    }
    free(cells);
    return used;
}

void read_cells(map *m, const document *d, json_t *node, layer *l) {
    const json_t *chunks = json_object_get(node, "chunks");
    bool is_infinite = chunks || node_flag(d->root, "infinite", false);
    size_t in_chunks = 0;
    cell_box b = is_infinite ? (cell_box){0} : read_box(d, node);
    for (size_t i = 0; i < json_array_size(chunks); i++) {
        cell_box each = read_box(d, json_array_get(chunks, i));
        b = cell_box_join(b, each);
        in_chunks += cell_box_area(each);
    }
    if (in_chunks > cell_box_area(b)) node_fail(d, node, "its chunks overlap");
    if (!claim(m, d, node, b)) return;
    l->box = b;
    l->cells = map_alloc(m, cell_box_area(b), sizeof *l->cells);
    if (!is_infinite) decode(d, node, node, (target){l->cells, cell_box_area(b)});
    for (size_t i = 0; i < json_array_size(chunks) && !d->why->text[0]; i++)
        l->used = cell_box_join(l->used, read_chunk(d, node, json_array_get(chunks, i), l));
}

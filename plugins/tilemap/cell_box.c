#include "cell_box.h"

#include <SDL_rect.h>

static SDL_Rect rect_of(cell_box b) { return (SDL_Rect){b.column, b.row, b.columns, b.rows}; }
static cell_box box_of(SDL_Rect r) { return (cell_box){r.x, r.y, r.w, r.h}; }

cell_box cell_box_join(cell_box a, cell_box b) {
    SDL_Rect first = rect_of(a), second = rect_of(b), around = {0};
    SDL_UnionRect(&first, &second, &around);
    return box_of(around);
}

cell_box cell_box_overlap(cell_box a, cell_box b) {
    SDL_Rect first = rect_of(a), second = rect_of(b), shared;
    return SDL_IntersectRect(&first, &second, &shared) ? box_of(shared) : (cell_box){0};
}

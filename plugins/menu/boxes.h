// Boxes, texts, images and bars. Their contracts are in include/graft/menu.h.
#ifndef MENU_BOXES_H
#define MENU_BOXES_H

#include "state.h"

bool boxes_begin(int kind, int columns, const gr_box *given, size_t size);
void boxes_end(void);
void boxes_text(const gr_caption *given, size_t size, const char *text);
void boxes_text_format(const gr_caption *given, size_t size, const char *format, va_list list);
void boxes_image(const gr_sprite *given, size_t size, const gr_vec2 *frame);
void boxes_bar(const gr_box *given, size_t size, float fill, const char *text);

#endif

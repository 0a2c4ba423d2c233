// The web page around the player: what the backends ask of it. page_calls.js answers.
#ifndef KERNEL_BACKENDS_WEB_PAGE_H
#define KERNEL_BACKENDS_WEB_PAGE_H

#include <stdbool.h>
#include <stddef.h>

/// Marks a function that the page calls.
#define PAGE_EXPORT __attribute__((used, visibility("default")))

/// Runs `work`, and returns whether it finished. If not, `error` is the browser's word for the
/// trap, and `function` the name of the one that trapped, or "". Each has room for `size` bytes.
bool page_attempt(void (*work)(void *context), void *context, char *error, char *function,
                  size_t size);

/// Makes the innermost page_attempt fail. No destructor or `catch` of C++ sees a trap go by.
_Noreturn static inline void page_unwind(void) { __builtin_trap(); }

/// Leaves the player for good.
_Noreturn void page_end(int status);

/// Whether the bytes are a module whose imports the player has. If not, writes the cause.
bool page_check_module(const void *bytes, size_t count, char *cause, size_t size);

/// Fills the folder from the browser's storage, and from then on keeps there what is put in it.
/// `id` may be null.
void page_keep_folder(const char *folder, const char *id, const char *title);

/// A browser fills the screen only after a click or a key, and until then the wish counts.
void page_set_full_screen(bool on);
bool page_is_full_screen(void);

/// The box is in the canvas's points.
void page_want_text(bool on);
void page_place_text(int x, int y, int width, int height);
void page_copy_text(const char *text);

#endif

// Keeps SDL_mixer loaded for good. Libraries behind it allocate in their constructors, and free
// nothing when they are unloaded. The plugin itself must go, so that each game gets fresh statics.
#define _GNU_SOURCE

#include <SDL_mixer.h>

#ifdef __ELF__
#include <dlfcn.h>

__attribute__((constructor)) static void pin_mixer(void) {
    union {
        int (*function)(int);
        void *address;
    } inside = {Mix_Init};
    Dl_info found;
    if (dladdr(inside.address, &found)) dlopen(found.dli_fname, RTLD_LAZY | RTLD_NODELETE);
}
#endif

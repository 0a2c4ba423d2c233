// The one program of a packaged game on Linux. It needs only the C library, and starts itself anew
// with the package's libraries in reach and the player loaded.
//
// Graphics and sound drivers belong to the player's system, and break on any copy but the system's
// of a library that they share with the game. So each such library is in a folder of its own
// under lib/spare, which is searched only if the system lacks that library.
#define _GNU_SOURCE

#include "host/player/player.h"

#include <dirent.h>
#include <dlfcn.h>
#include <err.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define PLAYER "lib/graft/player.so"
#define FORMER_PATH "GRAFT_LAUNCHER_LIBRARY_PATH"
#define FORMER_PRELOAD "GRAFT_LAUNCHER_PRELOAD"

// AddressSanitizer would refuse to come after the player.
#ifdef GRAFT_SANITIZED
const char *sanitizer_options(void) __asm__("__asan_default_options");
const char *sanitizer_options(void) { return "verify_asan_link_order=0"; }
#endif

static int is_shown(const struct dirent *entry) { return entry->d_name[0] != '.'; }

static char *beside(const char *self, const char *name) {
    char *path;
    if (asprintf(&path, "%.*s/%s", (int)(strrchr(self, '/') - self), self, name) < 0)
        err(1, "%s", name);
    return path;
}

// For free(). $ORIGIN is the launcher's folder, whose own path may hold a colon.
static char *list_folders(const char *self) {
    char *folders = NULL, *folder = beside(self, "lib/spare");
    size_t size;
    FILE *list = open_memstream(&folders, &size);
    if (!list) err(1, "open_memstream");
    struct dirent **spares = NULL;
    int count = scandir(folder, &spares, is_shown, NULL);
    // Some can be found only by way of another.
    for (int i = 0; i < count; i++) dlopen(spares[i]->d_name, RTLD_LAZY);
    fputs("$ORIGIN/lib", list);
    for (int i = 0; i < count; i++) {
        if (!dlopen(spares[i]->d_name, RTLD_LAZY | RTLD_NOLOAD))
            fprintf(list, ":$ORIGIN/lib/spare/%s", spares[i]->d_name);
        free(spares[i]);
    }
    free(spares);
    free(folder);
    if (fclose(list) != 0) err(1, "open_memstream");
    return folders;
}

// Puts `first` before a variable's value, which is kept in `former`.
static void extend(const char *name, const char *first, const char *former) {
    const char *own = getenv(name);
    if (!own) own = "";
    char *value;
    if (asprintf(&value, "%s%s%s", first, *own ? ":" : "", own) < 0 ||
        setenv(former, own, true) != 0 || setenv(name, value, true) != 0)
        err(1, "%s", name);
    free(value);
}

static void restore(const char *name, const char *former) {
    const char *own = getenv(former);
    if (own && *own)
        setenv(name, own, true);
    else
        unsetenv(name);
    unsetenv(former);
}

// The player is preloaded, since it replaces functions of the C library, as a program would.
static _Noreturn void start_anew(char **words) {
    char *self = realpath("/proc/self/exe", NULL);
    if (!self) err(1, "/proc/self/exe");
    char *player = beside(self, PLAYER);
    if (access(player, R_OK) != 0)
        err(1, "the launcher must stay in the game's folder, with all of its files: %s", player);
    free(player);
    char *folders = list_folders(self);
    extend("LD_LIBRARY_PATH", folders, FORMER_PATH);
    free(folders);
    extend("LD_PRELOAD", "$ORIGIN/" PLAYER, FORMER_PRELOAD);
    execv(self, words);
    err(1, "%s", self);
}

int main(int count, char **words) {
    if (!getenv(FORMER_PRELOAD)) start_anew(words);
    // The system's loader has read them, and programs that the game runs must not get them.
    restore("LD_LIBRARY_PATH", FORMER_PATH);
    restore("LD_PRELOAD", FORMER_PRELOAD);
    void *symbol = dlsym(RTLD_DEFAULT, "graft_player_main");
    if (!symbol) errx(1, PLAYER " cannot be loaded; unpack the game again");
    __typeof__(graft_player_main) *play;
    memcpy(&play, &symbol, sizeof play);
    return play(count, words);
}

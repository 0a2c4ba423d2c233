// How the launcher on Linux starts the player, which is a library there.
#ifndef KERNEL_HOST_PLAYER_PLAYER_H
#define KERNEL_HOST_PLAYER_PLAYER_H

/// As main. The game is in the folder of the process's program.
__attribute__((visibility("default"))) int graft_player_main(int count, char **words);

#endif

// graft relay: a server that forwards between a host and its joiners, who meet by a code.
#ifndef SDK_CLI_RELAY_COMMAND_H
#define SDK_CLI_RELAY_COMMAND_H

#include "host/command.h"

extern const command relay_command;

#endif

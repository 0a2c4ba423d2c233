// The supervisor: a process that runs this same command in a child, and outlives it.
#ifndef KERNEL_BACKENDS_PROCESSES_SUPERVISOR_H
#define KERNEL_BACKENDS_PROCESSES_SUPERVISOR_H

#include "core/base/log.h"

#include <stddef.h>

/// On Windows, it is set in a child until that has called supervisor_open.
#define SUPERVISOR_VARIABLE "GRAFT_SUPERVISOR"

typedef enum supervisor_role {
    SUPERVISOR_NONE, ///< under a debugger, or where the system allows no child
    SUPERVISOR_PARENT,
    SUPERVISOR_CHILD,
} supervisor_role;

/// Whether a debugger is attached to this process.
bool supervisor_sees_debugger(void);

/// Gives zeroed memory that the parent shares with all its children, unless the role is none. Call
/// it before a thread is started. On Windows a child starts from main, and learns its role here.
supervisor_role supervisor_open(size_t size, void **shared);

/// For the parent: starts a child, which cannot outlive it. On Linux the child starts here.
supervisor_role supervisor_spawn(void);

/// The connection between the two. They block, and fail once the other side has ended.
bool supervisor_send(const void *bytes, size_t size);
bool supervisor_receive(void *bytes, size_t size);

/// For the parent, once the connection has failed: a child that does not end soon is to be killed,
/// since it has become another program.
void supervisor_expect_end(void);

/// For the parent: waits for the child's end, and tells how it came. Returns false if it is the
/// user who wants the run to end.
bool supervisor_wait(problem *cause);

typedef enum supervisor_end {
    SUPERVISOR_ENDED,
    SUPERVISOR_KILLED,  ///< outright, as a user would do it
    SUPERVISOR_STARVED, ///< by the system, for want of memory
} supervisor_end;

/// For the parent, after that.
supervisor_end supervisor_child_end(void);

/// For the parent: ends as the last child did.
_Noreturn void supervisor_exit(void);

/// For the child: ends at once, from any thread or signal handler.
_Noreturn void supervisor_hand_over(void);

/// For the child: whether its end of the connection is still open.
bool supervisor_is_connected(void);

/// For the child: whether the user has stopped the parent, which time limits are to wait for.
bool supervisor_is_stopped(void);

#endif

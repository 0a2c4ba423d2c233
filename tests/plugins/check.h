// For fixtures that check the SDK's answers from inside. See support/probe.h.
#ifndef TESTS_PLUGINS_CHECK_H
#define TESTS_PLUGINS_CHECK_H

#include <graft/graft.h>

/// Fails the test, unless the condition holds.
#define CHECK(...) \
    ((__VA_ARGS__) ? (void)0 : gr_log("WRONG %s:%d: %s", __FILE__, __LINE__, #__VA_ARGS__))

/// Defines a script command without arguments, and registers it inside GR_PLUGIN.
#define COMMAND(name)                                                        \
    static void name(void);                                                  \
    static const char *name##_command(int count, const char *const *words) { \
        (void)count, (void)words;                                            \
        name();                                                              \
        return NULL;                                                         \
    }                                                                        \
    static void name(void)
#define REGISTER_COMMAND(name) gr_register_command(#name, name##_command)

#endif

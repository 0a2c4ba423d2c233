// The messages on a link: a kind, a size and the contents. docs/formats.md has the layout.
#ifndef KERNEL_NET_MESSAGE_H
#define KERNEL_NET_MESSAGE_H

#include "net/input_log.h"
#include "net/link.h"

typedef enum message_kind {
    MESSAGE_INPUT,                             ///< plus a stream: its next tick
    MESSAGE_ADVANCE = MESSAGE_INPUT + STREAMS, ///< a set of streams whose next tick is empty

    // From a guest.
    MESSAGE_HELLO =
        16, ///< whether it spectates, its token, and its identity as it runs and as its files are
    MESSAGE_LOADED, ///< it has loaded a state
    MESSAGE_HASH,   ///< of its next certain tick
    MESSAGE_ASK,    ///< for MESSAGE_AGREED of a tick
    MESSAGE_REPORT, ///< text: where its state has differed
    MESSAGE_OFFER,  ///< whether a fault has paused it, and the identity of its changed files
    MESSAGE_BYE,

    // From the host.
    MESSAGE_REFUSE = 32, ///< why, and perhaps a part of the identity and its list
    MESSAGE_WELCOME,     ///< the guest's player, the seats, and whether to reload first
    MESSAGE_STATE,       ///< a tick, and a save of it
    MESSAGE_START,       ///< the guest's stream is its own from here on
    MESSAGE_EVIDENCE,    ///< the first tick whose hash differs, and a save of it if there is one
    MESSAGE_AGREED,      ///< hashes have been compared up to a tick, as far as they can be
    MESSAGE_RELOAD,      ///< after a tick, to the files of an identity
    MESSAGE_END,
} message_kind;

enum {
    MESSAGE_GUEST_MAX = 2048,    ///< bytes in a guest's message,
    MESSAGE_HOST_MAX = 64 << 20, ///< and in the host's
};

typedef struct net_message {
    int kind;
    wire contents;
    size_t size; ///< with its head
} net_message;

/// Sends a message. It has `bytes`, or a number, or a number and then those.
void message_send(net_link *l, int kind, const void *bytes, size_t size);
void message_send_number(net_link *l, int kind, uint64_t number, const void *bytes, size_t size);

/// Gives the next message, if all of it has come, and leaves it in the inbox. One of over `limit`
/// bytes is given at once, with an error in its contents.
bool message_peek(const net_link *l, size_t limit, net_message *next);

/// Sends the ticks of a set of streams that follow `sent`, and moves that on.
void message_send_input(net_link *l, const input_log *log, uint32_t streams,
                        uint64_t sent[STREAMS]);

/// The streams that a message of input has a tick for, and its bytes. 0 if it is none, or invalid.
uint32_t message_read_input(net_message given, wire *bytes);

/// Replaces what could steer a terminal in a stranger's text.
void message_clean(char *text);

#endif

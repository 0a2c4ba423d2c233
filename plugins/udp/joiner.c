#include "joiner.h"

enum { PAUSE_MILLISECONDS = 100 };

static void start_again(joiner *j, uint64_t pause) {
    dtls_free(&j->attempt);
    j->due = socket_clock() + pause;
    channel_retry(j->setup->channel);
}

void joiner_tick(joiner *j) {
    if (j->is_done || j->refusal || socket_clock() < j->due) return;
    if (!j->attempt) j->attempt = dtls_new(j->setup);
    if (!j->attempt)
        j->refusal = "there is not enough memory";
    else if (dtls_shake(j->attempt, NULL) == DTLS_BROKEN)
        start_again(j, 0);
}

static const char *refusal_of(int alert) {
    switch (alert) {
    case MBEDTLS_SSL_ALERT_MSG_BAD_RECORD_MAC: return "the password is wrong";
    case MBEDTLS_SSL_ALERT_MSG_NO_APPLICATION_PROTOCOL: return "it is of another version of Graft";
    default: return NULL;
    }
}

// Nothing vouches for an alert, and a damaged packet brings the same one as a wrong password. So it
// takes two handshakes to believe one.
static void take_alert(joiner *j, int alert) {
    if (alert != MBEDTLS_SSL_ALERT_MSG_NO_APPLICATION_PROTOCOL && !j->attempt->has_offered) return;
    if (alert == j->alert) j->refusal = refusal_of(alert);
    j->alert = alert;
    start_again(j, refusal_of(alert) ? 0 : PAUSE_MILLISECONDS);
}

dtls *joiner_receive(joiner *j, const record *r) {
    if (!j->attempt || r->is_data) return NULL;
    if (record_alert(r) >= 0) {
        take_alert(j, record_alert(r));
        return NULL;
    }
    const dtls_progress progress = dtls_shake(j->attempt, r);
    if (progress == DTLS_BROKEN) start_again(j, PAUSE_MILLISECONDS);
    if (progress != DTLS_DONE) return NULL;
    j->is_done = true;
    if (dtls_told_full(j->attempt)) {
        j->refusal = "the game is full";
        return NULL;
    }
    dtls *connection = j->attempt;
    j->attempt = NULL;
    return connection;
}

void joiner_free(joiner *j) { dtls_free(&j->attempt); }

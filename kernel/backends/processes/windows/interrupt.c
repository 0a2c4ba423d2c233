#include "backends/processes/interrupt.h"

#include "backends/windows/win32.h"

static volatile LONG requests;
static atomic_bool own_flag, *requested = &own_flag;

static BOOL WINAPI note_request(DWORD event) {
    if (InterlockedIncrement(&requests) > 1) return FALSE;
    *requested = true;
    // When its console closes, the process ends as this returns, or else after some seconds.
    if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT) Sleep(INFINITE);
    return TRUE;
}

void interrupt_catch(void) {
    static bool catching;
    if (!catching) catching = SetConsoleCtrlHandler(note_request, TRUE);
}

bool interrupt_requested(void) { return *requested; }

void interrupt_share(atomic_bool *flag) {
    requested = flag;
    if (own_flag) *flag = true;
}

#include "backends/processes/supervisor.h"

#include "backends/processes/interrupt.h"
#include "backends/windows/win32.h"
#include "core/base/memory.h"

#include <stdio.h>
#include <wchar.h>

enum {
    HEAD_SIZE = 64, ///< of the shared memory
    PIPE_BYTES = 1 << 20,
};

// Tells a child the handle of the shared memory, which it has inherited.
static const wchar_t marker[] = L"" SUPERVISOR_VARIABLE;

typedef struct shared_head {
    atomic_bool interrupted;
    HANDLE from_parent, to_parent;
} shared_head;

static struct {
    shared_head *head;
    HANDLE memory, job, child, input, output;
    DWORD status;
} family;

bool supervisor_is_stopped(void) { return false; }

bool supervisor_is_connected(void) { return GetHandleInformation(family.output, &(DWORD){0}); }

bool supervisor_sees_debugger(void) { return IsDebuggerPresent(); }

static bool map_memory(void **shared) {
    char *view = family.memory ? MapViewOfFile(family.memory, FILE_MAP_WRITE, 0, 0, 0) : NULL;
    if (!view) return false;
    family.head = (shared_head *)view;
    interrupt_share(&family.head->interrupted);
    *shared = view + HEAD_SIZE;
    return true;
}

static supervisor_role join_parent(const wchar_t *handle, void **shared) {
    family.memory = (HANDLE)wcstoull(handle, NULL, 16); // NOLINT(performance-no-int-to-ptr)
    _wputenv_s(marker, L"");
    if (!map_memory(shared)) return SUPERVISOR_NONE;
    family.input = family.head->from_parent;
    family.output = family.head->to_parent;
    // The parent learns of this process's end as these close, so no other may hold them.
    SetHandleInformation(family.input, HANDLE_FLAG_INHERIT, 0);
    SetHandleInformation(family.output, HANDLE_FLAG_INHERIT, 0);
    return SUPERVISOR_CHILD;
}

supervisor_role supervisor_open(size_t size, void **shared) {
    wchar_t handle[32];
    if (GetEnvironmentVariableW(marker, handle, ARRAYSIZE(handle)))
        return join_parent(handle, shared);
    // A debugger follows the process that it has started, and so the game must be in that one.
    if (supervisor_sees_debugger()) return SUPERVISOR_NONE;
    // What a plugin starts, such as a browser, may outlive the game.
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits = {.BasicLimitInformation.LimitFlags =
                                                       JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE |
                                                       JOB_OBJECT_LIMIT_SILENT_BREAKAWAY_OK};
    family.job = CreateJobObjectW(NULL, NULL);
    if (!family.job || !SetInformationJobObject(family.job, JobObjectExtendedLimitInformation,
                                                &limits, sizeof limits))
        return SUPERVISOR_NONE;
    SECURITY_ATTRIBUTES inherited = {.nLength = sizeof inherited, .bInheritHandle = TRUE};
    family.memory = CreateFileMappingW(INVALID_HANDLE_VALUE, &inherited, PAGE_READWRITE, 0,
                                       (DWORD)(HEAD_SIZE + size), NULL);
    return map_memory(shared) ? SUPERVISOR_PARENT : SUPERVISOR_NONE;
}

static bool start_child(void) {
    wchar_t *program = memory_alloc(WIN32_LONGEST_PATH * sizeof *program), handle[32];
    wchar_t *line = _wcsdup(GetCommandLineW());
    swprintf(handle, ARRAYSIZE(handle), L"%llx", (unsigned long long)(uintptr_t)family.memory);
    STARTUPINFOW start = {.cb = sizeof start,
                          .dwFlags = STARTF_USESTDHANDLES,
                          .hStdInput = GetStdHandle(STD_INPUT_HANDLE),
                          .hStdOutput = GetStdHandle(STD_OUTPUT_HANDLE),
                          .hStdError = GetStdHandle(STD_ERROR_HANDLE)};
    PROCESS_INFORMATION made = {0};
    const bool started = GetModuleFileNameW(NULL, program, WIN32_LONGEST_PATH) &&
                         SetEnvironmentVariableW(marker, handle) &&
                         CreateProcessW(program, line, NULL, NULL, TRUE, CREATE_SUSPENDED, NULL,
                                        NULL, &start, &made) &&
                         AssignProcessToJobObject(family.job, made.hProcess) &&
                         ResumeThread(made.hThread) != (DWORD)-1;
    SetEnvironmentVariableW(marker, NULL);
    if (!started && made.hProcess) TerminateProcess(made.hProcess, EXIT_FAILURE);
    if (made.hThread) CloseHandle(made.hThread);
    family.child = made.hProcess;
    free(line);
    free(program);
    return started;
}

supervisor_role supervisor_spawn(void) {
    shared_head *head = family.head;
    if (!CreatePipe(&head->from_parent, &family.output, NULL, PIPE_BYTES) ||
        !CreatePipe(&family.input, &head->to_parent, NULL, PIPE_BYTES))
        return SUPERVISOR_NONE;
    SetHandleInformation(head->from_parent, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
    SetHandleInformation(head->to_parent, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
    const bool started = start_child();
    CloseHandle(head->from_parent);
    CloseHandle(head->to_parent);
    return started ? SUPERVISOR_PARENT : SUPERVISOR_NONE;
}

static DWORD portion(size_t size) { return size < PIPE_BYTES ? (DWORD)size : PIPE_BYTES; }

bool supervisor_send(const void *bytes, size_t size) {
    const char *at = bytes;
    for (DWORD count; size; at += count, size -= count)
        if (!WriteFile(family.output, at, portion(size), &count, NULL)) return false;
    return true;
}

bool supervisor_receive(void *bytes, size_t size) {
    char *at = bytes;
    for (DWORD count; size; at += count, size -= count)
        if (!ReadFile(family.input, at, portion(size), &count, NULL)) return false;
    return true;
}

// A program cannot take the place of another here.
void supervisor_expect_end(void) {}

bool supervisor_wait(problem *cause) {
    CloseHandle(family.input);
    CloseHandle(family.output);
    WaitForSingleObject(family.child, INFINITE);
    GetExitCodeProcess(family.child, &family.status);
    CloseHandle(family.child);
    fail(cause,
         family.status < 256 ? "the game's process ended with status %lu"
                             : "the game's process ended with status 0x%lx",
         family.status);
    return !interrupt_requested();
}

// The code of an exception has its top bit set.
supervisor_end supervisor_child_end(void) {
    return family.status >> 31 && family.status != MAXDWORD ? SUPERVISOR_ENDED : SUPERVISOR_KILLED;
}

void supervisor_exit(void) { exit((int)family.status); }

void supervisor_hand_over(void) {
    for (;;) TerminateProcess(GetCurrentProcess(), EXIT_FAILURE);
}

/* Starts the program of the same name in the folder "program".
 *
 * The real one must lie among a hundred DLLs, where no player would find it. */
#include <stdio.h>
#include <wchar.h>
#include <windows.h>

#ifdef CONSOLE
#define PROGRAM L"program\\blackjack-cli.exe"
#else
#define PROGRAM L"program\\Blackjack.exe"
#endif
#define LONGEST_PATH 32768

static int fail(const WCHAR *message) {
#ifdef CONSOLE
    fwprintf(stderr, L"blackjack: %ls\n", message);
#else
    MessageBoxW(NULL, message, L"Blackjack cannot go on", MB_ICONERROR);
#endif
    return 1;
}

/* Python loads its modules with calls that came to Windows 7 in an update. */
static BOOL windows_is_updated(void) {
    return GetProcAddress(GetModuleHandleW(L"kernel32.dll"), "AddDllDirectory") != NULL;
}

/* Ctrl+C reaches the program too, and we must outlast it to pass on its status. */
static BOOL WINAPI keep_waiting(DWORD event) { return event == CTRL_C_EVENT; }

int wmain(void) {
    static WCHAR path[LONGEST_PATH + ARRAYSIZE(PROGRAM)];
    STARTUPINFOW startup;
    PROCESS_INFORMATION child;
    DWORD status = 1;

    if (!windows_is_updated())
        return fail(L"The game needs Windows 7 with Service Pack 1 and update KB2533623.");

    GetModuleFileNameW(NULL, path, LONGEST_PATH);
    wcscpy(wcsrchr(path, L'\\') + 1, PROGRAM);
    GetStartupInfoW(&startup);
    SetConsoleCtrlHandler(keep_waiting, TRUE);
    if (!CreateProcessW(path, GetCommandLineW(), NULL, NULL, TRUE, 0, NULL, NULL, &startup, &child))
        return fail(L"Could not start " PROGRAM L". Unpack the whole archive, and play from there.");

    WaitForSingleObject(child.hProcess, INFINITE);
    GetExitCodeProcess(child.hProcess, &status);
    return status;
}

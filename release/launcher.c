/* cornmaze-editor.exe: starts the cornmaze.exe beside it without a console window.
   A second copy of the whole program would double the download. */
#include <shlwapi.h>
#include <wchar.h>
#include <windows.h>

/* release/build writes this from the catalogue. It defines INCOMPLETE, in both languages. */
#include "launcher-words.h"

enum { LONGEST_PATH = 32768, COULD_NOT = 2 };

int WINAPI wWinMain(HINSTANCE instance, HINSTANCE previous, PWSTR arguments, int show) {
    (void)previous, (void)arguments, (void)show;
    static wchar_t program[LONGEST_PATH + MAX_PATH];
    GetModuleFileNameW(instance, program, LONGEST_PATH);
    wcscpy(PathFindFileNameW(program), L"cornmaze.exe");

    STARTUPINFOW startup = {.cb = sizeof startup};
    PROCESS_INFORMATION editor;
    /* The command line is passed on whole, so no argument has to be quoted again. */
    if (!CreateProcessW(program, GetCommandLineW(), NULL, NULL, FALSE, DETACHED_PROCESS, NULL, NULL, &startup, &editor)) {
        /* Explorer unpacks only this file if it is started from inside the zip. */
        MessageBoxW(NULL, INCOMPLETE, L"cornmaze", MB_ICONERROR);
        return COULD_NOT;
    }
    DWORD status = COULD_NOT;
    WaitForSingleObject(editor.hProcess, INFINITE);
    GetExitCodeProcess(editor.hProcess, &status);
    return (int)status;
}

/* What homework takes from windows.h: pauses, colours, a clock, and the headers that it brings in. */
#ifndef CORNMAZE_WINDOWS_H
#define CORNMAZE_WINDOWS_H
#include <ctype.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
typedef int BOOL;
typedef unsigned char BYTE;
typedef unsigned short WORD;
typedef unsigned int UINT, DWORD;
typedef long long LONGLONG;
typedef void *HANDLE;
typedef struct { short X, Y; } COORD;
#define TRUE 1
#define FALSE 0
#define MAX_PATH 260
#define CP_UTF8 65001
#define STD_INPUT_HANDLE (-10)
#define STD_OUTPUT_HANDLE (-11)
#define FOREGROUND_BLUE 1
#define FOREGROUND_GREEN 2
#define FOREGROUND_RED 4
#define FOREGROUND_INTENSITY 8
#define ZeroMemory(start, bytes) memset(start, 0, bytes)
#define GetTickCount() ((DWORD)(clock() / (CLOCKS_PER_SEC / 1000)))
#define GetTickCount64() GetTickCount()
#define GetStdHandle(which) ((HANDLE)0)
#define Sleep(milliseconds) ((void)(milliseconds))
#define Beep(pitch, milliseconds) 1
#define SetConsoleCP(page) 1
#define SetConsoleOutputCP(page) 1
#define SetConsoleTitle(title) 1
#define SetConsoleTitleA(title) 1
#define SetConsoleTextAttribute(console, colour) 1
#define SetConsoleCursorPosition(console, place) 1
#if !defined(__cplusplus) && !defined(NOMINMAX) && !defined(min) && !defined(max)
#define min(a, b) ((a) < (b) ? (a) : (b))
#define max(a, b) ((a) > (b) ? (a) : (b))
#endif
#endif

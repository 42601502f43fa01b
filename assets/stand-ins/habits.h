/* What Dev-C++ and Visual C++ give a program without being asked. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include "conio.h"
#ifndef _WIN32
#define __int64 long long
#define scanf_s scanf
#define sscanf_s sscanf
#define printf_s printf
#define gets_s(line, ...) (scanf(" %[^\r\n]", line) == 1 ? (line) : 0)
#define _sleep(milliseconds) ((void)(milliseconds))
#define _tmain main
#define _TCHAR char
#endif

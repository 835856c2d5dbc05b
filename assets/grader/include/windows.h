// A stand-in for the usual calls of <windows.h>. Colours, sounds and the cursor have no effect.
#pragma once
#include <ctype.h>
#include <string.h>
#include <time.h>

typedef void *HANDLE;
typedef unsigned long DWORD;
typedef unsigned short WORD;
typedef unsigned UINT;
typedef short SHORT;
typedef int BOOL;

struct COORD {
    SHORT X, Y;
};

enum { STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, CP_UTF8 };
enum { FOREGROUND_BLUE = 1, FOREGROUND_GREEN = 2, FOREGROUND_RED = 4, FOREGROUND_INTENSITY = 8 };
enum { BACKGROUND_BLUE = 16, BACKGROUND_GREEN = 32, BACKGROUND_RED = 64, BACKGROUND_INTENSITY = 128 };

#define TRUE 1
#define FALSE 0
#define TEXT(text) text

inline DWORD GetTickCount() {
    timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (now.tv_sec * 1000 + now.tv_nsec / 1000000) % 2000000000;
}

inline DWORD GetTickCount64() { return GetTickCount(); }
inline void Sleep(DWORD milliseconds) { grader::pass_time(milliseconds * 1000000ll); }
inline HANDLE GetStdHandle(DWORD) { return nullptr; }
inline BOOL Beep(DWORD, DWORD) { return TRUE; }
inline BOOL SetConsoleTextAttribute(HANDLE, WORD) { return TRUE; }
inline BOOL SetConsoleCursorPosition(HANDLE, COORD) { return TRUE; }
inline BOOL SetConsoleCP(UINT) { return TRUE; }
inline BOOL SetConsoleOutputCP(UINT) { return TRUE; }
inline BOOL SetConsoleTitle(const void *) { return TRUE; }
inline BOOL SetConsoleTitleA(const void *) { return TRUE; }

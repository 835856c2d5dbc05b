// A stand-in for the usual calls of Windows' <conio.h>.
#pragma once
#include <stdio.h>

inline int _getch() { return grader::read_key(); }
inline int getch() { return _getch(); }
inline int _getche() { return putchar(_getch()); }
inline int getche() { return _getche(); }
inline int _kbhit() { return grader::has_key(); }
inline int kbhit() { return _kbhit(); }
inline void clrscr() {}

// This is included before each of a student's files.
#pragma once
#include <stdlib.h>

// This is Visual Studio's value. A common formula adds 1 to it, which overflows with Linux's.
#undef RAND_MAX
#define RAND_MAX 32767

#define printf_s printf
#define scanf_s scanf

namespace grader {
// Reports a draw of a random number, and returns the number up to `max` that the program gets.
// `own` is the number that the program's own generator gave.
unsigned long long draw(unsigned long long own, unsigned long long max);
void pass_time(long long nanoseconds);
int read_key();
bool has_key();
} // namespace grader

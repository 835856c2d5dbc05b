// This is included before each of a student's files.
#pragma once
#include <stdlib.h>

// This is Visual Studio's value. A common formula adds 1 to it, which overflows with Linux's.
#undef RAND_MAX
#define RAND_MAX 32767

#define printf_s printf
#define scanf_s scanf

namespace grader {
// Reports a draw of a random number. Returns the face that the grader has chosen for it, or 0.
int report_draw(unsigned long long random);
// Returns a number up to `max` that gives this face by remainder and by scaling.
unsigned long long value_for(int face, unsigned long long max);
unsigned long long scramble(unsigned long long random);
void pass_time(long long nanoseconds);
int read_key();
bool has_key();
} // namespace grader

// Frees the names that Linux's headers take, but that a student on Windows may use.
#include <chrono>
#include <iostream>
#include <thread>
#include <unistd.h>

#define index student_index
#define pause student_pause
#define random student_random
#define sleep student_sleep
#define y0 student_y0
#define y1 student_y1
#define yn student_yn

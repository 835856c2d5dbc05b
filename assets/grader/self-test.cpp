// A correct program. If it cannot be built and run, no student's could be either. The rest of the
// grader's C++ shows that <iostream> works, so this leaves it out and builds quickly.
#include <cstdio>

int main() { std::getchar(); }

// A correct program. If it cannot be built and run, no student's could be either.
#include <iostream>

int main() { std::cin.get(); }

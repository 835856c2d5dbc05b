// Starts a program whose main returns void. The compiler has been told to rename that function.
// Each of these calls the next, until the one that the student has replaced is reached.
#undef main

__attribute__((weak)) void student_main(int, const char **) {}

__attribute__((weak)) void student_main(int count, char **arguments) {
    student_main(count, const_cast<const char **>(arguments));
}

static int given_count;
static char **given_arguments;

__attribute__((weak)) void student_main() { student_main(given_count, given_arguments); }

int main(int count, char **arguments) {
    given_count = count;
    given_arguments = arguments;
    student_main();
}

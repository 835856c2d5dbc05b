// Starts a program whose main returns void. The compiler has been told to rename that function.
#undef main

void student_main() __attribute__((weak));
void student_main(int, char **) __attribute__((weak));

int main(int count, char **arguments) {
    void (*without_arguments)() = student_main;
    if (without_arguments) student_main();
    else student_main(count, arguments);
}

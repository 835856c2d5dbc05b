// Makes a student's program tell the grader whenever it waits for input.
//
// A marker is the bytes 0 and 255 and a letter, written among the output: L before a line is read,
// K before a single key, and D at each draw of a random number. The grader sends one line for each
// L or K, so the program sees what a terminal would give it.

#include <cstdio>
#include <cstring>
#include <iostream>
#include <strings.h>
#include <sys/uio.h>
#include <unistd.h>

#define REPLACEMENT extern "C" __attribute__((weak))

namespace {

// How long a player takes to answer, in nanoseconds.
const long long ANSWER_TIME = 1700000000;
// A program that asks this often in a row whether a key was pressed is waiting for one.
const int MAX_POLLS = 1000;
const int LINE_SIZE = 256;

FILE *keyboard;
// The line that was typed last, and the part of it that has not been read.
char line[LINE_SIZE];
const char *unread = line;
int polls = 0;

void wait_for(char marker, char *typed) {
    fflush(stdout);
    fprintf(stderr, "%c\377%c", 0, marker);
    if (!fgets(typed, LINE_SIZE, keyboard)) _Exit(0);
    grader::pass_time(ANSWER_TIME);
    polls = 0;
}

// Gives one character at a time, so that every way of reading shares the same line.
ssize_t read_character(void *, char *character, size_t) {
    if (!*unread) {
        wait_for('L', line);
        unread = line;
    }
    *character = *unread++;
    return 1;
}

// On Windows, flushing or rewinding the input discards the rest of the line.
int discard_line() {
    unread = "";
    return 0;
}

FILE *open_input() {
#ifdef __APPLE__
    auto read = [](void *, char *character, int) { return int(read_character(0, character, 1)); };
    return funopen(0, read, 0, [](void *, fpos_t, int) { return fpos_t(discard_line()); }, 0);
#else
    auto seek = [](void *, off64_t *, int) { return discard_line(); };
    return fopencookie(0, "r", {read_character, 0, seek, 0});
#endif
}

// The buffer of cin or wcin, which reads from stdin.
template <class Char> class InputBuffer : public std::basic_streambuf<Char> {
    typedef typename std::char_traits<Char>::int_type Code;
    Code last = '\n';

    Code underflow() override { return ungetc(getc(stdin), stdin); }
    Code uflow() override { return last = getc(stdin); }
    Code pbackfail(Code code) override { return ungetc(code == Code(EOF) ? last : code, stdin); }
    std::streamsize showmanyc() override { return strlen(unread); }
    int sync() override { return discard_line(); }
};

// Output is written a line at a time, as it is to a terminal.
__attribute__((constructor(101))) void set_up() {
    static std::ios_base::Init streams;
    keyboard = stdin;
    stdin = open_input();
    setvbuf(stdin, nullptr, _IONBF, 0);
    setvbuf(stdout, nullptr, _IOLBF, BUFSIZ);
    std::cin.rdbuf(new InputBuffer<char>);
    std::wcin.rdbuf(new InputBuffer<wchar_t>);
}

} // namespace

namespace grader {

// A key is read from the console itself, whatever is left of the last line.
int read_key() {
    char typed[LINE_SIZE];
    wait_for('K', typed);
    return typed[0] == '\n' ? '\r' : typed[0];
}

bool has_key() { return ++polls > MAX_POLLS; }

} // namespace grader

bool std::ios_base::sync_with_stdio(bool) { return true; }

#ifdef __GLIBC__
REPLACEMENT int fflush(FILE *file) { return file == stdin ? discard_line() : fflush_unlocked(file); }
#endif

REPLACEMENT ssize_t read(int file, void *bytes, size_t size) {
    iovec buffer = {bytes, size};
    if (file != STDIN_FILENO || size == 0) return readv(file, &buffer, 1);
    size_t count = 0;
    do read_character(0, static_cast<char *>(bytes) + count, 1);
    while (++count < size && *unread);
    return count;
}

// A run may not make folders. It is told that it has, so that a game that wants one goes on.
REPLACEMENT int mkdir(const char *, mode_t) { return 0; }

// No command is run. "pause" and the shell's "read" wait for a key.
REPLACEMENT int system(const char *command) {
    if (command && (strcasestr(command, "pause") || strstr(command, "read"))) grader::read_key();
    return 0;
}

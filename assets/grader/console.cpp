// Makes a student's program tell the grader whenever it waits for input.
//
// A marker is the bytes 0 and 255 and a letter, written among the output: L before a line is read,
// K before a single key, and D at each draw of a random number. The grader sends one line for each
// L or K, so the program sees what a terminal would give it.

#include <cerrno>
#include <cstdio>
#include <cstring>
#include <fcntl.h>
#include <iostream>
#include <strings.h>
#include <sys/uio.h>
#include <termios.h>
#include <unistd.h>
#ifndef __APPLE__
#include <stdio_ext.h>
#endif

#define REPLACEMENT extern "C" __attribute__((weak))

namespace {

// How long a player takes to answer, in nanoseconds.
const long long ANSWER_TIME = 1700000000;
// A program that asks this often in a row whether a key was pressed is waiting for one.
const int MAX_POLLS = 1000;
const int LINE_SIZE = 256;

FILE *keyboard;
// The terminal's modes. Without ICANON it gives single keys, and without ICRNL Enter is a return.
termios modes;
// What was typed last, and the part of it that the terminal still holds.
char line[LINE_SIZE];
const char *unread = line;
int polls = 0;

void wait_for(char marker, char *typed) {
    fflush(stdout);
    fprintf(stderr, "%c\377%c", 0, marker);
    // The program may have turned blocking off, in order to poll.
    int flags = fcntl(STDIN_FILENO, F_GETFL);
    fcntl(STDIN_FILENO, F_SETFL, flags & ~O_NONBLOCK);
    if (!fgets(typed, LINE_SIZE, keyboard)) _Exit(0);
    fcntl(STDIN_FILENO, F_SETFL, flags);
    grader::pass_time(ANSWER_TIME);
    polls = 0;
}

// Reads as from a terminal. As there, stdin keeps what it has read in a buffer of its own.
ssize_t read_terminal(void *, char *bytes, size_t size) {
    if (!*unread) {
        if (fcntl(STDIN_FILENO, F_GETFL) & O_NONBLOCK && !grader::has_key()) {
            errno = EAGAIN;
            return -1;
        }
        bool is_for_key = !(modes.c_lflag & ICANON);
        wait_for(is_for_key ? 'K' : 'L', line);
        if (is_for_key) line[1] = 0;
        if (*line == '\n' && !(modes.c_iflag & ICRNL)) *line = '\r';
        unread = line;
    }
    size_t count = strnlen(unread, size);
    memcpy(bytes, unread, count);
    unread += count;
    return count;
}

int clear_terminal() {
    unread = "";
    return 0;
}

#ifdef __APPLE__
FILE *open_input() {
    auto read = [](void *, char *bytes, int size) { return int(read_terminal(0, bytes, size)); };
    return funopen(0, read, 0, [](void *, fpos_t, int) { return fpos_t(clear_terminal()); }, 0);
}

void clear_buffer() { fpurge(stdin); }
int buffered_bytes() { return stdin->_r; }
#else
FILE *open_input() {
    auto seek = [](void *, off64_t *position, int) {
        *position = 0;
        return clear_terminal();
    };
    return fopencookie(0, "r", {read_terminal, 0, seek, 0});
}

void clear_buffer() { __fpurge(stdin); }
int buffered_bytes() { return stdin->_IO_read_end - stdin->_IO_read_ptr; }
#endif

// On Windows, flushing or rewinding the input discards the rest of the line.
int discard_line() {
    clear_buffer();
    return clear_terminal();
}

void use_lines() {
    modes.c_lflag = ICANON | ECHO;
    modes.c_iflag = ICRNL;
}

// Follows the words of a command for stty.
void run_stty(const char *words) {
    auto has = [=](const char *word) { return strstr(words, word) != nullptr; };
    if (has(" raw") || has(" cbreak") || has(" -icanon")) modes.c_lflag &= ~ICANON;
    if (has(" raw")) modes.c_iflag &= ~ICRNL;
    if (has(" cooked") || has(" sane") || has(" icanon") || has(" -raw") || has(" -cbreak")) use_lines();
}

// The buffer of cin or wcin, which reads from stdin.
template <class Char> class InputBuffer : public std::basic_streambuf<Char> {
    typedef typename std::char_traits<Char>::int_type Code;
    Code last = '\n';

    Code underflow() override { return ungetc(getc(stdin), stdin); }
    Code uflow() override { return last = getc(stdin); }
    Code pbackfail(Code code) override { return ungetc(code == Code(EOF) ? last : code, stdin); }
    std::streamsize showmanyc() override { return buffered_bytes(); }
    int sync() override { return discard_line(); }
};

// Output is written a line at a time, as it is to a terminal.
__attribute__((constructor(101))) void set_up() {
    static std::ios_base::Init streams;
    keyboard = stdin;
    stdin = open_input();
    use_lines();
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
    return read_terminal(0, static_cast<char *>(bytes), size);
}

REPLACEMENT int tcgetattr(int, termios *result) {
    *result = modes;
    return 0;
}

REPLACEMENT int tcsetattr(int, int, const termios *wanted) {
    modes = *wanted;
    return 0;
}

REPLACEMENT int tcflush(int, int) { return clear_terminal(); }

// No command is run. "pause" and the shell's "read" wait for a key, and "stty" changes the modes.
REPLACEMENT int system(const char *command) {
    if (!command) return 0;
    if (strstr(command, "stty")) run_stty(command);
    if (strcasestr(command, "pause") || strstr(command, "read")) grader::read_key();
    return 0;
}

// Makes a student's program repeatable, and lets the grader choose its dice. The grader sets these
// variables:
//
//   GRADER_SEED     a number from which the dice, the clocks, the process id and random_device follow
//   GRADER_DICE     the faces of the first dice, as digits; the later ones are random
//   GRADER_SKIP     how many draws come before those, and are thrown away by the program
//   GRADER_FORMULA  how the program turns a number into a face; see value_for
//   GRADER_DEVICE   "die" if each number from random_device is a draw, or "seed"
//   GRADER_SEEDING  "own" if the dice follow from the program's seed and a real clock, or "fixed"
//
// Every replacement is weak, so that a student may use the same name.

#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <random>
#include <sys/time.h>
#include <unistd.h>
#ifndef __GLIBCXX__
#include <chrono>
#include <thread>
#endif

#define REPLACEMENT extern "C" __attribute__((weak))

namespace {

const int64_t MICROSECOND = 1000;
const int64_t SECOND = 1000000000;
// A program that reads a real clock this often without rolling is waiting for it.
const int MAX_QUICK_READINGS = 200;
// Later draws are not reported, so that a loop around rand is not taken for endless output.
const long MAX_REPORTED_DRAWS = 20000;
const uint64_t STEP = 0x9e3779b97f4a7c15;

uint64_t rand_state = 1;
uint64_t device_calls = 0;
int64_t elapsed = 0;
int readings = 0;
long draws = 0;

const char *setting(const char *name) {
    const char *value = getenv(name);
    return value ? value : "";
}

// Scrambles a number, with the last steps of SplitMix64.
uint64_t mix(uint64_t value) {
    value = (value ^ (value >> 30)) * 0xbf58476d1ce4e5b9;
    value = (value ^ (value >> 27)) * 0x94d049bb133111eb;
    return value ^ (value >> 31);
}

uint64_t seed() { return mix(strtoull(setting("GRADER_SEED"), nullptr, 10) + 1); }

bool uses_own_seed() { return !strcmp(setting("GRADER_SEEDING"), "own"); }

uint64_t next_rand() { return mix(rand_state += STEP); }

uint32_t next_from_device() { return mix(seed() + ++device_calls); }

uint32_t call_device() {
    bool is_die = !strcmp(setting("GRADER_DEVICE"), "die");
    return is_die ? grader::draw(next_from_device(), UINT32_MAX) : next_from_device();
}

// Returns the nanoseconds since the program started. With fixed seeding, the clock gains about a
// second at each reading. The steps vary, because even steps give a home-made generator a pattern.
int64_t read_elapsed() {
    int64_t step = uses_own_seed() && ++readings < MAX_QUICK_READINGS ? 20 * MICROSECOND : SECOND;
    return elapsed += step + mix(seed() + elapsed) % (step / 4);
}

// Returns the time of day in nanoseconds. It differs between runs in all its digits.
int64_t read_time() { return 1000000000 * SECOND + seed() % (900000000 * SECOND) + read_elapsed(); }

// Returns a number up to `max` that gives this face. It lies in the face's sixth of the range, for a
// program that scales, and its remainder suits the formula.
uint64_t value_for(int face, uint64_t max) {
    static const char *formula = setting("GRADER_FORMULA");
    // Each number that a program is likely to divide by also divides 840.
    uint64_t base = max / 12 * (2 * face - 1) / 840 * 840;
    if (!strcmp(formula, "remainder")) return base + face;
    if (!strcmp(formula, "remainder-plus-one")) return base + face - 1;
    // A die that lacks its 6 shows a 5 for this, so that the program can still be tested.
    return base + (face == 6 ? 29 : face - 1);
}

} // namespace

namespace grader {

unsigned long long draw(unsigned long long own, unsigned long long max) {
    static const char *dice = setting("GRADER_DICE");
    static const long skipped = atol(setting("GRADER_SKIP"));
    static const bool is_own = uses_own_seed();
    static const uint64_t start = seed();
    uint64_t random = mix(is_own ? own : start + draws * STEP);
    readings = 0;
    if (++draws > skipped) {
        fflush(stdout);
        if (draws <= MAX_REPORTED_DRAWS) fprintf(stderr, "%c\377D%08x", 0, uint32_t(random));
        if (*dice) return value_for(*dice++ - '0', max);
    }
    // The ends of the range are left out. Common formulas turn them into a 0 or a 7 once in 32768
    // rolls, which the student may never see.
    return 6 + random % (max - 7);
}

// With fixed seeding the clock ignores waiting,
// so that one more answer does not change a time that is printed.
void pass_time(long long nanoseconds) {
    if (uses_own_seed()) elapsed += nanoseconds;
}

} // namespace grader

REPLACEMENT void srand(unsigned value) { rand_state = mix(value); }
REPLACEMENT int rand() { return grader::draw(next_rand(), RAND_MAX); }
REPLACEMENT void srandom(unsigned value) { rand_state = mix(value); }
REPLACEMENT long random() { return grader::draw(next_rand(), INT32_MAX); }
REPLACEMENT uint32_t arc4random() { return grader::draw(next_from_device(), UINT32_MAX); }
REPLACEMENT uint32_t arc4random_uniform(uint32_t count) { return count ? arc4random() % count : 0; }
REPLACEMENT pid_t getpid() { return 2 + seed() % 30000; }

#ifdef __GLIBCXX__
std::random_device::result_type std::random_device::_M_getval() { return call_device(); }
#else
std::random_device::result_type std::random_device::operator()() { return call_device(); }

// On macOS, the shared libc++ calls the system directly, and not the replacements below.
__attribute__((weak)) void std::this_thread::sleep_for(const std::chrono::nanoseconds &length) {
    grader::pass_time(length.count());
}

__attribute__((weak)) std::chrono::steady_clock::time_point std::chrono::steady_clock::now() noexcept {
    return time_point(nanoseconds(read_time()));
}

__attribute__((weak)) std::chrono::system_clock::time_point std::chrono::system_clock::now() noexcept {
    return time_point(microseconds(read_time() / MICROSECOND));
}
#endif

REPLACEMENT time_t time(time_t *result) {
    time_t now = read_time() / SECOND;
    if (result) *result = now;
    return now;
}

// This starts near 0, and runs slowly, because programs keep its value in an int.
REPLACEMENT clock_t clock() { return seed() % 9973 + read_elapsed() / (10 * MICROSECOND); }

REPLACEMENT int clock_gettime(clockid_t, timespec *result) {
    int64_t now = read_time();
    *result = {time_t(now / SECOND), long(now % SECOND)};
    return 0;
}

REPLACEMENT int gettimeofday(timeval *result, void *) {
    int64_t now = read_time();
    *result = {time_t(now / SECOND), suseconds_t(now % SECOND / MICROSECOND)};
    return 0;
}

REPLACEMENT unsigned sleep(unsigned seconds) {
    grader::pass_time(seconds * SECOND);
    return 0;
}

REPLACEMENT int usleep(useconds_t microseconds) {
    grader::pass_time(microseconds * MICROSECOND);
    return 0;
}

REPLACEMENT int nanosleep(const timespec *length, timespec *) {
    grader::pass_time(length->tv_sec * SECOND + length->tv_nsec);
    return 0;
}

REPLACEMENT int clock_nanosleep(clockid_t, int is_absolute, const timespec *length, timespec *) {
    return is_absolute ? 0 : nanosleep(length, nullptr);
}

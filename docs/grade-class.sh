#!/bin/sh
# Compiles, runs and checks every C++ program in a folder. docs/grading.md explains its use.
# It runs the students' code, so use a machine where that can do no harm.

set -u
[ -z "${ZSH_VERSION:-}" ] || emulate sh

fail() {
    printf '%s\n' "$1" >&2
    exit 2
}

# Prints the words in $2, one on each line, $1 times over.
repeat_lines() {
    for _ in $(seq "$1"); do printf '%s\n' $2; done
}

# Prints the answers for one run. A program asks again until it reads an answer that it accepts.
print_answers() {
    if [ "$game" = pig ]; then
        repeat_lines 12 'r r r h y'
        repeat_lines 300 'r r r h n'
    else
        repeat_lines 900 'y y y n'
    fi
}

# Prints the source that is linked into every program.
print_shim() {
    cat <<'END'
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <iostream>
#include <unistd.h>

// Turns buffering off, so that a crash loses no output, and stops a program that hangs.
static struct Setup {
    Setup() {
        setvbuf(stdout, nullptr, _IONBF, 0);
        std::cout << std::unitbuf;
        alarm(5);
    }
} setup;

// These are weak, so that a student may use the same names.
#define REPLACEMENT extern "C" __attribute__((weak))

REPLACEMENT unsigned sleep(unsigned) { return 0; }
REPLACEMENT int usleep(useconds_t) { return 0; }
REPLACEMENT int nanosleep(const timespec *, timespec *) { return 0; }
REPLACEMENT int system(const char *) { return 0; }

// Gives each run its own seed. Each call advances a second, so that a waiting loop ends.
REPLACEMENT time_t time(time_t *result) {
    static time_t now = 1000000 * atol(getenv("RUN_NUMBER"));
    now += 1;
    if (result) *result = now;
    return now;
}
END
}

# Runs the program in $dir once, as run number $1, and prints how it went wrong, if it did.
run_once() {
    (
        cd "$dir" || exit
        # These prevent core files, and stop the program after a megabyte or two of output.
        ulimit -c 0
        ulimit -f 2000
        RUN_NUMBER=$1 exec ./program < "$scratch/answers" > "out/$1.txt" 2> errors.txt
    )
    case $? in
        142) echo hung ;;
        153) echo printed without end ;;
        129 | 1[3-5]?) echo crashed ;;
    esac
}

# Runs the program in $dir, and writes its report.
run_and_check() {
    : > "$scratch/events"
    for run in $(seq "$run_count"); do
        event=$(run_once "$run" 2> /dev/null)
        [ -n "$event" ] || continue
        case $events in
            *"$event"*) ;;
            *) events="$events; $event" ;;
        esac
        printf 'In run %s, the program %s.\n' "$run" "$event" >> "$scratch/events"
        head -n 3 "$dir/errors.txt" | cut -c 1-200 >> "$scratch/events"
        [ "$event" = crashed ] || break
    done
    piggybank check "$game" "$dir/out" > "$dir/report.txt" 2>&1
    [ -z "$events" ] || { echo; cat "$scratch/events"; } >> "$dir/report.txt"
}

# Grades the source file $1 in the folder $dir, and prints its line.
grade() {
    events=
    rm -rf "$dir/out" "$dir/program"
    mkdir -p "$dir/out" || exit 2
    if $compiler -std=c++17 -w -o "$dir/program" "$scratch/shim.o" -x c++ "$1" 2> "$scratch/log"
    then
        run_and_check
    else
        { echo 'does not compile'; echo; cat "$scratch/log"; } > "$dir/report.txt"
    fi
    printf '%s: %s%s\n' "${1##*/}" "$(head -n 1 "$dir/report.txt")" "$events"
}

usage='usage: grade-class.sh pig|bank FOLDER'
[ $# -eq 2 ] || fail "$usage"
game=$1
folder=$2
compiler=${CXX:-c++}
case $game in
    pig) run_count=7 ;;
    bank) run_count=35 ;;
    *) fail "$usage" ;;
esac
[ -d "$folder" ] || fail "$folder is not a folder"
command -v piggybank > /dev/null || fail 'piggybank is not on the path'

scratch=$(mktemp -d) || exit 2
trap 'rm -rf "$scratch"' EXIT
trap 'exit 130' INT TERM
mkdir "$scratch/names"
print_answers > "$scratch/answers"
print_shim > "$scratch/shim.cpp"
$compiler -std=c++17 -w -c -o "$scratch/shim.o" "$scratch/shim.cpp" ||
    fail "the C++ compiler does not work: $compiler"

for source in "$folder"/*; do
    [ -e "$source" ] || [ -L "$source" ] || fail "$folder has no files"
    file=${source##*/}
    case $file in
        *.[cC][pP][pP] | *.[cC][cC] | *.[cC][xX][xX] | *.[cC]++ | *.cp | *.C) ;;
        *)
            printf '%s: skipped, not a C++ file\n' "$file"
            continue
            ;;
    esac
    # If two files differ only in their extensions, the second keeps its whole name.
    name=${file%.*}
    mkdir "$scratch/names/$name" 2> /dev/null || name=$file
    dir=runs/$name
    grade "$source"
done

#!/bin/sh
# Compiles, runs and checks every student's C++ program in a folder, and writes runs/results.csv.
# docs/grading.md explains its use. The script only runs programs: `piggybank check` judges them.
# It runs the students' code, so use a machine where that can do no harm.

set -u
[ -z "${ZSH_VERSION:-}" ] || emulate sh

usage='usage: grade-class.sh pig|bank FOLDER [--goal N] [--roll ANSWER] [--keep ANSWER]'
columns='rules answers invalid case seeded format computer'
# A run is stopped after this many blocks of output. A block is 512 or 1024 bytes.
max_blocks=2000
max_probe_blocks=32

fail() {
    printf '%s\n' "$1" >&2
    exit 2
}

# ---- Arguments ----

parse_arguments() {
    game='' folder='' goal='' roll='' keep=''
    while [ $# -gt 0 ]; do
        case $1 in
            --goal | --roll | --keep)
                [ -n "${2:-}" ] || fail "$usage"
                set_option "$1" "$2"
                shift
                ;;
            *) set_operand "$1" ;;
        esac
        shift
    done
    [ -n "$folder" ] || fail "$usage"
}

set_option() {
    case $2 in *[!A-Za-z0-9]*) fail "$1 takes only letters and digits" ;; esac
    case $1 in
        --goal) goal=$2 ;;
        --roll) roll=$2 ;;
        --keep) keep=$2 ;;
    esac
}

set_operand() {
    [ -z "$folder" ] || fail "$usage"
    if [ -z "$game" ]; then game=$1; else folder=$1; fi
}

set_defaults() {
    case $game in
        pig) run_count=7 probe_count=6 goal=${goal:-50} roll=${roll:-r} keep=${keep:-h} ;;
        bank) run_count=35 probe_count=3 goal=${goal:-150} roll=${roll:-n} keep=${keep:-y} ;;
        *) fail "$usage" ;;
    esac
    [ "$roll" != "$keep" ] || fail '--roll and --keep must be different answers'
    case $folder in -*) folder=./$folder ;; esac
    compiler=${CXX:-c++}
    # A letter would break a program that reads a number, so such a program is sent only numbers.
    case $roll$keep in
        *[!0-9]*) invalid=z yes=y no=n ;;
        *) invalid=77 yes='' no='' ;;
    esac
}

# ---- Answers ----

capitals() {
    printf '%s\n' "$1" | tr '[:lower:]' '[:upper:]'
}

# Prints the words in $2, one on each line, $1 times over. An underscore stands for an empty line.
repeat_lines() {
    awk -v times="$1" -v words="$2" 'BEGIN {
        gsub(/ +/, "\n", words); sub(/\n$/, "", words); gsub(/_/, "", words)
        while (times-- > 0) print words
    }'
}

# Prints the words of $2. In the style $1 called "wide", it adds their capitals and an empty line.
in_style() {
    if [ "$1" = wide ]; then echo "$2 $(capitals "$2") _"; else echo "$2"; fi
}

# Prints the answers of an ordinary run in the style $1. A program asks again until it reads one
# that it accepts.
print_answers() {
    if [ "$game" = pig ]; then
        repeat_lines 12 "$(in_style "$1" "$roll $roll $roll $keep $yes")"
        repeat_lines 300 "$(in_style "$1" "$roll $roll $roll $keep $no")"
    else
        repeat_lines 900 "$(in_style "$1" "$keep $keep $keep $roll")"
    fi
    repeat_lines 5 'n N'
}

# Prints one line for each probe. A probe sends its answers over and over, to see what they do.
print_probes() {
    printf '%s\n' "$keep" "$roll"
    print_mixed_probe "$invalid" "$keep"
    print_mixed_probe "$invalid" "$roll"
    [ "$(capitals "$keep")" = "$keep" ] || print_mixed_probe "$(capitals "$keep")" "$roll"
    [ "$(capitals "$roll")" = "$roll" ] || print_mixed_probe "$(capitals "$roll")" "$keep"
}

# The first answer is sent four times, so that it is still read if a pause swallows some lines.
print_mixed_probe() {
    echo "$1 $1 $1 $1 $2"
}

# Writes every list of answers. A probe's list outlasts its output, and ends by declining a rematch.
write_answers() {
    mkdir "$scratch/plain" "$scratch/wide"
    print_answers plain > "$scratch/plain/ordinary"
    print_answers wide > "$scratch/wide/ordinary"
    print_probes > "$scratch/probes"
    number=0
    while read -r sent; do
        number=$((number + 1))
        { repeat_lines 5000 "$sent"; repeat_lines 5 'n N'; } > "$scratch/plain/$number"
        { repeat_lines 5000 "$sent _"; repeat_lines 5 'n N'; } > "$scratch/wide/$number"
    done < "$scratch/probes"
}

# ---- Compiling ----

# Prints the source that is linked into every program.
print_shim() {
    cat <<'END'
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <iostream>
#include <unistd.h>

// Turns buffering off, so that a crash loses no output, and stops a program that hangs. A normal
// exit is reported on descriptor 3, because an exit code such as 153 looks like a signal.
static struct Setup {
    Setup() {
        setvbuf(stdout, nullptr, _IONBF, 0);
        std::cout << std::unitbuf;
        alarm(5);
    }
    ~Setup() { write(3, "exited", 6); }
} setup;

// Returns a time in nanoseconds that differs between runs in all its digits. Each call advances it
// by about a second, so that a waiting loop ends.
static long long tick() {
    static long long now = 1000000000000000000 + 1234567123456789 * atoll(getenv("RUN_NUMBER"));
    return now += 1001001001;
}

// These are weak, so that a student may use the same names.
#define REPLACEMENT extern "C" __attribute__((weak))

REPLACEMENT unsigned sleep(unsigned) { return 0; }
REPLACEMENT int usleep(useconds_t) { return 0; }
REPLACEMENT int nanosleep(const timespec *, timespec *) { return 0; }
REPLACEMENT int clock_nanosleep(clockid_t, int, const timespec *, timespec *) { return 0; }
REPLACEMENT int system(const char *) { return 0; }

REPLACEMENT time_t time(time_t *result) {
    time_t now = tick() / 1000000000;
    if (result) *result = now;
    return now;
}

// This starts near 0 and takes small steps, because programs keep its value in an int.
REPLACEMENT clock_t clock() {
    static clock_t now = 1237 * atol(getenv("RUN_NUMBER"));
    return now += CLOCKS_PER_SEC / 10 + 1;
}

REPLACEMENT int clock_gettime(clockid_t, timespec *result) {
    long long now = tick();
    *result = {time_t(now / 1000000000), long(now % 1000000000)};
    return 0;
}
END
}

print_conio_header() {
    cat <<'END'
#pragma once
#include <cstdio>
// A key is the first character of the next line, and an empty line is Enter.
inline int _getch() {
    int key = getchar();
    for (int rest = key; rest != '\n' && rest != EOF;) rest = getchar();
    return key == '\n' ? '\r' : key;
}
inline int getch() { return _getch(); }
inline int _getche() { return _getch(); }
inline int getche() { return _getch(); }
inline int _kbhit() { return 1; }
inline int kbhit() { return 1; }
inline void clrscr() {}
END
}

print_windows_header() {
    cat <<'END'
#pragma once
#include <cctype>
#include <cstdlib>
#include <cstring>
#include <ctime>
typedef void *HANDLE;
typedef unsigned long DWORD;
typedef unsigned short WORD;
typedef int BOOL;
struct COORD { short X, Y; };
enum { STD_OUTPUT_HANDLE, CP_UTF8 };
enum { FOREGROUND_BLUE = 1, FOREGROUND_GREEN = 2, FOREGROUND_RED = 4, FOREGROUND_INTENSITY = 8 };
inline void Sleep(DWORD) {}
inline DWORD GetTickCount() { return clock() / 1000; }
inline DWORD GetTickCount64() { return GetTickCount(); }
inline HANDLE GetStdHandle(DWORD) { return nullptr; }
inline BOOL Beep(DWORD, DWORD) { return 1; }
inline BOOL SetConsoleTextAttribute(HANDLE, WORD) { return 1; }
inline BOOL SetConsoleCursorPosition(HANDLE, COORD) { return 1; }
inline BOOL SetConsoleOutputCP(unsigned) { return 1; }
inline BOOL SetConsoleTitle(const void *) { return 1; }
END
}

# Writes stand-ins for Visual Studio's headers. A student's own header of the same name wins.
write_headers() {
    mkdir "$scratch/include"
    print_conio_header > "$scratch/include/conio.h"
    print_windows_header > "$scratch/include/windows.h"
    print_windows_header > "$scratch/include/Windows.h"
    for header in pch stdafx StdAfx targetver framework tchar SDKDDKVer; do
        echo '#include <stdio.h>' > "$scratch/include/$header.h"
    done
}

is_source() {
    case $1 in *.[cC][pP][pP] | *.[cC][cC] | *.[cC][xX][xX] | *.[cC]++ | *.cp | *.C) return 0 ;; esac
    return 1
}

is_header() {
    case $1 in *.[hH] | *.[hH][pP][pP] | *.hh | *.hxx) return 0 ;; esac
    return 1
}

# Copies the file $1 to $2, as UTF-8 if it is UTF-16.
copy_as_utf8() {
    mkdir -p "${2%/*}"
    case $(od -A n -t x1 -N 2 < "$1" | tr -d ' ') in
        fffe | feff) iconv -f UTF-16 -t UTF-8 ;;
        ??00) iconv -f UTF-16LE -t UTF-8 ;;
        *) cat ;;
    esac < "$1" > "$2"
}

# Prints the paths within the folder $1, without those that an editor or a build has added.
list_files() {
    (cd "$1" && find . -name '.?*' -prune -o -name __MACOSX -prune -o -name CMakeFiles -prune \
        -o ! -type d -print | sort)
}

# Copies the C++ files of the file or folder $1 to $dir/src.
copy_sources() {
    [ -d "$1" ] || { copy_as_utf8 "$1" "$dir/src/${1##*/}"; return; }
    list_files "$1" | while IFS= read -r file; do
        if is_source "$file" || is_header "$file"; then
            copy_as_utf8 "$1/$file" "$dir/src/${file#./}"
        fi
    done
}

# Returns true if another of the student's files includes the source file $1.
is_included() {
    grep -r -h '^[[:space:]]*#[[:space:]]*include' "$dir/src" | grep -q -F "\"${1##*/}\""
}

# Compiles the sources in $dir/src together.
compile() {
    list_files "$dir/src" > "$work/files"
    set --
    while IFS= read -r file; do
        if is_source "$file" && ! is_included "$file"; then set -- "$@" "$dir/src/${file#./}"; fi
    done < "$work/files"
    $compiler -std=c++17 -Wreturn-type -Dscanf_s=scanf -Dprintf_s=printf \
        -iquote "$folder" -idirafter "$scratch/include" \
        -o "$dir/program" "$scratch/shim.o" -x c++ "$@"
}

# ---- Running ----

# Runs the program in $dir as run number $1, from the answers in $2 to the file $3, for at most $4
# blocks of output. Sets `event` to how the run went wrong, or to nothing.
run_once() {
    exit_code=0
    (
        exec < "$2" > "$3" 2> "$dir/errors.txt" 3> "$work/exited"
        cd "$dir" || exit
        ulimit -c 0
        ulimit -f "$4"
        RUN_NUMBER=$1 exec ./program
    ) || exit_code=$?
    [ ! -s "$work/exited" ] || exit_code=0
    case $exit_code in
        142) event='hung' ;;
        153) event='printed without end' ;;
        129 | 1[3-5]?) event='crashed' ;;
        *) event='' ;;
    esac
}

is_stuck() {
    [ -n "$event" ] && [ "$event" != crashed ]
}

# Chooses the wide style of answers if only that gets the program to its end. Some programs insist
# on an empty line at a pause, or on capitals.
choose_style() {
    style=plain
    run_once 1 "$scratch/plain/ordinary" "$work/trial" "$max_blocks"
    is_stuck || return 0
    run_once 1 "$scratch/wide/ordinary" "$work/trial" "$max_blocks"
    is_stuck || style=wide
}

run_ordinary() {
    for run in $(seq "$run_count"); do
        run_once "$run" "$scratch/$style/ordinary" "$dir/out/$run.txt" "$max_blocks"
        [ -n "$event" ] || continue
        case $events in
            *"$event"*) ;;
            *) events="$events; $event" ;;
        esac
        printf 'In run %s, the program %s.\n' "$run" "$event" >> "$work/events"
        head -n 3 "$dir/errors.txt" | cut -c 1-200 >> "$work/events"
        ! is_stuck || break
    done
}

# Runs probe number $1. It is cut off if it goes on, which is no fault. Returns false if it hangs.
run_probe() {
    mkdir -p "$dir/probes/$1"
    for run in $(seq "$probe_count"); do
        run_once "$((10 * $1 + run))" "$scratch/$style/$1" "$dir/probes/$1/$run.txt" "$max_probe_blocks"
        [ "$event" != hung ] || return 1
    done
}

# Runs the probes, and has `check` judge them together with the ordinary runs.
probe_and_check() {
    set -- "$dir/out" --summary "$work/summary"
    number=0
    while [ "$event" != hung ] && read -r sent; do
        number=$((number + 1))
        ! run_probe "$number" || set -- "$@" --sent "$sent" "$dir/probes/$number"
    done < "$scratch/probes"
    check "$@" > "$dir/report.txt" 2>&1
}

check() {
    piggybank check "$game" --goal "$goal" --roll "$roll" --keep "$keep" "$@"
}

# ---- Results ----

# Adds the title $1 and the start of the file $2 to the report, unless that file is empty.
add_to_report() {
    [ ! -s "$2" ] || { printf '\n%s\n' "$1"; head -n 150 "$2"; } >> "$dir/report.txt"
}

finish_report() {
    add_to_report 'How the runs ended' "$work/events"
    add_to_report "The compiler's warnings" "$work/log"
    { head -n 12 "$scratch/$style/ordinary" | sed 's/^$/(Enter)/' | tr '\n' ' '; echo '...'; } > "$work/sent"
    add_to_report "The answers that were sent to the runs in $dir/out" "$work/sent"
}

# Writes the summary of a student who could not be graded, with $1 under `rules` and the note $2.
write_ungraded_summary() {
    printf 'rules %s\nnotes %s\n' "$1" "$2" > "$work/summary"
}

# Prints the summary's value for the column $1. Several values are joined with semicolons.
cell() {
    awk -v column="$1" '$1 == column { sub(/^[^ ]* /, ""); printf "%s%s", gap, $0; gap = "; " }' \
        "$work/summary"
}

# Prints $1 as a field of CSV. An apostrophe keeps a spreadsheet from taking it for a formula, a
# number or a date.
print_text_field() {
    case $1 in
        [[:space:]=+@-]*) set -- "'$1" ;;
        *[!0-9eE.,:%/\ -]*) ;;
        *[0-9]*) set -- "'$1" ;;
    esac
    case $1 in
        *[!A-Za-z0-9._-]*) printf '"%s"' "$(printf '%s' "$1" | LC_ALL=C sed 's/"/""/g')" ;;
        *) printf '%s' "$1" ;;
    esac
}

print_row() {
    print_text_field "$name"
    for column in $columns; do
        value=$(cell "$column")
        case $game:$column in
            pig:format | pig:computer) printf ',' ;;
            *) printf ',%s' "${value:-not tested}" ;;
        esac
    done
    printf ',%s\n' "$(print_text_field "$(cell notes)")"
}

# Prints the names of the columns that failed, after the verdict on the rules.
print_failed_columns() {
    awk '$1 != "rules" && $1 != "notes" && $2 == "fail" { printf "%s%s", n++ ? ", " : "; failed: ", $1 }' \
        "$work/summary"
}

# ---- One student ----

# Runs and checks the program in $dir.
grade_program() {
    choose_style
    run_ordinary
    probe_and_check
    [ -s "$work/summary" ] || write_ungraded_summary 'not tested' "$(head -n 1 "$dir/report.txt")"
    [ -z "$events" ] || echo "notes ${events#; }" >> "$work/summary"
    finish_report
}

report_compile_error() {
    { echo 'does not compile'; echo; cat "$work/log"; } > "$dir/report.txt"
    error=$(grep -E 'error|undefined|multiple|cannot' "$work/log" | head -n 1)
    write_ungraded_summary 'does not compile' "${error#"$dir/src/"}"
}

has_source() {
    [ -d "$1" ] || { is_source "$1"; return; }
    list_files "$1" | { while IFS= read -r file; do ! is_source "$file" || exit 0; done; exit 1; }
}

# Grades the file or folder $1 in the folder $dir, and sets `result` to the text of its line.
grade() {
    events=''
    rm -rf "$dir/out" "$dir/probes" "$dir/src" "$dir/program"
    mkdir -p "$dir/out" "$dir/src"
    if { copy_sources "$1" && compile; } > "$work/log" 2>&1; then
        grade_program 2> /dev/null
    else
        report_compile_error
    fi
    result=$(head -n 1 "$dir/report.txt")$events$(print_failed_columns)
}

# Grades the file or folder $1, or says why it cannot be graded.
grade_entry() {
    # This result stands if the job is killed, so that the student still has a row.
    write_ungraded_summary 'not tested' 'grading was interrupted'
    write_result "$1" 'grading was interrupted'
    : > "$work/summary"
    if has_source "$1"; then
        : > "$scratch/found-a-source"
        grade "$1"
    else
        if [ -d "$1" ]; then why='no C++ file in the folder'; else why='not a C++ file'; fi
        write_ungraded_summary 'not tested' "$why"
        result="skipped, $why"
    fi
    write_result "$1" "$result"
}

# Writes the row of the file or folder $1, and its line with the text $2, to the folder $work.
write_result() {
    printf '%s: %s\n' "${1##*/}" "$2" > "$work/line"
    print_row > "$work/row"
}

# ---- The class ----

# Sets `name` for the file or folder $1. A file keeps its extension if its name is ambiguous.
choose_name() {
    name=${1##*/}
    if [ ! -d "$1" ] && ! is_ambiguous "$1" "${name%.*}"; then name=${name%.*}; fi
    while [ -e "$scratch/names/$name" ]; do name=${name}_; done
    : > "$scratch/names/$name"
}

# Returns true if the file $1 must leave the name $2 to a folder or to another file.
is_ambiguous() {
    if [ -d "$folder/$2" ] || [ -e "$scratch/names/$2" ]; then return 0; fi
    is_source "$1" && return 1
    set -- "$folder/$2".*
    [ $# -gt 1 ]
}

show_progress() {
    if [ -t 2 ]; then printf '\r\033[K%s' "$1" >&2; elif [ -n "$1" ]; then echo "$1" >&2; fi
}

# Waits for the oldest job, and passes on its line and its row.
finish_job() {
    finished=$((finished + 1))
    show_progress "Grading $finished of $total"
    wait "${job_ids%% *}"
    job_ids=${job_ids#* }
    show_progress ''
    cat "$scratch/$finished/line"
    cat "$scratch/$finished/row" >> "$scratch/table"
}

# Grades the entries in the arguments, as many at once as there are processors.
grade_all() {
    total=$# started=0 finished=0
    max_jobs=$(getconf _NPROCESSORS_ONLN 2> /dev/null || echo 1)
    for entry; do
        started=$((started + 1))
        choose_name "$entry"
        dir=runs/$name work=$scratch/$started
        mkdir "$work"
        grade_entry "$entry" &
        job_ids="$job_ids$! "
        [ $((started - finished)) -le "$max_jobs" ] || finish_job
    done
    while [ "$finished" -lt "$started" ]; do finish_job; done
}

grade_class() {
    set --
    for entry in "$folder"/*; do
        [ -e "$entry" ] || [ -L "$entry" ] || fail "$folder has no files"
        [ "$entry" -ef runs ] || set -- "$@" "$entry"
    done
    echo "student $columns notes" | tr ' ' , > "$scratch/table"
    grade_all "$@"
}

write_table() {
    # Excel reads UTF-8 only after a byte-order mark, which a table in plain ASCII does not need.
    mark=''
    ! LC_ALL=C grep -q '[^ -~]' "$scratch/table" || mark='\0357\0273\0277'
    { printf '%b' "$mark"; cat "$scratch/table"; } > runs/results.csv || exit 2
    echo 'The table is in runs/results.csv.' >&2
}

prepare() {
    [ -d "$folder" ] || fail "$folder is not a folder"
    [ ! "$folder" -ef runs ] || fail 'the results go to runs, so keep the students in another folder'
    command -v piggybank > /dev/null || fail 'piggybank is not on the path'
    # An empty run is unreadable, so any other exit code means a bad option.
    check /dev/null > /dev/null
    [ $? -eq 3 ] || exit 2
    mkdir -p runs "$scratch/names" || exit 2
    : > "$scratch/names/results.csv"
    rm -f runs/results.csv
    write_answers
    write_headers
    print_shim > "$scratch/shim.cpp"
    $compiler -std=c++17 -w -c -o "$scratch/shim.o" "$scratch/shim.cpp" ||
        fail "the C++ compiler does not work: $compiler"
}

parse_arguments "$@"
set_defaults
job_ids=''
scratch=$(mktemp -d) || exit 2
trap 'rm -rf "$scratch"' EXIT
trap 'kill $job_ids 2> /dev/null; exit 130' INT TERM
prepare
grade_class
write_table
[ -e "$scratch/found-a-source" ] || fail "nobody was graded, because $folder has no C++ file"

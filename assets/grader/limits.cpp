// Lets a correct program work within the limits of the sandbox.

#include <cerrno>
#include <cstdio>
#include <dlfcn.h>
#include <fcntl.h>
#include <poll.h>
#include <pthread.h>
#include <sys/types.h>
#include <unistd.h>

#define REPLACEMENT extern "C" __attribute__((weak))

// A run may not make folders. It is told that it has, so that a game that wants one goes on.
REPLACEMENT int mkdir(const char *, mode_t) { return 0; }

#ifdef __linux__
// A file must keep a name, so that its size still counts. A removed one is only hidden.
REPLACEMENT int unlink(const char *path) {
    static int count = 0;
    char hidden[32];
    snprintf(hidden, sizeof hidden, ".removed-%d", count++);
    return renameat2(AT_FDCWD, path, AT_FDCWD, hidden, RENAME_NOREPLACE);
}

REPLACEMENT int remove(const char *path) { return unlink(path); }

REPLACEMENT int rename(const char *from, const char *to) {
    auto move = [=] { return renameat2(AT_FDCWD, from, AT_FDCWD, to, RENAME_NOREPLACE); };
    if (move() == 0) return 0;
    return errno == EEXIST && unlink(to) == 0 ? move() : -1;
}

// Another student's burst of threads may have used up all that are allowed, until it is ended a
// moment later.
REPLACEMENT int pthread_create(pthread_t *thread, const pthread_attr_t *attributes, void *(*start)(void *), void *argument) {
    const int MAX_RETRIES = 50;
    const int RETRY_MILLISECONDS = 20;
    auto create = reinterpret_cast<decltype(&pthread_create)>(dlsym(RTLD_NEXT, "pthread_create"));
    for (int retries = 0;; retries++) {
        int error = create(thread, attributes, start, argument);
        if (error != EAGAIN || retries == MAX_RETRIES) return error;
        poll(nullptr, 0, RETRY_MILLISECONDS);
    }
}
#endif

#include "system/clock.h"

#include "system/posix/timespec.h"

double clock_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

void clock_sleep(double seconds) {
    if (!(seconds > 0)) return;
    struct timespec span = timespec_from_seconds(seconds);
    nanosleep(&span, NULL);
}

#include "system/clock.h"

#include "system/windows/win32.h"

double clock_now(void) {
    LARGE_INTEGER ticks, per_second;
    QueryPerformanceCounter(&ticks);
    QueryPerformanceFrequency(&per_second);
    return (double)ticks.QuadPart / (double)per_second.QuadPart;
}

void clock_sleep(double seconds) {
    if (seconds > 0) Sleep(milliseconds_from_seconds(seconds));
}

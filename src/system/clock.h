// Real time, in seconds. Scenes never see it: they only get a dt.
#pragma once

// Monotonic time since some arbitrary moment.
double clock_now(void);

// Returns at once if `seconds` is not positive, and early if a signal arrives.
void clock_sleep(double seconds);

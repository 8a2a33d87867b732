// Keeps a standard error that nobody reads, such as a full pipe, from holding up the program.
#pragma once

// What a write does once standard error has taken nothing for half a second.
typedef enum StallPolicy {
    STALL_DROPS_TEXT,              // Until there is room again; a line then says how much was lost.
    STALL_WAITS_UNTIL_INTERRUPTED, // As process_interrupted tells, and then drops it.
} StallPolicy;

// The first call replaces the `stderr` stream, so make it before starting any thread.
void stderr_on_stall(StallPolicy policy);

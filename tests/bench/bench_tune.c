// `vantage tune` on the obstacle course and its 18 s take, from start to exit.
#include "support/run.h"
#include "system/clock.h"
#include "system/process.h"

#include <stdio.h>

#define COURSE VANTAGE_ROOT "/scenes/examples/obstacle_course"
#define TUNE VANTAGE_PROGRAM, "tune", COURSE ".lua", "--take", COURSE ".take"

static void time_search(Scratch *scratch, const char *name, const char *const *arguments) {
    double start = clock_now();
    ProgramRun run = run_program(scratch, arguments);
    printf("%-24s %8.2f\n%s", name, clock_now() - start, run.err);
}

int main(void) {
    Scratch *scratch = scratch_create();
    printf("tune, in s on %d cores\n", process_core_count());
    time_search(scratch, "only the score", (const char *const[]){TUNE, NULL});
    time_search(scratch, "one option",
                (const char *const[]){TUNE, "--vary=camera.lag=0..0.5", NULL});
    time_search(scratch, "four options",
                (const char *const[]){TUNE, "--vary=camera.distance=2..8",
                                      "--vary=camera.lag=0..0.5", "--vary=camera.recovery=0..1",
                                      "--vary=camera.look_ahead=0..0.5", NULL});
    scratch_destroy(scratch);
    return 0;
}

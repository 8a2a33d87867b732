// `vantage survey` for an hour of play in a level of 60,000 triangles, from start to exit.
#include "support/run.h"
#include "system/clock.h"
#include "system/process.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>

enum { SQUARES = 150, TOWERS_A_SIDE = 12, TOWER_SIDES = 53 };

// Hills of 45,000 triangles that rise to a rim, and 144 towers of 106 each, as one OBJ file.
static char *make_level(void) {
    char *text;
    size_t size;
    FILE *file = open_memstream(&text, &size);
    for (int z = 0; z <= SQUARES; z++)
        for (int x = 0; x <= SQUARES; x++) {
            bool is_rim = x % SQUARES == 0 || z % SQUARES == 0;
            fprintf(file, "v %g %g %g\n", 0.8 * x, is_rim ? 8 : sin(x / 7.0) * cos(z / 9.0),
                    0.8 * z);
            int at = z * (SQUARES + 1) + x + 1;
            if (x > 0 && z > 0)
                fprintf(file, "f %d %d %d %d\n", at, at - SQUARES - 1, at - SQUARES - 2, at - 1);
        }
    for (int tower = 0; tower < TOWERS_A_SIDE * TOWERS_A_SIDE; tower++) {
        int column = tower % TOWERS_A_SIDE, row = tower / TOWERS_A_SIDE;
        for (int side = 0; side <= TOWER_SIDES; side++) {
            double angle = 2 * M_PI * side / TOWER_SIDES;
            double x = 5 + 10 * column + 1.5 * cos(angle), z = 5 + 10 * row + 1.5 * sin(angle);
            fprintf(file, "v %g -2 %g\nv %g 6 %g\n%s", x, z, x, z,
                    side > 0 ? "f -4 -3 -1 -2\n" : "");
        }
    }
    fclose(file);
    return text;
}

static double children_seconds(void) {
    struct rusage usage;
    getrusage(RUSAGE_CHILDREN, &usage);
    return (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
           1e-6 * (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec);
}

static void time_survey(Scratch *scratch, const char *name, const char *scene) {
    double start = clock_now(), used = children_seconds();
    ProgramRun run = run_vantage(scratch, "survey", scene, "--minutes", "60", "--json");
    const char *summary = strstr(run.err, " finding");
    while (summary && summary > run.err && summary[-1] != '\n') summary--;
    printf("%-12s %6.2f %9.2f  %s", name, clock_now() - start, children_seconds() - used,
           summary ? summary : run.err);
}

int main(void) {
    Scratch *scratch = scratch_create();
    char *level = make_level();
    scratch_write(scratch, "level.obj", level);
    free(level);
    scratch_write(scratch, "walk.lua",
                  "model { 'level.obj', solid = true }\nscene { camera = camera.walk { eye = { 60, "
                  "3, 60 }, eye_height = 1.7 } }");
    scratch_write(scratch, "hero.lua",
                  "model { 'level.obj', solid = true }\nscene { camera = camera.follow { target = "
                  "character { at = { 60, 2, 60 } } } }");
    printf("an hour's survey of 60,000 triangles, in s on %d cores\n%19s processor\n",
           process_core_count(), "real");
    time_survey(scratch, "walk", "walk.lua");
    time_survey(scratch, "bare model", "level.obj");
    time_survey(scratch, "character", "hero.lua");
    scratch_destroy(scratch);
    return 0;
}

#include "scenes/trace.h"

#include "base/memory.h"
#include "base/text.h"

static double read_number(char **text) {
    return strtod(*text + 1, text);
}

static Vec3 read_vector(char **text) {
    double x = read_number(text), y = read_number(text);
    return (Vec3){x, y, read_number(text)};
}

// `text` is at the line end before the row.
static Pose read_pose(char **text) {
    double time = read_number(text);
    Vec3 eye = read_vector(text), angles = read_vector(text), forward = read_vector(text);
    return (Pose){time, eye, angles.x, angles.y, angles.z, forward, read_vector(text)};
}

Pose trace_play(Trace *trace, const char *scene, const char *events) {
    char take[16384];
    assert_true(text_format(take, sizeof take, "vantage-take 1;%s", events));
    for (char *end = take; (end = strchr(end, ';'));) *end = '\n';
    ProgramRun run = run_vantage(trace->scratch, "trace", scene, "--rate", trace->rate, "--take",
                                 scratch_write(trace->scratch, "test.take", take),
                                 trace->setting ? "--set" : NULL, trace->setting);
    if (run.status != 0) fail_msg("%s", run.err);
    trace->printed = run.err;
    arrclear(trace->poses);
    for (char *text = strchr(run.out, '\n'); text[1];) {
        Pose pose = read_pose(&text);
        arrput(trace->poses, pose);
    }
    return trace->poses ? arrlast(trace->poses) : (Pose){0};
}

void trace_at_each_rate(void (*test)(Trace *trace)) {
    static const char *const rates[] = {"30", "60", "144"};
    for (int i = 0; i < COUNT_OF(rates); i++) {
        Trace trace = {scratch_create(), .rate = rates[i]};
        test(&trace);
        arrfree(trace.poses);
        scratch_destroy(trace.scratch);
    }
}

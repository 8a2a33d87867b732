#include "session/survey/surveyor.h"

#include "session/survey/survey_runs.h"

enum { TILE_LIMIT = 20000 };

static const Rgba TILE_COLOR = {0x35, 0xd0, 0xff, 0x70};
static const double TILE_CLEARANCE = 0.06;

void surveyor_clear(Surveyor *surveyor) {
    worker_withdraw(&surveyor->survey);
    worker_withdraw(&surveyor->cures);
    findings_free(surveyor->findings);
    arrfree(surveyor->rows);
    arrfree(surveyor->ground);
    *surveyor = (Surveyor){.survey = surveyor->survey, .cures = surveyor->cures};
}

bool surveyor_free(Surveyor *surveyor) {
    surveyor_clear(surveyor);
    bool ended = worker_free(&surveyor->survey);
    return worker_free(&surveyor->cures) && ended;
}

void surveyor_toggle(Surveyor *surveyor, const LiveScene *live, double minutes) {
    if (surveyor->status.running) {
        atomic_store(&((SurveyRun *)surveyor->survey.current.run)->stop, true);
    } else if (!live->blank && minutes > 0) {
        surveyor_clear(surveyor);
        SurveyRun run = survey_run_make(live_plan_run(live, live_snapshot(live)), 60 * minutes);
        worker_start(&surveyor->survey, &run.run, sizeof run);
        surveyor->status.running = true;
    }
}

void surveyor_invalidate(Surveyor *surveyor) {
    if (surveyor->findings || surveyor->status.running) worker_ask(&surveyor->cures);
}

// Makes the tiles, and finds a place from which all of them can be seen.
static void show_ground(Surveyor *surveyor, const GroundMap *map, Vec3 start) {
    Box box = box_around(start, (Vec3){3, 0, 3});
    for (int i = 0; i < arrlen(map->cells) && arrlen(surveyor->ground) < TILE_LIMIT; i++) {
        if (!map->cells[i].walked) continue;
        Shape tile = {.kind = SHAPE_PLANE,
                      .position = raised_by(map->cells[i].at, TILE_CLEARANCE),
                      .rotation = QUAT_IDENTITY,
                      .size = {{0.85f, 0, 0.85f}},
                      .color = TILE_COLOR};
        arrput(surveyor->ground, tile);
        box = box_union(box, box_around(tile.position, (Vec3){0}));
    }
    Vec3 back = quat_rotate(quat_from_angles((Angles){20, -62, 0}), (Vec3){0, 0, 1});
    Vec3 eye = vec3_add_scaled(box_center(box), back, 1.75 * vec3_length(box_size(box)));
    surveyor->overview = (Overview){true, eye, box_center(box)};
}

static void take_report(Surveyor *surveyor, const SurveyReport *report, Console *console) {
    surveyor->findings = findings_clone(report->findings);
    int count = (int)arrlen(report->findings);
    for (int i = 0; i < count; i++) {
        const Fault *fault = &report->findings[i].fault;
        FindingStatus row = {.kind = fault_name(fault->kind),
                             .at = fault->at,
                             .scored = fault->kind == FAULT_HIDDEN || fault->kind == FAULT_JOLT};
        fault_describe(fault, row.description);
        arrput(surveyor->rows, row);
    }
    show_ground(surveyor, &report->ground, report->avatar.start);
    surveyor->status = (SurveyStatus){.has_result = count > 0 || !report->failed,
                                      .minutes = report->seconds_played / 60,
                                      .square_metres = report->ground.walked_count,
                                      .on_foot = report->avatar.on_foot,
                                      .findings = surveyor->rows,
                                      .finding_count = count};
    if (report->failed) console_notify_error(console, "The survey stopped", &report->error);
}

static void collect_survey(Surveyor *surveyor, LiveScene *live) {
    SurveyRun *run = (SurveyRun *)surveyor->survey.current.run;
    double share = run ? fmin(1, atomic_load(&run->percent) / 100.0) : 0;
    live->changed |= share != surveyor->status.share;
    surveyor->status.share = share;
    if (!run || !worker_take(&surveyor->survey, 0)) return;
    take_report(surveyor, survey_report(run->survey), live->context->console);
    run_free(&run->run);
    live->changed = true;
}

void surveyor_advance(Surveyor *surveyor, LiveScene *live) {
    collect_survey(surveyor, live);
    CureRun *cures = (CureRun *)worker_take(&surveyor->cures, 0);
    if (cures) {
        for (int i = 0; i < arrlen(cures->cured); i++) surveyor->rows[i].cured = cures->cured[i];
        run_free(&cures->run);
        live->changed = true;
    }
    if (!surveyor->findings || live->blank || !worker_is_due(&surveyor->cures)) return;
    CureRun run = cure_run_make(live_plan_run(live, live_snapshot(live)), surveyor->findings);
    worker_start(&surveyor->cures, &run.run, sizeof run);
}

const Take *surveyor_choose(Surveyor *surveyor, int number) {
    if (number < 1 || number > arrlen(surveyor->findings)) return NULL;
    surveyor->status.chosen = number;
    return &surveyor->findings[number - 1].take;
}

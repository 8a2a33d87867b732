// `vantage survey`: plays a scene for some minutes, and writes a take of each fault that it finds.
#include "check/survey/survey.h"
#include "app/commands/commands.h"
#include "app/commands/offscreen.h"
#include "app/starter.h"
#include "base/json.h"
#include "base/text.h"
#include "script/scene_models.h"
#include "system/clock.h"
#include "system/file.h"
#include "system/path.h"
#include "system/process.h"
#include "world/import/import.h"

// By this line a later survey knows a take that it may replace.
#define SURVEY_TAKE_HEADER TAKE_HEADER "\n# Found by vantage survey: "

static const double DEFAULT_MINUTES = 20, PROGRESS_SECONDS = 0.1;

static const Flag flag_minutes = {
    .name = "minutes",
    .type = FLAG_NUMBER,
    .value = "N",
    .range = {0.01, 1440},
    .help = "how long to play, in the scene's own time (default: 20)",
};

static const Flag flag_output = {
    .name = "output",
    .letter = 'o',
    .type = FLAG_FOLDER,
    .value = "FOLDER",
    .help = "where to write the findings' takes (default: survey)",
};

static const Flag flag_json = {
    .name = "json",
    .type = FLAG_SWITCH,
    .help = "print the findings as JSON",
};

static const Flag flag_pictures = {
    .name = "pictures",
    .type = FLAG_SWITCH,
    .help = "write a picture beside each take; this needs OpenGL",
};

static const Flag flag_seed = {
    .name = "seed",
    .type = FLAG_INTEGER,
    .value = "N",
    .range = {0, 1e9},
    .help = "play differently; one seed always gives one result (default: 0)",
};

static const Flag flag_jobs = {
    .name = "jobs",
    .letter = 'j',
    .type = FLAG_INTEGER,
    .value = "N",
    .range = {1, 1024},
    .help = "use at most this many cores (default: all)",
};

// The first load reads the files, and every later one shares them.
typedef struct SceneSource {
    SceneConfig config;
    Scene *first;
} SceneSource;

static Scene *open_scene(void *context, const char *state, Error *error) {
    SceneSource *source = context;
    SceneConfig config = source->config;
    config.state = state;
    if (!source->first) {
        source->first = scene_start(&config, NULL, error);
        if (!source->first) return NULL;
    }
    config = scene_config_sharing(config, source->first);
    return scene_start(&config, NULL, error);
}

// One changing line on a terminal, and a line for each tenth in a log.
static void show_progress(const SurveyReport *report, double seconds, int *tenths_shown) {
    double share = fmin(1, report->seconds_played / seconds);
    bool terminal = process_has_terminal();
    if (!terminal && (int)(10 * share) == *tenths_shown) return;
    *tenths_shown = (int)(10 * share);
    fprintf(stderr, "%s%3.0f%%, %d m² covered, %d to confirm%s", terminal ? "\r" : "", 100 * share,
            report->ground.walked_count, report->place_count, terminal ? "   " : "\n");
}

static void run_to_end(Survey *survey, double seconds, int thread_count) {
    int tenths_shown = 0;
    process_catch_interrupts();
    while (survey_advance(survey, clock_now() + PROGRESS_SECONDS, thread_count)) {
        show_progress(survey_report(survey), seconds, &tenths_shown);
        if (process_interrupted()) survey_stop(survey);
    }
    if (process_has_terminal()) fprintf(stderr, "\r%60s\r", "");
}

// ---- The findings' files

typedef struct FindingFiles {
    char take[PATH_CAPACITY], picture[PATH_CAPACITY];
} FindingFiles;

static bool may_write(const FindingFiles *files) {
    if (file_stamp(files->take).kind == FILE_MISSING)
        return file_stamp(files->picture).kind == FILE_MISSING;
    char *text = file_read(files->take, TAKE_SIZE_LIMIT, NULL, IGNORE_ERROR);
    bool is_ours = text && text_starts_with(text, SURVEY_TAKE_HEADER);
    free(text);
    return is_ours;
}

// KIND-N, with the next N that takes no file of the user's.
static bool name_files(FindingFiles *files, const char *folder, FaultKind kind, int *number,
                       Error *error) {
    do {
        char name[32];
        text_format(name, sizeof name, "%s-%d.take", fault_name(kind), ++*number);
        if (!path_join(files->take, folder, name))
            return error_at(error, folder, 0, "the name is too long");
        text_format(files->picture, PATH_CAPACITY, "%.*spng",
                    (int)(strlen(files->take) - strlen("take")), files->take);
    } while (!may_write(files));
    return true;
}

static bool write_take(const SurveyFinding *finding, const char *path, Error *error) {
    char description[FAULT_TEXT_CAPACITY], *text = NULL, *take = take_format(&finding->take, NULL);
    text_push_format(&text, SURVEY_TAKE_HEADER "%s, from %.2f s on.%s",
                     fault_describe(&finding->fault, description), finding->fault.began,
                     take + strlen(TAKE_HEADER));
    bool written = file_replace(path, text, arrlenu(text), error);
    free(take);
    arrfree(text);
    return written;
}

static bool write_picture(Offscreen *offscreen, SceneOpener opener, const Avatar *avatar,
                          const SurveyFinding *finding, const char *path, Error *error) {
    Recheck replay;
    if (!recheck_start(&replay, opener, avatar, &finding->take, error)) return false;
    while (take_player_is_before(&replay.player, finding->fault.shown) && recheck_step(&replay)) {
    }
    // What is hidden or clipped shows only in the camera's own picture, at its own shape.
    offscreen->outside =
        finding->fault.kind != FAULT_HIDDEN && finding->fault.kind != FAULT_CLIPPED;
    scene_pane_layout(replay.scene)->inspection.matrices = false;
    size_t size;
    void *png = offscreen_png(offscreen, replay.scene, &size, error);
    recheck_free(&replay);
    bool written = png && file_replace(path, png, size, error);
    free(png);
    return written;
}

// ---- The report

// Adding 0 keeps a floor just below the origin from printing as -0.0.
static double to_tenths(double metres) {
    return round(metres * 10) / 10 + 0.0;
}

static void print_finding(const SurveyFinding *finding, const FindingFiles *files) {
    char place[128], description[FAULT_TEXT_CAPACITY];
    Vec3 at = finding->fault.at;
    text_format(place, sizeof place, "%.1f, %.1f, %.1f", to_tenths(at.x), to_tenths(at.y),
                to_tenths(at.z));
    printf("%-7s at %-20s %-42s %s\n", fault_name(finding->fault.kind), place,
           fault_describe(&finding->fault, description), files->take);
}

static void add_path(Json *json, const char *key, const char *path) {
    char whole[PATH_CAPACITY];
    json_string(json, key, path_resolve(whole, path) ? whole : path);
}

static void add_finding(Json *json, const SurveyFinding *finding, const FindingFiles *files,
                        bool has_picture) {
    const Fault *fault = &finding->fault;
    const double at[] = {fault->at.x, fault->at.y, fault->at.z};
    char description[FAULT_TEXT_CAPACITY];
    json_begin_object(json, NULL);
    json_string(json, "kind", fault_name(fault->kind));
    json_begin_array(json, "at");
    for (int i = 0; i < 3; i++) json_number(json, NULL, round(1000 * at[i]) / 1000 + 0.0);
    json_end_array(json);
    add_path(json, "take", files->take);
    if (has_picture) add_path(json, "picture", files->picture);
    json_number(json, "time", round(1000 * fault->began) / 1000);
    json_number(json, "count", finding->count);
    json_string(json, "description", fault_describe(fault, description));
    json_end_object(json);
}

// `offscreen` is NULL for no pictures.
static bool report_findings(const Arguments *arguments, const SurveyReport *report,
                            SceneOpener opener, Offscreen *offscreen, Error *error) {
    const char *folder = arguments_text(arguments, &flag_output, "survey");
    bool as_json = arguments_have(arguments, &flag_json);
    bool ok = !report->findings || folder_create(folder, error);
    int numbers[FAULT_KIND_COUNT] = {0};
    Json json = {0};
    json_begin_array(&json, NULL);
    for (int i = 0; ok && i < arrlen(report->findings); i++) {
        const SurveyFinding *finding = &report->findings[i];
        FaultKind kind = finding->fault.kind;
        FindingFiles files;
        bool has_picture = offscreen && !process_interrupted();
        ok = name_files(&files, folder, kind, &numbers[kind], error) &&
             write_take(finding, files.take, error) &&
             (!has_picture ||
              write_picture(offscreen, opener, &report->avatar, finding, files.picture, error));
        if (ok && as_json) add_finding(&json, finding, &files, has_picture);
        if (ok && !as_json) print_finding(finding, &files);
    }
    json_end_array(&json);
    if (as_json) json_print(&json, stdout);
    arrfree(json.text);
    return ok;
}

static void print_summary(const SurveyReport *report, FILE *stream) {
    int count = (int)arrlen(report->findings);
    fflush(stdout);
    fprintf(stream, "%d finding%s in %.1f minutes of play, which covered %d m² of ground.%s\n",
            count, count == 1 ? "" : "s", report->seconds_played / 60, report->ground.walked_count,
            process_interrupted() ? " It was stopped early." : "");
    if (report->avatar.speed == 0)
        fputs("The move keys move nothing in this scene.\n", stream);
    else if (!report->avatar.on_foot)
        fputs("Nothing walks in this scene, so it was not tested for falls. For that, give it a "
              "character, or a walk or follow camera.\n",
              stream);
}

static ExitStatus survey_and_report(const Arguments *arguments, Offscreen *offscreen) {
    char found[PATH_CAPACITY];
    const char *path = starter_scene_in(arguments->operands[0], found);
    SceneSource source = {.config = command_scene_config(arguments, path)};
    source.config.host.print = scene_ignore_print;
    SurveyConfig config = {
        .opener = {open_scene, &source, model_has_extension(path)},
        .seconds = 60 * arguments_number(arguments, &flag_minutes, DEFAULT_MINUTES),
        .seed = (uint64_t)arguments_number(arguments, &flag_seed, 0),
    };
    Survey *survey = survey_new(config);
    run_to_end(survey, config.seconds,
               (int)arguments_number(arguments, &flag_jobs, process_core_count()));

    const SurveyReport *report = survey_report(survey);
    ExitStatus status = report->findings ? STATUS_FAILED : STATUS_OK;
    Error error;
    if (report->findings || !report->failed) {
        if (report_findings(arguments, report, config.opener, offscreen, &error))
            print_summary(report, arguments_have(arguments, &flag_json) ? stderr : stdout);
        else
            status = report_failure(&error);
    }
    if (report->failed) status = report_failure(&report->error);
    survey_free(survey);
    scene_free(source.first);
    return status;
}

// What is needed at the end is tried first, so that no long survey is wasted.
static ExitStatus run_survey(const Arguments *arguments) {
    Error error;
    const char *folder = arguments_text(arguments, &flag_output, NULL);
    if (folder && !folder_create(folder, &error)) return report_failure(&error);
    if (!arguments_have(arguments, &flag_pictures)) return survey_and_report(arguments, NULL);
    Offscreen offscreen;
    if (!offscreen_open(&offscreen, arguments, DEFAULT_VIEWPORT, false, &error))
        return report_failure(&error);
    ExitStatus status = survey_and_report(arguments, &offscreen);
    offscreen_close(&offscreen);
    return status;
}

const Subcommand command_survey = {
    .name = "survey",
    .operands = "SCENE",
    .min_operands = 1,
    .max_operands = 1,
    .summary = "play a scene for a long time, and find where its camera fails",
    .details = "It reports where the body fell or got stuck, the target was hidden, the near plane "
               "clipped a solid or the view jolted, the worst first. Each finding has a short take "
               "that shows it again. It exits with 1 if it found any. Ctrl+C stops it with what it "
               "has.",
    .flags = (const Flag *const[]){&flag_minutes, &flag_output, &flag_json, &flag_pictures,
                                   &flag_seed, &flag_jobs, &flag_set, &flag_allow, NULL},
    .run = run_survey,
};

// `vantage tune`: scores takes, and searches options for a better score.
#include "app/commands/commands.h"
#include "app/commands/tune_report.h"
#include "app/starter.h"
#include "base/suggest.h"
#include "base/text.h"
#include "session/take_file.h"
#include "system/clock.h"
#include "system/file.h"
#include "system/path.h"
#include "system/process.h"
#include "world/import/import.h"

static const double PROGRESS_SECONDS = 0.5;

static const Flag flag_takes = {
    .name = "take",
    .type = FLAG_FILE,
    .value = "FILE",
    .required = true,
    .help = "score this take, or every take in this folder; may be repeated",
};

static const Flag flag_vary = {
    .name = "vary",
    .type = FLAG_TEXT,
    .value = "NAME=MIN..MAX",
    .help = "search this option or tune; NAME alone picks a range; may be repeated",
};

static const Flag flag_weight = {
    .name = "weight",
    .type = FLAG_TEXT,
    .value = "ROW=N",
    .help = "how much a row of the score matters, such as jolt=3 (default: 1); may be repeated",
};

static const Flag flag_json = {
    .name = "json",
    .type = FLAG_SWITCH,
    .help = "print {before, after, values} as JSON",
};

// One --vary, as it was typed.
typedef struct Varied {
    char name[KNOB_NAME_CAPACITY];
    bool has_range;
    Range range;
} Varied;

static bool parse_varied(const char *text, Varied *varied, Error *error) {
    *varied = (Varied){.has_range = strchr(text, '=') != NULL};
    if (!varied->has_range) {
        text_copy(varied->name, sizeof varied->name, text);
        return true;
    }
    Setting setting;
    char *dots = setting_parse(text, &setting, error) ? strstr(setting.value, "..") : NULL;
    if (dots) *dots = '\0';
    if (!dots || dots[2] == '.' || !text_to_number(setting.value, &varied->range.min) ||
        !text_to_number(dots + 2, &varied->range.max))
        return error_set(error, "--vary wants NAME=MIN..MAX, such as camera.lag=0..0.5, got '%s'",
                         text);
    text_copy(varied->name, sizeof varied->name, setting.name);
    return varied->range.min <= varied->range.max ||
           error_set(error, "--vary %s: the range must start at its lower end", text);
}

static bool parse_weight(const char *text, Weights *weights, Error *error) {
    Setting setting;
    double weight;
    if (!setting_parse(text, &setting, error) || !text_to_number(setting.value, &weight) ||
        weight < WEIGHT_RANGE.min || weight > WEIGHT_RANGE.max)
        return error_set(error,
                         "--weight wants ROW=N with N from %g to %g, such as jolt=3, got '%s'",
                         WEIGHT_RANGE.min, WEIGHT_RANGE.max, text);
    Suggestion suggestion = suggestion_for(setting.name);
    char keys[128] = "";
    for (int i = 0; i < SCORE_ROW_COUNT; i++) {
        if (text_equal(setting.name, score_rows[i].key)) {
            weights->of[i] = weight;
            return true;
        }
        suggestion_offer(&suggestion, score_rows[i].key);
        text_append(keys, sizeof keys, "%s%s", i ? ", " : "", score_rows[i].key);
    }
    return error_set(error, "--weight: '%s' is none of the rows %s%s", setting.name, keys,
                     suggestion_hint(&suggestion));
}

static bool parse_flags(const Arguments *arguments, Varied **varied, Weights *weights,
                        Error *error) {
    for (int i = 0; i < arrlen(arguments->uses); i++) {
        const FlagUse *use = &arguments->uses[i];
        if (use->flag == &flag_vary && !parse_varied(use->text, arraddnptr(*varied, 1), error))
            return false;
        if (use->flag == &flag_weight && !parse_weight(use->text, weights, error)) return false;
    }
    return arrlen(*varied) <= AXIS_LIMIT ||
           error_set(error, "at most %d options can be varied at once", AXIS_LIMIT);
}

static bool add_take(Take **takes, const char *path, Error *error) {
    Take take = {0};
    if (!take_read(&take, path, error)) return false;
    arrput(*takes, take);
    return true;
}

static bool add_takes(Take **takes, const char *path, Error *error) {
    if (file_stamp(path).kind != FILE_FOLDER) return add_take(takes, path, error);
    char **names = NULL, file[PATH_CAPACITY];
    ptrdiff_t earlier = arrlen(*takes);
    bool ok = folder_list(path, &names, error);
    for (int i = 0; ok && i < arrlen(names); i++)
        if (path_has_extension(names[i], ".take") && path_join(file, path, names[i]))
            ok = add_take(takes, file, error);
    text_list_free(names);
    return ok && (arrlen(*takes) > earlier || error_at(error, path, 0, "it holds no .take file"));
}

// A `tune` in a branch has no knob until a take reaches it, so the takes are played to find it.
static const Knob *reach_knob(Scene *scene, const Take *takes, const char *name, Error *error) {
    const Knob *knob = variable_find_knob(scene, 0, name, error);
    for (int i = 0; !knob && scene_may_tune(scene, name) && i < arrlen(takes); i++) {
        TakePlayer player =
            take_player_start(&takes[i], (FrameTiming){0}, WHOLE_TAKE, DEFAULT_VIEWPORT);
        bool ok = !takes[i].scene_state || scene_restore(scene, takes[i].scene_state, error);
        while (ok && !knob && take_player_next(&player)) {
            ok = scene_step(scene, &player.input, player.dt, error);
            knob = scene_find_knob(scene, name, NULL);
        }
        take_player_free(&player);
        if (!ok) return NULL;
        if (!knob) error_set(error, "the takes never reach a tune named '%s'", name);
    }
    return knob;
}

static bool add_variable(SearchRun *search, Scene *scene, const Varied *varied, Error *error) {
    Tuning *tuning = &search->run.snapshot.tuning;
    int camera = scene_first_camera(scene);
    const Knob *knob = variable_find_knob(scene, camera, varied->name, NULL);
    if (!knob) knob = reach_knob(scene, search->setup.takes, varied->name, error);
    Variable variable;
    if (!knob || !tuning_admit(tuning, scene, error) ||
        !variable_make(&variable, knob, varied->name, varied->has_range ? &varied->range : NULL,
                       tuning, error))
        return false;
    for (int i = 0; i < arrlen(search->setup.variables); i++)
        if (variables_overlap(&search->setup.variables[i], &variable))
            return error_set(error, "%s is varied twice", varied->name);
    arrput(search->setup.variables, variable);
    return true;
}

// Loads the scene once, to read its files and to check the names and the ranges.
static bool prepare(SearchRun *search, const Arguments *arguments, const Varied *varied,
                    Error *error) {
    for (int i = 0; i < arrlen(arguments->uses); i++)
        if (arguments->uses[i].flag == &flag_takes &&
            !add_takes(&search->setup.takes, arguments->uses[i].text, error))
            return false;
    char found[PATH_CAPACITY];
    SceneConfig config =
        command_scene_config(arguments, starter_scene_in(arguments->operands[0], found));
    config.host.print = scene_ignore_print;
    // A survey's take on a bare model brings a camera, whose options are the ones to vary.
    if (search->setup.takes && model_has_extension(config.path))
        config.state = search->setup.takes[0].scene_state;
    Scene *scene = scene_start(&config, NULL, error);
    if (!scene) return false;

    Run *run = &search->run;
    run->snapshot = scene_snapshot_of_scene(scene, &(Tuning){0});
    run->images = images_share(scene_world(scene)->images);
    tuning_follow_cameras(&run->snapshot.tuning, scene);
    for (int i = 0; i < arrlen(arguments->settings); i++)
        tuning_add_setting(&run->snapshot.tuning, &arguments->settings[i]);
    bool ok = tuning_admit(&run->snapshot.tuning, scene, error);
    for (int i = 0; ok && i < arrlen(varied); i++)
        ok = add_variable(search, scene, &varied[i], error);
    scene_free(scene);
    return ok;
}

static bool search_to_end(SearchRun *search, Error *error) {
    int shown = 0;
    while (!run_advance(&search->run, clock_now() + PROGRESS_SECONDS))
        if (process_has_terminal())
            shown = fprintf(stderr, "\rTried %d tunings", atomic_load(&search->tried));
    if (shown > 0) fprintf(stderr, "\r%*s\r", shown, "");
    if (search->failed) *error = search->error;
    return !search->failed;
}

static ExitStatus tune(const Arguments *arguments, const Varied *varied, Weights weights) {
    Console console;
    console_init(&console, stderr);
    RunContext context = {
        .folders = arguments->folders, .limits = scene_config("").limits, .console = &console};
    TrialSetup setup = {.timing.rate = arguments_number(arguments, &flag_rate, 0),
                        .viewport = arguments_size(arguments, &flag_size, DEFAULT_VIEWPORT)};
    SearchRun *search = memory_new(1, sizeof *search);
    *search = search_run_make((Run){.context = &context}, setup, weights);

    Error error;
    bool ok = prepare(search, arguments, varied, &error) && search_to_end(search, &error);
    if (ok && arguments_have(arguments, &flag_json))
        tune_report_json(search);
    else if (ok)
        tune_report_text(search, arguments);
    run_free(&search->run);
    console_free(&console);
    return ok ? STATUS_OK : report_failure(&error);
}

static ExitStatus run(const Arguments *arguments) {
    Varied *varied = NULL;
    Weights weights = EQUAL_WEIGHTS;
    Error error;
    ExitStatus status = parse_flags(arguments, &varied, &weights, &error)
                            ? tune(arguments, varied, weights)
                            : report_usage(arguments, "%s", error.message);
    arrfree(varied);
    return status;
}

const Subcommand command_tune = {
    .name = "tune",
    .operands = "SCENE",
    .min_operands = 1,
    .max_operands = 1,
    .summary = "score a camera on some takes, and search its options for a better score",
    .details = "The rows of the score are target_hidden, worst_lag, peak_turn, time_to_settle and "
               "jolt; less is better. With no --vary it only scores. It never writes the file, "
               "but prints the command that does. It needs no display and no OpenGL.",
    .flags = (const Flag *const[]){&flag_takes, &flag_vary, &flag_weight, &flag_json, &flag_rate,
                                   &flag_size, &flag_set, &flag_allow, NULL},
    .run = run,
};

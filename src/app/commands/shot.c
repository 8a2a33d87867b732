// `vantage shot`: one moment of a scene, or all of them, as PNG files or a film.
#include "app/commands/commands.h"
#include "app/commands/offscreen.h"
#include "app/commands/scene_player.h"
#include "app/export/film.h"
#include "base/text.h"
#include "system/clock.h"
#include "system/file.h"
#include "system/path.h"
#include "system/process.h"
#include "system/thread.h"

#include <string.h>

enum { BAR_WIDTH = 30, FRAME_DIGITS = 5 };

static const Flag flag_output = {
    .name = "output",
    .letter = 'o',
    .type = FLAG_FILE,
    .value = "FILE",
    .required = true,
    .help = "the .png, .mp4, .webm or .gif to write; a file of that name is replaced",
};

static const Flag flag_sequence = {
    .name = "sequence",
    .type = FLAG_SWITCH,
    .help = "write every frame, as FILE-00000.png, FILE-00001.png and so on",
};

static const Flag flag_transparent = {
    .name = "transparent",
    .type = FLAG_SWITCH,
    .help = "leave out the background, as for a slide",
};

// Every frame of a run, on its way to a film or else to numbered files.
typedef struct Sequence {
    const char *path;
    Film *film;
    double rate;
    long total, written;
    double started;
} Sequence;

static bool shoot(Offscreen *offscreen, const ScenePlayer *player, const char *path, Error *error) {
    size_t size;
    void *png = offscreen_png(offscreen, player->scene, &size, error);
    bool written = png && scene_player_write(player, path, png, size, error);
    free(png);
    return written;
}

// Progress is one changing line on a terminal, and a line for each tenth in a log.
static void show_progress(const Sequence *sequence) {
    long done = sequence->written, total = sequence->total;
    bool terminal = process_has_terminal();
    if (!terminal && done * 10 / total == (done - 1) * 10 / total) return;
    char bar[BAR_WIDTH + 1] = "";
    for (int i = 0; i < BAR_WIDTH; i++) bar[i] = i < done * BAR_WIDTH / total ? '#' : '-';
    double left = (clock_now() - sequence->started) * (double)(total - done) / (double)done;
    fprintf(stderr, "%s[%s] %ld/%ld frames, %.0f s left%s", terminal ? "\r" : "", bar, done, total,
            left, terminal ? "   " : "");
    if (!terminal || done == total) fputc('\n', stderr);
}

static bool shoot_frame(Offscreen *offscreen, const ScenePlayer *player, const Sequence *sequence,
                        Error *error) {
    if (sequence->film) {
        if (!offscreen_draw(offscreen, player->scene, error)) return false;
        Image picture = picture_read(offscreen->picture);
        bool added = film_add(sequence->film, &picture, error);
        free(picture.pixels);
        return added;
    }
    char path[PATH_CAPACITY];
    int stem_length = (int)(strlen(sequence->path) - strlen(".png"));
    if (!text_format(path, sizeof path, "%.*s-%0*ld.png", stem_length, sequence->path, FRAME_DIGITS,
                     sequence->written))
        return error_set(error, "the name of the frames is too long");
    return shoot(offscreen, player, path, error);
}

// A recording keeps its own steps, and each frame shows the step that is nearest to it in time.
static bool shoot_frames(Offscreen *offscreen, ScenePlayer *player, Sequence *sequence,
                         Error *error) {
    sequence->started = clock_now();
    sequence->total = 1 + (long)floor(player->take_player.end * sequence->rate + 1e-6);
    bool ok = true;
    while (ok && sequence->written < sequence->total) {
        double moment = (double)sequence->written / sequence->rate;
        if (process_interrupted()) {
            ok = error_at(error, sequence->path, 0, "not written: interrupted");
        } else if (take_player_is_before(&player->take_player, moment)) {
            ok = scene_player_step(player, error) != PLAY_FAILED;
        } else if (shoot_frame(offscreen, player, sequence, error)) {
            sequence->written++;
            show_progress(sequence);
        } else {
            ok = false;
        }
    }
    if (!ok && sequence->written > 0 && process_has_terminal()) fputc('\n', stderr);
    return ok;
}

static bool shoot_numbered(Offscreen *offscreen, ScenePlayer *player, Sequence sequence,
                           Error *error) {
    char folder[PATH_CAPACITY];
    path_folder(folder, sequence.path);
    return folder_create(folder, error) && shoot_frames(offscreen, player, &sequence, error);
}

// The output is checked before the long job, and again for the files that the scene read during it.
static bool shoot_film(Offscreen *offscreen, ScenePlayer *player, Sequence sequence, Error *error) {
    if (!scene_player_check_output(player, sequence.path, error)) return false;
    process_catch_interrupts(); // So that the draft is removed.
    sequence.rate = film_playable_rate(film_format_of(sequence.path), sequence.rate);
    sequence.film = film_open((FilmConfig){sequence.path, player->size.width, player->size.height,
                                           sequence.rate, offscreen->transparent},
                              error);
    if (!sequence.film) return false;
    if (shoot_frames(offscreen, player, &sequence, error) &&
        scene_player_check_output(player, sequence.path, error))
        return film_finish(sequence.film, error);
    film_abandon(sequence.film);
    return false;
}

static ExitStatus check_usage(const Arguments *arguments, const char *path) {
    bool numbered = arguments_have(arguments, &flag_sequence);
    const FilmFormat *film = film_format_of(path);
    bool is_png = path_has_extension(path, ".png");
    if (numbered && !is_png)
        return report_usage(arguments, "--sequence writes PNG, so '%s' should end in .png", path);
    // This also keeps a slip such as `-o scene.lua` from replacing the scene.
    if (!film && !is_png && strchr(path_name(path), '.'))
        return report_usage(arguments, "'%s' should end in .png, .mp4, .webm or .gif", path);
    if ((numbered || film) && !arguments_have(arguments, &flag_take) &&
        !arguments_have(arguments, &flag_time))
        return report_usage(arguments, "%s needs --take or --time, to know when to stop",
                            film ? "a film" : "--sequence");
    if (film && !film->transparent_pixel_format && arguments_have(arguments, &flag_transparent))
        return report_usage(arguments, "%s cannot be transparent; .webm, .gif and .png can",
                            film->extension);
    return STATUS_OK;
}

typedef struct Loading {
    ScenePlayer *player;
    const Arguments *arguments;
    bool is_open;
    Error error;
} Loading;

static void load(void *context) {
    Loading *loading = context;
    loading->is_open = scene_player_open(loading->player, loading->arguments, 0, &loading->error);
}

// The scene loads while the driver starts. After a failure there is nothing to close.
static bool open_both(Offscreen *offscreen, ScenePlayer *player, const Arguments *arguments,
                      Error *error) {
    Loading loading = {.player = player, .arguments = arguments};
    Thread thread;
    bool has_thread = thread_start(&thread, load, &loading, IGNORE_ERROR);
    bool can_draw =
        offscreen_open(offscreen, arguments,
                       arguments_size(arguments, &flag_size, DEFAULT_VIEWPORT), false, error);
    if (has_thread)
        thread_join(&thread);
    else
        load(&loading);
    if (can_draw && loading.is_open) {
        offscreen->size = player->size;
        return true;
    }
    if (can_draw) offscreen_close(offscreen);
    if (loading.is_open)
        scene_player_close(player);
    else
        *error = loading.error;
    return false;
}

static ExitStatus run_shot(const Arguments *arguments) {
    const char *path = arguments_text(arguments, &flag_output, "");
    ExitStatus usage = check_usage(arguments, path);
    if (usage != STATUS_OK) return usage;

    process_expect_large_heap();
    ScenePlayer player;
    Offscreen offscreen;
    Error error;
    if (!open_both(&offscreen, &player, arguments, &error)) return report_failure(&error);
    offscreen.transparent = arguments_have(arguments, &flag_transparent);
    Sequence sequence = {path, .rate = arguments_number(arguments, &flag_rate, DEFAULT_RATE)};
    bool done;
    if (film_format_of(path))
        done = shoot_film(&offscreen, &player, sequence, &error);
    else if (arguments_have(arguments, &flag_sequence))
        done = shoot_numbered(&offscreen, &player, sequence, &error);
    else
        done = scene_player_finish(&player, &error) && shoot(&offscreen, &player, path, &error);
    offscreen_close(&offscreen);
    scene_player_close(&player);
    return done ? STATUS_OK : report_failure(&error);
}

const Subcommand command_shot = {
    .name = "shot",
    .operands = "SCENE",
    .min_operands = 1,
    .max_operands = 1,
    .summary = "render a picture or a film, with no display",
    .details = "It shows the moment --time; without that, the end of the take, or else the start. "
               "A film, which needs ffmpeg, and --sequence have --rate frames for each second up "
               "to that moment. Labels and the panes that the scene asks for are included.",
    .flags = (const Flag *const[]){&flag_output, &flag_sequence, &flag_transparent, &flag_take,
                                   &flag_rate, &flag_time, &flag_size, &flag_set, &flag_allow,
                                   OFFSCREEN_FLAGS, NULL},
    .run = run_shot,
};

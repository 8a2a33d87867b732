// `vantage shot`: one moment of a scene, or all of them, as PNG files.
#include "app/commands/commands.h"
#include "app/commands/offscreen.h"
#include "app/commands/scene_player.h"
#include "base/text.h"
#include "system/clock.h"
#include "system/file.h"
#include "system/path.h"
#include "system/process.h"

#include <string.h>

enum { BAR_WIDTH = 30, FRAME_DIGITS = 5 };

static const Flag flag_output = {
    .name = "output",
    .letter = 'o',
    .type = FLAG_FILE,
    .value = "FILE.png",
    .required = true,
    .help = "the picture to write; a file of that name is replaced",
};

static const Flag flag_sequence = {
    .name = "sequence",
    .type = FLAG_SWITCH,
    .help = "write every frame, as FILE-00000.png, FILE-00001.png and so on",
};

// The numbered frames of a film.
typedef struct Sequence {
    char stem[PATH_CAPACITY];
    double rate;
    long total, written;
    double started;
} Sequence;

static bool shoot(Offscreen *offscreen, Scene *scene, const char *path, Error *error) {
    if (!offscreen_draw(offscreen, scene, error)) return false;
    size_t size;
    void *png = picture_png(offscreen->picture, &size);
    bool written = file_replace(path, png, size, error);
    free(png);
    return written;
}

static bool shoot_moment(Offscreen *offscreen, ScenePlayer *player, const char *path,
                         Error *error) {
    PlayResult result = PLAY_STEPPED;
    while (result == PLAY_STEPPED) result = scene_player_step(player, error);
    return result == PLAY_ENDED && shoot(offscreen, player->scene, path, error);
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

// `in_pattern` keeps ffmpeg from reading a percent sign in the stem.
static void print_file_name(const char *stem, const char *ending, bool in_pattern) {
    char name[3 * PATH_CAPACITY];
    text_copy(name, sizeof name, path_root_length(stem) > 0 ? "" : "./");
    for (; *stem; stem++)
        text_append(name, sizeof name, *stem == '%' && in_pattern ? "%c%%" : "%c", *stem);
    text_append(name, sizeof name, "%s", ending);
    char *word = text_shell_word(name);
    fputs(word, stderr);
    free(word);
}

// Prints the ffmpeg command. Its frame count leaves out files that a longer run left behind.
static void suggest_ffmpeg(const Sequence *sequence, Viewport size) {
    char numbering[16];
    text_format(numbering, sizeof numbering, "-%%0%dd.png", FRAME_DIGITS);
    fprintf(stderr, "To make a film of them:\n  ffmpeg -framerate %g -i ", sequence->rate);
    print_file_name(sequence->stem, numbering, true);
    fprintf(stderr, " -frames:v %ld ", sequence->total);
    // H.264 needs even sides, and a recording has the size of whatever window it was made in.
    if (size.width % 2 || size.height % 2)
        fprintf(stderr, "-vf pad=%d:%d ", size.width + size.width % 2,
                size.height + size.height % 2);
    fputs("-pix_fmt yuv420p ", stderr);
    print_file_name(sequence->stem, ".mp4", false);
    fputc('\n', stderr);
}

// A recording keeps its own steps, and each frame shows the step that is nearest to it in time.
static bool shoot_frames(Offscreen *offscreen, ScenePlayer *player, Sequence *sequence,
                         Error *error) {
    while (sequence->written < sequence->total) {
        double moment = (double)sequence->written / sequence->rate;
        if (take_player_is_before(&player->take_player, moment)) {
            if (scene_player_step(player, error) == PLAY_FAILED) return false;
            continue;
        }
        char path[PATH_CAPACITY];
        if (!text_format(path, sizeof path, "%s-%0*ld.png", sequence->stem, FRAME_DIGITS,
                         sequence->written))
            return error_set(error, "the name of the frames is too long");
        if (!shoot(offscreen, player->scene, path, error)) return false;
        sequence->written++;
        show_progress(sequence);
    }
    return true;
}

static bool shoot_sequence(Offscreen *offscreen, ScenePlayer *player, const char *path, double rate,
                           Error *error) {
    Sequence sequence = {.rate = rate, .started = clock_now()};
    sequence.total = 1 + (long)floor(player->take_player.end * rate + 1e-6);
    text_format(sequence.stem, sizeof sequence.stem, "%.*s", (int)(strlen(path) - strlen(".png")),
                path);

    char folder[PATH_CAPACITY];
    path_folder(folder, path);
    if (!folder_create(folder, error)) return false;
    bool finished = shoot_frames(offscreen, player, &sequence, error);
    if (finished)
        suggest_ffmpeg(&sequence, player->size);
    else if (sequence.written > 0 && process_has_terminal())
        fputc('\n', stderr);
    return finished;
}

static ExitStatus run_shot(const Arguments *arguments) {
    const char *path = arguments_text(arguments, &flag_output, "");
    bool sequence = arguments_have(arguments, &flag_sequence);
    // This also keeps a slip such as `-o scene.lua` from replacing the scene.
    if (!path_has_extension(path, ".png") && (sequence || strchr(path_name(path), '.')))
        return report_usage(arguments, "shot writes PNG, so '%s' should end in .png", path);
    if (sequence && !arguments_have(arguments, &flag_take) &&
        !arguments_have(arguments, &flag_time))
        return report_usage(arguments, "--sequence needs --take or --time, to know when to stop");

    ScenePlayer player;
    Offscreen offscreen;
    Error error;
    if (!scene_player_open(&player, arguments, 0, &error)) return report_failure(&error);
    bool done = offscreen_open(&offscreen, arguments, player.size, false, &error);
    if (done) {
        double rate = arguments_number(arguments, &flag_rate, DEFAULT_RATE);
        done = sequence ? shoot_sequence(&offscreen, &player, path, rate, &error)
                        : shoot_moment(&offscreen, &player, path, &error);
        offscreen_close(&offscreen);
    }
    scene_player_close(&player);
    return done ? STATUS_OK : report_failure(&error);
}

const Subcommand command_shot = {
    .name = "shot",
    .operands = "SCENE",
    .min_operands = 1,
    .max_operands = 1,
    .summary = "render a picture, or a take's frames, with no display",
    .details = "It shows the moment --time; without that, the end of the take, or else the start. "
               "With --sequence it writes --rate frames for each second up to that moment, ready "
               "for ffmpeg. Labels and the panes that the scene asks for are included.",
    .flags = (const Flag *const[]){&flag_output, &flag_sequence, &flag_take, &flag_rate, &flag_time,
                                   &flag_size, &flag_set, &flag_allow, OFFSCREEN_FLAGS, NULL},
    .run = run_shot,
};

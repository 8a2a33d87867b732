#include "app/export/film.h"

#include "base/memory.h"
#include "base/text.h"
#include "system/file.h"
#include "system/path.h"
#include "system/piped.h"
#include "system/process.h"

#include <math.h>

#define HOW_TO_GET_FFMPEG                                                                          \
    "A film needs ffmpeg on PATH. Install it with `sudo apt install ffmpeg`, `brew install "       \
    "ffmpeg` or `winget install ffmpeg`, or from https://ffmpeg.org/download.html. Without it, "   \
    "`-o FILE.png --sequence` writes the frames."

// Players assume BT.709 for large pictures, and ffmpeg converts with BT.601 unless told. Without
// full_chroma_inp it discolours the last column of an odd width.
#define SRGB_AS_BT709                                                                              \
    "-vf", "scale=out_color_matrix=bt709:flags=accurate_rnd+full_chroma_inp", "-colorspace",       \
        "bt709", "-color_primaries", "bt709", "-color_trc", "iec61966-2-1"

// One palette for the whole film would make ffmpeg hold every frame in memory.
static const char palette_per_frame[] =
    "split[a][b];[a]palettegen=stats_mode=single[p];[b][p]paletteuse=new=1:dither=bayer";

static const FilmFormat formats[] = {
    {".mp4",
     (const char *const[]){SRGB_AS_BT709, "-crf", "18", "-movflags", "+faststart", "-f", "mp4",
                           NULL},
     "yuv420p", NULL, true, 1000},
    {".webm",
     (const char *const[]){SRGB_AS_BT709, "-crf", "24", "-b:v", "0", "-cpu-used", "5", "-row-mt",
                           "1", "-f", "webm", NULL},
     "yuv420p", "yuva420p", false, 1000},
    // Browsers show a GIF's frame for 0.1 s if it asks for under 0.02 s.
    {".gif", (const char *const[]){"-vf", palette_per_frame, "-f", "gif", NULL}, "pal8", "pal8",
     false, 50},
};

struct Film {
    const char *path;
    char draft[PATH_CAPACITY]; // What ffmpeg writes.
    PipedProgram *ffmpeg;
    int width, height;
    uint32_t *frame;
};

const FilmFormat *film_format_of(const char *path) {
    for (int i = 0; i < COUNT_OF(formats); i++)
        if (path_has_extension(path, formats[i].extension)) return &formats[i];
    return NULL;
}

double film_playable_rate(const FilmFormat *format, double rate) {
    return rate / ceil(rate / format->rate_limit);
}

static PipedProgram *start_ffmpeg(const Film *film, FilmConfig config, Error *error) {
    const FilmFormat *format = film_format_of(config.path);
    char size[32], rate[NUMBER_TEXT_CAPACITY], output[PATH_CAPACITY + 8];
    text_format(size, sizeof size, "%dx%d", film->width, film->height);
    text_from_number(rate, config.rate);
    text_format(output, sizeof output, "file:%s", film->draft); // Never a flag or a protocol.
    const char *pixels =
        config.transparent ? format->transparent_pixel_format : format->pixel_format;
    // clang-format off
    const char *start[] = {
        "ffmpeg", "-loglevel", "error", "-y",
        "-f", "rawvideo", "-pix_fmt", "rgba", "-video_size", size, "-framerate", rate, "-i", "pipe:0",
        "-pix_fmt", pixels};
    // clang-format on
    const char **words = NULL;
    for (int i = 0; i < COUNT_OF(start); i++) arrput(words, start[i]);
    for (const char *const *flag = format->flags; *flag; flag++) arrput(words, *flag);
    arrput(words, output);
    arrput(words, NULL);
    Error reason;
    PipedProgram *ffmpeg = piped_start(words, &reason);
    arrfree(words);
    if (!ffmpeg) error_set(error, "%s\n" HOW_TO_GET_FFMPEG, reason.message);
    return ffmpeg;
}

Film *film_open(FilmConfig config, Error *error) {
    bool even = film_format_of(config.path)->even_sides;
    Film film = {.path = config.path,
                 .width = config.width + (even ? config.width % 2 : 0),
                 .height = config.height + (even ? config.height % 2 : 0)};
    if (!file_create_draft(film.draft, config.path, error)) return NULL;
    film.ffmpeg = start_ffmpeg(&film, config, error);
    if (!film.ffmpeg) {
        remove(film.draft);
        return NULL;
    }
    film.frame = memory_new((size_t)film.width * film.height, sizeof *film.frame);
    return memory_copy(&film, sizeof film);
}

static bool fail_to_encode(const Film *film, Error *error) {
    return error_at(error, film->path, 0, "not written: %s",
                    process_interrupted() ? "interrupted" : "ffmpeg failed");
}

bool film_add(Film *film, const Image *picture, Error *error) {
    size_t width = (size_t)picture->width, pixel = sizeof *film->frame;
    for (int y = 0; y < film->height; y++) {
        uint32_t *row = film->frame + (size_t)y * film->width;
        memcpy(row, picture->pixels + (y < picture->height ? y : y - 1) * width * pixel,
               width * pixel);
        row[film->width - 1] = row[width - 1];
    }
    return piped_write(film->ffmpeg, film->frame, pixel * film->width * film->height) ||
           fail_to_encode(film, error);
}

static void film_free(Film *film) {
    remove(film->draft);
    free(film->frame);
    free(film);
}

bool film_finish(Film *film, Error *error) {
    // ffmpeg can exit with status 0 after a signal, or with nothing written.
    bool encoded =
        piped_finish(film->ffmpeg) && !process_interrupted() && file_stamp(film->draft).size > 0;
    if (!encoded) fail_to_encode(film, error);
    size_t size;
    char *bytes = encoded ? file_read(film->draft, SIZE_MAX / 2, &size, error) : NULL;
    const char *path = film->path;
    film_free(film); // First, so that the disk needs room for only one copy.
    bool written = bytes && file_replace(path, bytes, size, error);
    free(bytes);
    return written;
}

void film_abandon(Film *film) {
    piped_kill(film->ffmpeg);
    film_free(film);
}

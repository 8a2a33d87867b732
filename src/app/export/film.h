// Encodes pictures as a film, by piping them to ffmpeg. The film's file is replaced only once the
// film is complete. A Film is owned until it is finished or abandoned. Rates are in frames a
// second.
#pragma once

#include "world/image.h"

typedef struct Film Film;

typedef struct FilmFormat {
    const char *extension;
    const char *const *flags; // For ffmpeg's output; ends with NULL.
    const char *pixel_format;
    const char *transparent_pixel_format; // NULL if it has no alpha.
    bool even_sides;                      // An odd side gets its last pixels repeated.
    double rate_limit;
} FilmFormat;

typedef struct FilmConfig {
    const char *path; // Borrowed. Its extension must have a FilmFormat.
    int width, height;
    double rate;
    bool transparent;
} FilmConfig;

// The format that a path's extension names, or NULL.
const FilmFormat *film_format_of(const char *path);

// The highest rate that the format can play, of `rate` divided by a whole number.
double film_playable_rate(const FilmFormat *format, double rate);

Film *film_open(FilmConfig config, Error *error);

// The picture must have the configured size. After a failure, abandon the film.
bool film_add(Film *film, const Image *picture, Error *error);

bool film_finish(Film *film, Error *error);
void film_abandon(Film *film);

#include "app/marking/figure.h"

#include "app/marking/markup.h"
#include "base/text.h"
#include "math/scalar.h"
#include "system/path.h"

// A chart's frame in its SVG's units, and the most points that a curve has.
enum {
    WIDTH = 240,
    HEIGHT = 160,
    LEFT = 44,
    TOP = 8,
    RIGHT = 230,
    BOTTOM = 136,
    MOST_POINTS = 400
};
enum { RUN_COUNT = 2, LONGEST_TAKE = 1 << 20 };

typedef enum Quantity {
    QUANTITY_TIME,
    QUANTITY_X,
    QUANTITY_Z,
    QUANTITY_TRAVEL,
    QUANTITY_SPEED,
    QUANTITY_HEIGHT,
    QUANTITY_YAW,
    QUANTITY_PITCH,
    QUANTITY_ROLL,
    QUANTITY_FOV,
    QUANTITY_COUNT
} Quantity;

typedef struct Reading {
    double of[QUANTITY_COUNT];
} Reading;

static const char *const titles[QUANTITY_COUNT] = {
    [QUANTITY_Z] = "From above: x across, z down (m)",
    [QUANTITY_TRAVEL] = "Distance travelled (m)",
    [QUANTITY_SPEED] = "Speed (m/s)",
    [QUANTITY_HEIGHT] = "y (m)",
    [QUANTITY_YAW] = "Yaw (degrees)",
    [QUANTITY_PITCH] = "Pitch (degrees)",
    [QUANTITY_ROLL] = "Roll (degrees)",
    [QUANTITY_FOV] = "Field of view (degrees)",
};

// An stb_ds array, which stops at the first pose that is not finite.
static Reading *readings_of(const ShownPose *path) {
    Reading *readings = NULL;
    double travel = 0, yaw = path ? path->angles.yaw : 0;
    for (ptrdiff_t i = 0, count = arrlen(path); i < count; i++) {
        const ShownPose *now = &path[i], *was = &path[i > 0 ? i - 1 : 0];
        Vec3 eye = now->view.eye;
        double stride = vec3_distance(eye, was->view.eye);
        double speed = now->time > was->time ? stride / (now->time - was->time) : 0;
        travel += stride;
        yaw += angle_wrap(now->angles.yaw - was->angles.yaw);
        if (!isfinite(travel + yaw + now->angles.pitch + now->angles.roll)) break;
        if (i % (count / MOST_POINTS + 1) == 0 || i == count - 1)
            arrput(readings,
                   ((Reading){{now->time - path->time, eye.x, eye.z, travel, speed, eye.y, yaw,
                               now->angles.pitch, now->angles.roll, now->view.lens.fov}}));
    }
    return readings;
}

static Range range_of(Reading *const runs[RUN_COUNT], Quantity quantity) {
    Range range = {INFINITY, -INFINITY};
    for (int run = 0; run < RUN_COUNT; run++)
        for (int i = 0; i < arrlen(runs[run]); i++)
            range = (Range){fmin(range.min, runs[run][i].of[quantity]),
                            fmax(range.max, runs[run][i].of[quantity])};
    return range;
}

static double span_of(Range range) {
    return range.max - range.min;
}

static Range widened(Range range, double span) {
    double margin = fmax(0, span - span_of(range)) / 2;
    return (Range){range.min - margin, range.max + margin};
}

static void add_label(char **html, int x, int y, const char *anchor, double value,
                      const char *unit) {
    text_push_format(html, "<text x=\"%d\" y=\"%d\" text-anchor=\"%s\">%.4g%s</text>", x, y, anchor,
                     round(100 * value) / 100 + 0.0, unit);
}

static void add_chart(char **html, Reading *const runs[RUN_COUNT], Quantity up) {
    Quantity across = up == QUANTITY_Z ? QUANTITY_X : QUANTITY_TIME;
    Range x = widened(range_of(runs, across), 0.01), y = widened(range_of(runs, up), 0.02);
    if (up == QUANTITY_TRAVEL) y = (Range){0, y.max > 0.01 ? y.max : 1};
    if (up == QUANTITY_Z) { // A map has one scale, and -z at its top.
        double scale = 1.2 * fmax(span_of(x) / (RIGHT - LEFT), span_of(y) / (BOTTOM - TOP));
        x = widened(x, scale * (RIGHT - LEFT));
        y = widened(y, scale * (BOTTOM - TOP));
        y = (Range){y.max, y.min};
    }
    text_push_format(html,
                     "<figure><figcaption>%s</figcaption><svg viewBox=\"0 0 %d %d\" role=\"img\">"
                     "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\"/>",
                     titles[up], WIDTH, HEIGHT, LEFT, TOP, RIGHT - LEFT, BOTTOM - TOP);
    add_label(html, LEFT - 5, TOP + 8, "end", y.max, "");
    add_label(html, LEFT - 5, BOTTOM, "end", y.min, "");
    add_label(html, LEFT, BOTTOM + 15, "start", x.min, "");
    add_label(html, RIGHT, BOTTOM + 15, "end", x.max, across == QUANTITY_TIME ? " s" : "");
    for (int run = 0; run < RUN_COUNT && runs[run]; run++) {
        double at_x = 0, at_y = 0;
        text_push_format(html, "<g class=\"run%d\"><polyline points=\"", run);
        for (int i = 0; i < arrlen(runs[run]); i++) {
            at_x = LEFT + (RIGHT - LEFT) * (runs[run][i].of[across] - x.min) / span_of(x);
            at_y = BOTTOM - (BOTTOM - TOP) * (runs[run][i].of[up] - y.min) / span_of(y);
            text_push_format(html, "%.1f,%.1f ", at_x, at_y);
        }
        text_push_format(html, "\"/><circle cx=\"%.1f\" cy=\"%.1f\" r=\"3\"/></g>", at_x, at_y);
    }
    text_push(html, "</svg></figure>\n");
}

// It charts what changes. If nothing does, the distance shows that the camera stands still.
static void add_charts(char **html, const Evidence *evidence) {
    Reading *runs[RUN_COUNT] = {readings_of(evidence->runs[0].path),
                                readings_of(evidence->runs[1].path)};
    if (runs[0] && runs[1])
        text_push_format(html,
                         "<p class=\"legend\"><span class=\"run0\">%g Hz</span>"
                         "<span class=\"run1\">%g Hz</span></p>",
                         evidence->runs[0].rate, evidence->runs[1].rate);
    text_push(html, "<div class=\"charts\">");
    bool charted = false, plays = arrlen(runs[0]) > 1;
    for (Quantity up = QUANTITY_Z; plays && up < QUANTITY_COUNT; up++) {
        double change = span_of(range_of(runs, up));
        if (up == QUANTITY_Z) change += span_of(range_of(runs, QUANTITY_X));
        if (change <= 0.01) continue;
        add_chart(html, runs, up);
        charted = true;
    }
    if (plays && !charted) add_chart(html, runs, QUANTITY_TRAVEL);
    text_push(html, "</div>");
    for (int run = 0; run < RUN_COUNT; run++) arrfree(runs[run]);
}

static void add_word(char **html, const char *before, const char *text) {
    char *word = text_shell_word(text);
    markup_text(html, before, word, "");
    free(word);
}

static void add_command(char **html, const Expectation *played, double rate, const char *path) {
    add_word(html, "vantage ", path_name(path));
    text_push(html, " --take failure.take");
    if (rate > 0) text_push_format(html, " --rate %g", rate);
    for (int i = 0; i < arrlen(played->settings); i++) {
        char setting[sizeof(Setting) + 1];
        text_format(setting, sizeof setting, "%s=%s", played->settings[i].name,
                    played->settings[i].value);
        add_word(html, " --set ", setting);
    }
    text_push(html, "\n");
}

static void add_take(char **html, const Evidence *evidence, const char *scene_path) {
    const Expectation *played = evidence->played;
    Take take = played->take;
    take.scene_state = NULL; // A submission starts from its own start.
    if (played->seconds >= take.duration) {
        take.duration = played->seconds;
        take.has_end = true;
    }
    size_t size;
    char *text = take_format(&take, &size);
    if (size <= LONGEST_TAKE) {
        char *encoded = text_base64(text, size);
        text_push_format(
            html,
            "<p>To watch it, <a download=\"failure.take\" "
            "href=\"data:application/octet-stream;base64,%s\">save the take</a> beside your "
            "file, and run:</p><pre>",
            encoded);
        for (int run = 0; run < RUN_COUNT && evidence->runs[run].path; run++)
            add_command(html, played, evidence->runs[run].rate, scene_path);
        markup_text(html, "</pre><details><summary>The take</summary><pre>", text,
                    "</pre></details>");
        free(encoded);
    }
    free(text);
}

char *figure_of(const Evidence *evidence, const char *scene_path) {
    const Expectation *played = evidence->played;
    if (!evidence->runs[0].path || (arrlen(evidence->runs[0].path) == 1 && !played->take.events))
        return NULL;
    char *html = NULL;
    add_charts(&html, evidence);
    add_take(&html, evidence, scene_path);
    return text_finish(&html);
}

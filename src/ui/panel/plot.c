#include "ui/panel/plot.h"

#include "base/slider_scale.h"
#include "base/text.h"
#include "math/scalar.h"
#include "ui/gui/theme.h"
#include "ui/gui/widgets.h"

_Static_assert(THEME_GHOST == GHOST_RGBA, "its curves have the colour of its pane and its path");

enum { STROKE_CAPACITY = 512, OCTAVES = 10, COUNTED_SAMPLES = 2000 };

#define SPIKE_SHARE 0.1 // Of the samples that are not about zero.

typedef struct PlotAxes {
    GuiBox box;
    Range times, values;
} PlotAxes;

// A line being drawn. Of the points in one column of pixels it keeps the highest and the lowest, so
// that a long take costs no more to draw than a short one and still shows every spike.
typedef struct Stroke {
    GuiColor color;
    float thickness;
    GuiPoint points[STROKE_CAPACITY];
    int count;
    GuiPoint top, bottom;
    bool in_column;
} Stroke;

static void widen(Range *range, Curve curve) {
    for (int i = 0; i < curve.count; i++) {
        double value = curve.values[i];
        if (!isfinite(value)) continue;
        if (value < range->min) range->min = value;
        if (value > range->max) range->max = value;
    }
}

// Counts the samples by how many octaves they lie below `peak`.
static int count_by_octave(int counts[OCTAVES], Curve curve, double peak) {
    int total = 0;
    for (int i = 0; i < curve.count; i += 1 + curve.count / COUNTED_SAMPLES) {
        double ratio = peak / fabsf(curve.values[i]);
        if (!(ratio >= 1 && ratio < 1 << OCTAVES)) continue;
        counts[ilogb(ratio)]++;
        total++;
    }
    return total;
}

// A magnitude that only spikes exceed; `peak` if there are none.
static double limit_below_spikes(const Series *series, double peak) {
    int counts[OCTAVES] = {0}, octave = 0;
    int total = count_by_octave(counts, series->current, peak) +
                count_by_octave(counts, series->ghost, peak);
    for (int above = counts[0]; above < SPIKE_SHARE * total;) above += counts[++octave];
    return octave < 3 ? peak : ldexp(peak, 1 - octave);
}

// The range holds zero and both curves, and ends on round numbers so that it seldom changes.
// `spike` is the farthest value beyond it, or 0.
static Range value_range(const Series *series, double *spike) {
    Range range = {0, 0};
    widen(&range, series->current);
    widen(&range, series->ghost);
    *spike = 0;
    // A camera's own series (those with a unit) hold only rounding noise while it is at rest.
    if (range.max - range.min < (series->unit[0] ? 0.1 : 1e-6)) return (Range){0, 1};
    double farthest = range.max > -range.min ? range.max : range.min;
    double reach = limit_below_spikes(series, fabs(farthest));
    if (reach < fabs(farthest)) *spike = farthest;
    range = (Range){fmax(range.min, -reach), fmin(range.max, reach)};
    double step = scale_round_step((range.max - range.min) / 6);
    return (Range){floor(range.min / step + 1e-3) * step, ceil(range.max / step - 1e-3) * step};
}

static GuiPoint place(const PlotAxes *axes, double time, double value) {
    double across = (time - axes->times.min) / (axes->times.max - axes->times.min);
    double down = (axes->values.max - value) / (axes->values.max - axes->values.min);
    return (GuiPoint){axes->box.x + axes->box.width * (float)clamp(across, 0, 1),
                      axes->box.y + axes->box.height * (float)clamp(down, -0.08, 1.08)};
}

static void draw_stroke(Stroke *stroke) {
    if (stroke->count > 1)
        gui_draw_lines(stroke->points, stroke->count, stroke->color, stroke->thickness);
    stroke->count = 0;
}

static void extend_stroke(Stroke *stroke, GuiPoint point) {
    if (stroke->count == STROKE_CAPACITY) {
        draw_stroke(stroke);
        stroke->points[stroke->count++] = stroke->points[STROKE_CAPACITY - 1];
    }
    stroke->points[stroke->count++] = point;
}

static void close_column(Stroke *stroke) {
    if (!stroke->in_column) return;
    bool falls = stroke->top.x < stroke->bottom.x;
    extend_stroke(stroke, falls ? stroke->top : stroke->bottom);
    if (stroke->bottom.y - stroke->top.y > 1)
        extend_stroke(stroke, falls ? stroke->bottom : stroke->top);
    stroke->in_column = false;
}

static void draw_curve(const PlotAxes *axes, Curve curve, GuiColor color, float thickness) {
    Stroke stroke = {.color = color, .thickness = thickness};
    for (int i = 0; i < curve.count; i++) {
        if (curve.times[i] < axes->times.min) continue;
        if (!isfinite(curve.values[i])) {
            close_column(&stroke);
            draw_stroke(&stroke);
            continue;
        }
        GuiPoint point = place(axes, curve.times[i], curve.values[i]);
        if ((int)point.x != (int)stroke.top.x) close_column(&stroke);
        if (!stroke.in_column || point.y < stroke.top.y) stroke.top = point;
        if (!stroke.in_column || point.y > stroke.bottom.y) stroke.bottom = point;
        stroke.in_column = true;
    }
    close_column(&stroke);
    draw_stroke(&stroke);
}

// The last value at or before a time; NaN if the curve has none.
static double value_at(Curve curve, double time) {
    int i = curve.count - 1;
    while (i > 0 && curve.times[i] > time + 1e-4) i--;
    return i >= 0 ? curve.values[i] : NAN;
}

// Prints at the right end of `line`, and shortens that by what it took.
static void print_value(GuiBox *line, double value, GuiColor color) {
    if (!isfinite(value)) return;
    char text[32];
    double size = fabs(value);
    text_format(text, sizeof text,
                size < 10    ? "%.2f"
                : size < 100 ? "%.1f"
                : size < 1e6 ? "%.0f"
                             : "%.1e",
                value);
    line->width -= widget_draw_label(*line, GUI_SMALL, color, 1, text) + gui_em() / 2;
}

static void draw_caption(const Plot *plot, GuiBox line) {
    const Series *series = plot->series;
    print_value(&line, value_at(series->ghost, plot->now), THEME_GHOST);
    print_value(&line, value_at(series->current, plot->now), THEME_CURRENT);
    char title[SERIES_NAME_CAPACITY + 32];
    text_format(title, sizeof title, "%s, %s", series->name, series->unit);
    bool with_unit = series->unit[0] && gui_measure(GUI_SMALL, 0, title).x <= line.width;
    widget_draw_label(line, GUI_SMALL, THEME_TEXT, 0, with_unit ? title : series->name);
}

// Prints the axis limits in a gutter at the left, and returns the gutter's width.
static float draw_limits(Range values, GuiBox frame) {
    char high[SCALE_TEXT_CAPACITY], low[SCALE_TEXT_CAPACITY];
    float width = fmaxf(gui_measure(GUI_SMALL, 0, scale_format(high, values.max)).x,
                        gui_measure(GUI_SMALL, 0, scale_format(low, values.min)).x);
    float margin = roundf(gui_em() / 4);
    GuiBox line = {frame.x + margin, frame.y, width, gui_em()};
    widget_draw_label(line, GUI_SMALL, THEME_TEXT_DIM, 1, high);
    line.y += frame.height - line.height;
    widget_draw_label(line, GUI_SMALL, THEME_TEXT_DIM, 1, low);
    return width + 2 * margin;
}

static PlotAxes draw_axes(const Plot *plot, Range values, GuiBox frame) {
    gui_draw_box(frame, THEME_WELL, widget_rounding());
    PlotAxes axes = {.times = {plot->start, fmax(plot->end, plot->start + 1e-3)}, .values = values};
    float gutter = draw_limits(axes.values, frame), margin = roundf(gui_em() / 2);
    axes.box = (GuiBox){frame.x + gutter, frame.y + margin, frame.width - gutter - margin / 2,
                        frame.height - 2 * margin};
    gui_draw_box((GuiBox){axes.box.x, place(&axes, 0, 0).y, axes.box.width, 1}, THEME_RULE, 0);
    return axes;
}

PlotDrawn plot_draw(const Plot *plot, GuiBox box) {
    float caption = roundf(1.15f * gui_em());
    draw_caption(plot, (GuiBox){box.x, box.y, box.width, gui_em()});
    GuiBox frame = {box.x, box.y + caption, box.width, box.height - caption};
    double spike;
    PlotAxes axes = draw_axes(plot, value_range(plot->series, &spike), frame);
    // The ghost's curve is wider, so that it still shows where the two agree.
    draw_curve(&axes, plot->series->ghost, THEME_GHOST, gui_em() / 6);
    draw_curve(&axes, plot->series->current, THEME_CURRENT, gui_em() / 11);
    if (plot->playhead)
        gui_draw_box((GuiBox){place(&axes, plot->now, 0).x, frame.y, 1, frame.height}, THEME_TEXT,
                     0);
    return (PlotDrawn){axes.box, spike};
}

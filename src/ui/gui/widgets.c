#include "ui/gui/widgets.h"

#include "base/text.h"
#include "math/scalar.h"
#include "ui/gui/theme.h"

#include <string.h>

float widget_height(void) {
    return gui_measure(GUI_MONO, 0, "").y + 2 * gui_gap();
}

float widget_rounding(void) {
    return gui_em() / 4;
}

static float padding(void) {
    return roundf(gui_em() / 2);
}

float widget_column_width(float room, int count) {
    return floorf((room - gui_gap() * (float)(count - 1)) / (float)count);
}

GuiBox widget_inset(GuiBox box, float margin) {
    return (GuiBox){box.x + margin, box.y, fmaxf(box.width - 2 * margin, 0), box.height};
}

// The longest start of `text` that fits with an ellipsis after it.
static void shorten(char *buffer, size_t capacity, GuiFont font, float width, const char *text) {
    width -= gui_measure(font, 0, "…").x;
    size_t fits = 1, too_long = capacity - sizeof "…";
    while (too_long - fits > 1) {
        size_t middle = (fits + too_long) / 2;
        text_copy(buffer, middle, text);
        if (gui_measure(font, 0, buffer).x <= width)
            fits = middle;
        else
            too_long = middle;
    }
    text_copy(buffer, fits, text);
    text_append(buffer, capacity, "…");
}

float widget_draw_label(GuiBox box, GuiFont font, GuiColor color, float align, const char *text) {
    char shortened[512];
    GuiPoint size = gui_measure(font, 0, text);
    if (size.x > box.width + 0.5f) {
        shorten(shortened, sizeof shortened, font, box.width, text);
        text = shortened;
        size = gui_measure(font, 0, text);
    }
    GuiPoint at = {box.x + (box.width - size.x) * align, box.y + floorf((box.height - size.y) / 2)};
    gui_draw_text(font, color, at, 0, text);
    return size.x;
}

void widget_text(GuiFont font, GuiColor color, float width, const char *text) {
    GuiBox box = gui_reserve(gui_measure(font, width, text));
    gui_draw_text(font, color, (GuiPoint){box.x, box.y}, width, text);
}

void widget_break_lines(char *text, GuiFont font, float width) {
    char *line = text, *last_space = NULL;
    for (char *end = text; *end;) {
        end += 1 + strcspn(end + 1, " ");
        char kept = *end;
        *end = '\0';
        bool fits = gui_measure(font, 0, line).x <= width;
        *end = kept;
        if (!fits && last_space) {
            *last_space = '\n';
            line = last_space + 1;
        }
        last_space = end;
    }
}

void widget_tip(GuiArea area, const char *title, const char *text) {
    // After a click the tooltip hides, so that it does not cover the control's effect.
    if (!area.hovered || area.just_clicked || !text) return;
    // It goes beside the panel and above the timeline, so that it hides no control. A pivot in
    // proportion to the position keeps it on the screen.
    GuiBox window = gui_window_box();
    GuiPoint screen = gui_screen_size();
    GuiPoint centre = {area.box.x + area.box.width / 2, area.box.y + area.box.height / 2};
    float width = 19 * gui_em();
    if (window.y == 0) {
        gui_begin_tooltip((GuiPoint){window.x - gui_gap(), centre.y},
                          (GuiPoint){1, centre.y / screen.y});
        width = (float)clamp(window.x - 2 * gui_em(), 6 * gui_em(), width);
    } else {
        gui_begin_tooltip((GuiPoint){centre.x, window.y - gui_gap()},
                          (GuiPoint){centre.x / screen.x, 1});
    }
    if (title) widget_text(GUI_MONO, THEME_ACCENT, width, title);
    if (text[0]) widget_text(GUI_BODY, THEME_TEXT, width, text);
    gui_end_tooltip();
}

float widget_button_width(const Button *button) {
    float width = gui_measure(GUI_BODY, 0, button->label).x + 2 * padding();
    if (button->keys) width += gui_measure(GUI_SMALL, 0, button->keys).x + padding();
    return fmaxf(width, widget_height());
}

static GuiColor background_color(const Button *button, GuiArea area) {
    if (button->disabled) return button->flat ? 0 : THEME_CONTROL_OFF;
    if (button->highlighted) return area.hovered ? THEME_ACCENT_FILL_HOVERED : THEME_ACCENT_FILL;
    if (area.hovered) return THEME_CONTROL_HOVERED;
    return button->flat ? 0 : THEME_CONTROL;
}

static bool confirm(const Button *button, bool clicked) {
    if (!gui_begin_popup(button->confirm_label, clicked, 0)) return false;
    widget_text(GUI_BODY, THEME_TEXT, 0, button->warning);
    bool agreed = widget_button(&(Button){.label = button->confirm_label, .color = THEME_ERROR});
    gui_same_line();
    if (widget_button(&(Button){.label = "Cancel"}) || agreed) gui_close_popup();
    gui_end_popup();
    return agreed;
}

bool widget_button(const Button *button) {
    float wanted = widget_button_width(button);
    GuiArea area =
        gui_area(button->id ? button->id : button->label,
                 (GuiPoint){button->width > 0 ? button->width : wanted, widget_height()});
    gui_draw_box(area.box, background_color(button, area), widget_rounding());
    GuiColor color = button->disabled ? THEME_TEXT_OFF : button->color ? button->color : THEME_TEXT;
    if (button->keys && wanted <= area.box.width) {
        GuiBox inside = widget_inset(area.box, padding());
        GuiColor keys_color = button->disabled || button->highlighted ? color : THEME_TEXT_DIM;
        widget_draw_label(inside, GUI_BODY, color, 0, button->label);
        widget_draw_label(inside, GUI_SMALL, keys_color, 1, button->keys);
    } else {
        widget_draw_label(area.box, GUI_BODY, color, 0.5f, button->label);
    }
    widget_tip(area, NULL, button->tip);
    bool clicked = area.clicked && !button->disabled;
    return button->warning ? confirm(button, clicked) : clicked;
}

GuiArea widget_checkbox(const char *label, GuiColor color, bool checked, float width) {
    GuiArea area = gui_area(label, (GuiPoint){width, widget_height()});
    float em = gui_em();
    GuiBox box = area.box, text = widget_inset(box, padding());
    GuiBox track = {box.x + box.width - 2.3f * em, box.y + (box.height - 1.1f * em) / 2, 2 * em,
                    1.1f * em};
    text.width -= track.width;
    if (area.hovered) gui_draw_box(box, THEME_CONTROL_OFF, widget_rounding());
    widget_draw_label(text, GUI_BODY, color, 0, label);
    gui_draw_box(track, checked ? THEME_ACCENT_FILL_HOVERED : THEME_CONTROL_HOVERED, em);
    GuiPoint knob = {track.x + (checked ? 1.45f : 0.55f) * em, track.y + track.height / 2};
    gui_draw_disc(knob, 0.4f * em, checked ? THEME_TEXT : THEME_TEXT_DIM);
    return area;
}

GuiArea widget_slider(const Slider *slider) {
    GuiArea area = gui_area("slider", (GuiPoint){slider->width, widget_height()});
    bool hot = area.hovered || area.held;
    GuiBox box = area.box;
    float value = box.width * (float)clamp(slider->fraction, 0, 1);
    float origin = box.width * (float)slider->origin;
    float line = roundf(gui_em() / 8);
    gui_draw_box(box, hot ? THEME_CONTROL : THEME_CONTROL_OFF, widget_rounding());
    gui_push_clip((GuiBox){box.x + fminf(origin, value), box.y, fabsf(value - origin), box.height});
    gui_draw_box(box, hot ? THEME_ACCENT_FILL : THEME_SLIDER_FILL, widget_rounding());
    gui_pop_clip();
    // The tick and the value line stay at the lower edge, clear of the label.
    float travel = box.width - 2 * line, bottom = box.y + box.height;
    if (slider->declared >= 0) {
        float x = box.x + travel * (float)clamp(slider->declared, 0, 1);
        gui_draw_box((GuiBox){x + line / 2, bottom - 2 * line, line, 2 * line}, THEME_UNSAVED, 0);
    }
    float from = (float)clamp(fminf(origin, value) - line, line, box.width - 3 * line);
    float to = (float)clamp(fmaxf(origin, value), from + 2 * line, box.width - line);
    gui_draw_box((GuiBox){box.x + from, bottom - line, to - from, line}, THEME_ACCENT, 0);

    GuiBox text = widget_inset(box, padding());
    float taken = widget_draw_label(text, GUI_BODY, slider->color, 0, slider->label);
    if (slider->unit && taken + padding() + gui_measure(GUI_SMALL, 0, slider->unit).x <= text.width)
        widget_draw_label(text, GUI_SMALL, THEME_TEXT_SOFT, 1, slider->unit);
    return area;
}

double widget_fraction(GuiArea area) {
    return clamp((area.mouse.x - area.box.x) / area.box.width, 0, 1);
}

static bool choice_item(const char *id, const char *text, const char *mark, GuiColor background,
                        float width) {
    GuiArea area = gui_area(id, (GuiPoint){width, widget_height()});
    gui_draw_box(area.box, area.hovered ? THEME_CONTROL_HOVERED : background, widget_rounding());
    GuiBox inside = widget_inset(area.box, padding());
    inside.width -= widget_draw_label(inside, GUI_BODY, THEME_TEXT_DIM, 1, mark);
    widget_draw_label(inside, GUI_BODY, THEME_TEXT, 0, text);
    return area.clicked;
}

int widget_choice(const char *id, const char *shown, const char *const *choices, float width) {
    if (!gui_begin_popup(id, choice_item(id, shown, "▾", THEME_CONTROL, width), width)) return -1;
    int picked = -1;
    for (int i = 0; choices[i]; i++)
        width = fmaxf(width, gui_measure(GUI_BODY, 0, choices[i]).x + 2 * padding() + gui_em());
    for (int i = 0; choices[i]; i++) {
        const char *mark = text_equal(choices[i], shown) ? "✓" : "";
        if (choice_item(choices[i], choices[i], mark, 0, width)) picked = i;
    }
    if (picked >= 0) gui_close_popup();
    gui_end_popup();
    return picked;
}

void widget_heading(const char *title, const char *remark, bool *open) {
    GuiArea area = gui_area(title, (GuiPoint){gui_room(), widget_height()});
    GuiBox box = area.box;
    if (open) {
        if (area.clicked) *open = !*open;
        widget_draw_label(widget_inset(box, padding() / 2), GUI_BODY,
                          area.hovered ? THEME_TEXT : THEME_TEXT_DIM, 1, *open ? "▾" : "▸");
        box.width -= 1.5f * gui_em();
    }
    float taken = widget_draw_label(box, GUI_BOLD, THEME_TEXT, 0, title) + padding();
    if (remark) {
        GuiBox rest = {box.x + taken, box.y, box.width - taken, box.height};
        taken += widget_draw_label(rest, GUI_SMALL, THEME_UNSAVED, 0, remark) + padding();
    }
    if (taken < box.width)
        gui_draw_box((GuiBox){box.x + taken, box.y + box.height / 2, box.width - taken, 1},
                     THEME_RULE, 0);
}

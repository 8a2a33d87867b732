// Vantage's own controls, drawn in its theme. Each takes the place of one item of gui.h's layout.
// A width of 0 fits the label. A `tip`, if not NULL, shows beside the window while the mouse rests
// on the control.
#pragma once

#include "ui/gui/gui.h"

typedef struct Button {
    const char *label; // Also its identifier, unless it has an `id`.
    const char *id;    // For a button whose label changes.
    const char *keys;  // Its shortcut, shown if there is room, or NULL.
    const char *tip;
    float width;
    GuiColor color;   // Of the label; 0 for the usual.
    bool highlighted; // For the selected option, or the suggested next action.
    bool flat;        // Has no background until it is hovered.
    bool disabled;
    const char *warning;       // What a click would lose, or NULL. It then takes a second click.
    const char *confirm_label; // Of the button for that second click.
} Button;

float widget_height(void);
float widget_rounding(void);

// The width of each of `count` items that share `room`.
float widget_column_width(float room, int count);

// One line at the middle height of a box, cut short if it does not fit. `align` runs from 0, at the
// left, to 1. Returns the width that it took.
float widget_draw_label(GuiBox box, GuiFont font, GuiColor color, float align, const char *text);

// A paragraph that wraps at `width`, or never if that is 0.
void widget_text(GuiFont font, GuiColor color, float width, const char *text);

// Turns spaces into line ends so that the text fits. Dear ImGui's own wrapping would also break a
// number at its decimal point.
void widget_break_lines(char *text, GuiFont font, float width);

// A box with `margin` taken off its left and right.
GuiBox widget_inset(GuiBox box, float margin);

void widget_tip(GuiArea area, const char *title, const char *text);

float widget_button_width(const Button *button);

// True when it is clicked.
bool widget_button(const Button *button);

// The caller flips the value when the area is clicked.
GuiArea widget_checkbox(const char *label, GuiColor color, bool checked, float width);

// A bar filled to `fraction`, under a label and a unit. While it is held, widget_fraction says
// where. The fill starts at `origin`. A tick marks `declared`, unless that is negative.
typedef struct Slider {
    const char *label, *unit;
    GuiColor color; // Of the label.
    double fraction, origin, declared;
    float width;
} Slider;

GuiArea widget_slider(const Slider *slider);
double widget_fraction(GuiArea area);

// A button that drops a list, which ends with NULL. Returns the index that was picked, or -1.
int widget_choice(const char *id, const char *shown, const char *const *choices, float width);

// A heading across the window. A click on it flips `open`, unless that is NULL.
void widget_heading(const char *title, const char *remark, bool *open);

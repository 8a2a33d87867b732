// One pass over the interface: what each of its parts reads, and where they leave their requests.
#pragma once

#include "ui/gui/widgets.h"
#include "ui/ui.h"

// What the user has chosen about the interface itself.
typedef struct Preferences {
    enum { PLOTS_WHEN_USEFUL, PLOTS_SHOWN, PLOTS_HIDDEN } plots;
    int text_size; // An index into layout_text_sizes.
} Preferences;

typedef struct Pass {
    const UiFrame *frame;
    const Status *status;
    Preferences *preferences;
    GuiBox picture;    // What the panel and the timeline leave free.
    bool captured;     // The cursor is, so the mouse cannot reach the interface.
    bool has_gamepad;  // One has been touched.
    bool ignored;      // The user has just tried to move while a take is driving.
    Request *requests; // An array.
    double redraw_at;  // When the picture would go stale by itself, on the frame's clock.
} Pass;

// `text` may be NULL.
void pass_ask(Pass *pass, RequestKind kind, const char *text, OptionValue value);

// A button that makes a request, and shows its shortcut if it has one.
void pass_button(Pass *pass, RequestKind kind, Button button);

void pass_redraw_in(Pass *pass, double seconds);

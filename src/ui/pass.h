// One layout pass over the interface: what its parts read, and where they leave their requests. A
// frame has a pass for each queued input; see input_queue.h.
#pragma once

#include "ui/gui/widgets.h"
#include "ui/ui.h"

// What the user has chosen about the interface itself.
typedef struct UiPreferences {
    enum { PLOTS_WHEN_USEFUL, PLOTS_SHOWN, PLOTS_HIDDEN } plots;
    int text_size; // An index into layout_text_sizes.
    bool hides_verdict;
} UiPreferences;

typedef struct UiPass {
    const UiFrame *frame;
    const Status *status;
    UiPreferences *preferences;
    GuiBox picture;         // What the panel and the timeline leave free.
    float floor;            // Of the picture's free part. What is put there stacks up from it.
    GuiBox verdict_box;     // As in UiLayout.
    bool captured;          // The cursor is captured, so it cannot reach the interface.
    bool has_gamepad;       // A gamepad has been used.
    bool input_ignored;     // The user has just tried to move during a replay.
    bool is_in_use;         // The mouse is at the interface, or a field is being typed in.
    const Knob *tuned_knob; // Whose slider the cursor is on, or NULL.
    Request *requests;      // An array.
    double redraw_at;       // When the next frame is needed even with no input, as in UiFrame.now.
} UiPass;

// Adds a request for the viewer, and returns it. `text` may be NULL.
Request *pass_request(UiPass *pass, RequestKind kind, const char *text, OptionValue value);

// A button that makes a request, and shows its shortcut if it has one.
void pass_button(UiPass *pass, RequestKind kind, Button button);

void pass_redraw_in(UiPass *pass, double seconds);

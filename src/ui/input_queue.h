// Decides whether each event goes to the scene or the interface, and queues the latter. ImGui sees
// only the state at the start of a pass, so each press, release or character is a pass of its own:
// a click or a word that arrives within one slow frame loses nothing, and keeps its order.
#pragma once

#include "input/input.h"
#include "session/request.h"
#include "ui/gui/gui.h"

typedef struct QueuedInput {
    GuiInput input; // With no size, scale, dt or text.
    char typed[8];
    RequestKind shortcut; // To be asked for after the pass, or REQUEST_NONE.
    bool is_movement;
} QueuedInput;

typedef struct InputQueue {
    const Gui *gui; // NULL while nothing is shown.
    bool captured;
    bool typing;
    bool blurred; // The window lost the focus, and nothing has happened since.

    Pixels cursor;
    double pixel_ratio;               // As in InputState.
    KeySet ui_buttons, scene_buttons; // Held mouse buttons, by where their presses landed.
    int edit_keys[KEY_COUNT];         // For each held key, one more than its GuiKey; or 0.
    GuiInput state;                   // After the last event.
    QueuedInput *pending;             // An array, oldest first.
} InputQueue;

// As ui_filter_event and ui_type.
bool input_queue_filter(InputQueue *queue, Event *event, char letter, bool captured);
void input_queue_type(InputQueue *queue, const char *text);

// Takes the oldest queued input; if there is none, gives the current state.
QueuedInput input_queue_next(InputQueue *queue);

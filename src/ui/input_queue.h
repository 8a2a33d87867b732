// Decides whose each event is, and queues the interface's. ImGui sees only the state at the start
// of a pass, so each press, release or character is a pass of its own: a click or a word that
// arrives within one slow frame loses nothing, and keeps its order.
#pragma once

#include "input/input.h"
#include "session/request.h"
#include "ui/gui/gui.h"

typedef struct Delivery {
    GuiInput input; // With no size, scale, dt or text.
    char typed[8];
    RequestKind shortcut; // To be asked for after the pass, or REQUEST_NONE.
    bool is_movement;
} Delivery;

typedef struct InputQueue {
    const Gui *gui; // NULL while nothing is shown.
    bool captured;
    bool typing;
    bool away; // The window lost the focus, and nothing has happened since.

    Pixels cursor;
    double pixel_ratio;                // As in InputState.
    KeySet own_buttons, scene_buttons; // Held mouse buttons, by where their presses landed.
    int edit_keys[KEY_COUNT];          // For each held key, one more than its GuiKey; or 0.
    GuiInput state;                    // After the last event.
    Delivery *deliveries;              // An array, oldest first.
} InputQueue;

// As ui_filter_event and ui_type.
bool input_queue_filter(InputQueue *input_queue, Event *event, char letter, bool captured);
void input_queue_type(InputQueue *input_queue, const char *text);

// Takes the oldest delivery, or else gives the present state.
Delivery input_queue_next(InputQueue *input_queue);

// The viewer's keyboard shortcuts. One table drives both their handling and the F1 help.
#pragma once

#include "input/key.h"
#include "session/request.h"

// A browser keeps F5, F12 and Ctrl+Q for itself. It lends Tab only while the picture has the focus.
#ifdef __EMSCRIPTEN__
#define RESTART_KEYS "Ctrl+E"
#else
#define RESTART_KEYS "F5"
#endif

typedef struct Shortcut {
    RequestKind request;
    Key key;          // Only one of these two is set.
    char ctrl_letter; // Pressed with Ctrl, wherever the user's layout has it.
    const char *keys; // As help shows them.
    const char *help;
} Shortcut;

// In the order that help lists them; NULL past the last.
const Shortcut *shortcut_at(int index);

// What a key that went down asks for, or REQUEST_NONE. `letter` is from a to z, or 0.
RequestKind shortcut_request(Key key, char letter, bool ctrl);

// The same, with the keys that are the scene's outside edit mode.
RequestKind shortcut_request_while_editing(Key key, char letter, bool ctrl);

// The keys that make a request, such as "Ctrl+S"; NULL if none do.
const char *shortcut_keys(RequestKind request);

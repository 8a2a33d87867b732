#include "ui/shortcuts.h"

static const Shortcut shortcuts[] = {
    {REQUEST_TOGGLE_HELP, KEY_F1, 0, "F1", "This help"},
    {REQUEST_TOGGLE_PANEL, KEY_TAB, 0, "Tab", "Tuning panel"},
    {REQUEST_TOGGLE_OUTSIDE_VIEW, KEY_F2, 0, "F2", "Outside view"},
    {REQUEST_TOGGLE_WIREFRAME, KEY_F3, 0, "F3", "Wireframe"},
    {REQUEST_TOGGLE_DEPTH_VIEW, KEY_F4, 0, "F4", "Depth, then raw depth"},
#ifndef __EMSCRIPTEN__
    {REQUEST_RESTART, KEY_F5, 0, RESTART_KEYS, "Restart the scene"},
#endif
    {REQUEST_TOGGLE_PAUSE, KEY_F6, 0, "F6", "Pause"},
    {REQUEST_STEP, KEY_F7, 0, "F7", "Step one frame"},
    {REQUEST_TOGGLE_RECORDING, KEY_F8, 0, "F8", "Record a take, or stop"},
    {REQUEST_PIN_GHOST, KEY_F9, 0, "F9", "Pin a ghost"},
#ifndef __EMSCRIPTEN__
    {REQUEST_TOGGLE_ARTICLE, KEY_F11, 0, "F11", "The lesson's article"},
    {REQUEST_SCREENSHOT, KEY_F12, 0, "F12", "Save a screenshot"},
#endif
    {REQUEST_OPEN_NEXT, KEY_PAGE_DOWN, 0, "Page Down", "Next scene or lesson"},
    {REQUEST_OPEN_PREVIOUS, KEY_PAGE_UP, 0, "Page Up", "Previous one"},
    {REQUEST_SAVE, KEY_NONE, 's', "Ctrl+S", "Save tuned values"},
#ifdef __EMSCRIPTEN__
    {REQUEST_RESTART, KEY_NONE, 'e', RESTART_KEYS, "Restart the scene"},
    {REQUEST_SCREENSHOT, KEY_NONE, 'p', "Ctrl+P", "Save a screenshot"},
    {REQUEST_TOGGLE_PANEL, KEY_NONE, 'b', "Ctrl+B", "Tuning panel, as Tab"},
#else
    {REQUEST_QUIT, KEY_NONE, 'q', "Ctrl+Q", "Quit"},
#endif
};

const Shortcut *shortcut_at(int index) {
    return index < COUNT_OF(shortcuts) ? &shortcuts[index] : NULL;
}

RequestKind shortcut_request(Key key, char letter, bool ctrl) {
    for (int i = 0; i < COUNT_OF(shortcuts); i++) {
        const Shortcut *shortcut = &shortcuts[i];
        if (shortcut->ctrl_letter ? ctrl && letter == shortcut->ctrl_letter : key == shortcut->key)
            return shortcut->request;
    }
    return REQUEST_NONE;
}

const char *shortcut_keys(RequestKind request) {
    for (int i = 0; i < COUNT_OF(shortcuts); i++)
        if (shortcuts[i].request == request) return shortcuts[i].keys;
    return NULL;
}

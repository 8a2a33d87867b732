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
    {REQUEST_TOGGLE_EDITING, KEY_F10, 0, "F10", "Edit mode"},
#ifndef __EMSCRIPTEN__
    {REQUEST_TOGGLE_ARTICLE, KEY_F11, 0, "F11", "The lesson's article"},
    {REQUEST_SCREENSHOT, KEY_F12, 0, "F12", "Save a screenshot"},
#endif
    {REQUEST_OPEN_NEXT, KEY_PAGE_DOWN, 0, "Page Down", "Next scene or lesson"},
    {REQUEST_OPEN_PREVIOUS, KEY_PAGE_UP, 0, "Page Up", "Previous one"},
    {REQUEST_SAVE, KEY_NONE, 's', "Ctrl+S", "Save values and edits"},
    {REQUEST_UNDO, KEY_NONE, 'z', "Ctrl+Z", "Undo"},
    {REQUEST_REDO, KEY_NONE, 'y', "Ctrl+Y", "Redo"},
#ifdef __EMSCRIPTEN__
    {REQUEST_RESTART, KEY_NONE, 'e', RESTART_KEYS, "Restart the scene"},
    {REQUEST_SCREENSHOT, KEY_NONE, 'p', "Ctrl+P", "Save a screenshot"},
    {REQUEST_TOGGLE_PANEL, KEY_NONE, 'b', "Ctrl+B", "Tuning panel, as Tab"},
#else
    {REQUEST_QUIT, KEY_NONE, 'q', "Ctrl+Q", "Quit"},
#endif
    {REQUEST_TOOL_MOVE, KEY_1, 0, "1", "Handles that move"},
    {REQUEST_TOOL_TURN, KEY_2, 0, "2", "Handles that turn"},
    {REQUEST_TOOL_SIZE, KEY_3, 0, "3", "Handles that size"},
    {REQUEST_COPY, KEY_NONE, 'd', "Ctrl+D", "Copy the selection"},
    {REQUEST_DELETE, KEY_DELETE, 0, "Delete", "Delete the selection"},
    {REQUEST_ADD_POINT, KEY_ENTER, 0, "Enter", "Add a path point here"},
    {REQUEST_TOGGLE_SCENE_CAMERA, KEY_0, 0, "0", "The scene's own camera"},
};

const Shortcut *shortcut_at(int index) {
    return index < COUNT_OF(shortcuts) ? &shortcuts[index] : NULL;
}

RequestKind shortcut_request_while_editing(Key key, char letter, bool ctrl) {
    for (int i = 0; i < COUNT_OF(shortcuts); i++) {
        const Shortcut *shortcut = &shortcuts[i];
        if (shortcut->ctrl_letter ? ctrl && letter == shortcut->ctrl_letter : key == shortcut->key)
            return shortcut->request;
    }
    return REQUEST_NONE;
}

RequestKind shortcut_request(Key key, char letter, bool ctrl) {
    RequestKind kind = shortcut_request_while_editing(key, letter, ctrl);
    return request_needs_edit_mode(kind) ? REQUEST_NONE : kind;
}

const char *shortcut_keys(RequestKind request) {
    for (int i = 0; i < COUNT_OF(shortcuts); i++)
        if (shortcuts[i].request == request) return shortcuts[i].keys;
    return NULL;
}

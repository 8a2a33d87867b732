#include "ui/input_queue.h"

#include "base/text.h"
#include "ui/shortcuts.h"

static bool any(KeySet keys) {
    return keys_overlap(keys, keys);
}

static GuiPoint pointer(const InputQueue *queue) {
    return (GuiPoint){(float)queue->cursor.x, (float)queue->cursor.y};
}

static GuiHit hit(const InputQueue *queue) {
    if (!queue->gui || queue->captured || any(queue->scene_buttons)) return GUI_HIT_NOTHING;
    return gui_hit(queue->gui, pointer(queue));
}

static bool has_mouse(const InputQueue *queue) {
    return any(queue->ui_buttons) || hit(queue) != GUI_HIT_NOTHING;
}

static QueuedInput *enqueue(InputQueue *queue) {
    queue->state.mouse = pointer(queue);
    queue->state.has_mouse = has_mouse(queue) && !queue->blurred;
    arrput(queue->pending, (QueuedInput){.input = queue->state});
    return &arrlast(queue->pending);
}

static void tap(InputQueue *queue, GuiKey key) {
    enqueue(queue)->input.keys[key] = true;
    enqueue(queue);
}

// Leaves the field, keeping or dropping what was typed.
static void stop_typing(InputQueue *queue, GuiKey key) {
    if (queue->typing) tap(queue, key);
    queue->typing = false;
}

static void move(InputQueue *queue, Event *event) {
    if (event->kind == EVENT_CURSOR) {
        queue->cursor = event->pixels;
    } else if (!queue->captured) {
        queue->cursor.x += event->pixels.x * queue->pixel_ratio;
        queue->cursor.y += event->pixels.y * queue->pixel_ratio;
    }
    bool for_ui = has_mouse(queue);
    if (for_ui) *event = (Event){.kind = EVENT_CURSOR, .pixels = queue->cursor};
    if (!for_ui && !queue->state.has_mouse) return;
    if (arrlen(queue->pending) && arrlast(queue->pending).is_movement)
        arrsetlen(queue->pending, arrlenu(queue->pending) - 1);
    enqueue(queue)->is_movement = true;
}

static bool press_button(InputQueue *queue, Key key) {
    bool for_ui = has_mouse(queue), on_field = hit(queue) == GUI_HIT_FIELD;
    keys_put(for_ui ? &queue->ui_buttons : &queue->scene_buttons, key, true);
    if (!for_ui) stop_typing(queue, GUI_KEY_ENTER);
    if (for_ui && key == KEY_MOUSE_LEFT) {
        queue->state.button = true;
        queue->typing = on_field;
        enqueue(queue);
    }
    return !for_ui;
}

static void release_button(InputQueue *queue, Key key) {
    if (key == KEY_MOUSE_LEFT && queue->state.button) {
        queue->state.button = false;
        enqueue(queue);
    }
    keys_put(&queue->ui_buttons, key, false);
    keys_put(&queue->scene_buttons, key, false);
}

static GuiKey edit_key(Key key, char letter) {
    switch (letter) {
    case 'a': return GUI_KEY_A;
    case 'c': return GUI_KEY_C;
    case 'v': return GUI_KEY_V;
    case 'x': return GUI_KEY_X;
    case 'z': return GUI_KEY_Z;
    default: break;
    }
    switch (key) {
    case KEY_LEFT: return GUI_KEY_LEFT;
    case KEY_RIGHT: return GUI_KEY_RIGHT;
    case KEY_HOME: return GUI_KEY_HOME;
    case KEY_END: return GUI_KEY_END;
    case KEY_DELETE: return GUI_KEY_DELETE;
    case KEY_BACKSPACE: return GUI_KEY_BACKSPACE;
    default: return GUI_KEYS;
    }
}

static void type_key(InputQueue *queue, Key key, char letter) {
    if (key == KEY_ESCAPE) stop_typing(queue, GUI_KEY_ESCAPE);
    if (key == KEY_ENTER || key == KEY_KP_ENTER || key == KEY_TAB)
        stop_typing(queue, GUI_KEY_ENTER);
    GuiKey edit = edit_key(key, letter);
    if (edit == GUI_KEYS) return;
    queue->edit_keys[key] = edit + 1;
    queue->state.keys[edit] = true;
    enqueue(queue);
}

static bool press_key(InputQueue *queue, Key key, char letter) {
    RequestKind shortcut = shortcut_request(key, letter, queue->state.ctrl);
    if (queue->typing && (shortcut == REQUEST_NONE || shortcut == REQUEST_UNDO || key == KEY_TAB)) {
        type_key(queue, key, letter);
        return false;
    }
    if (key == KEY_ESCAPE && has_mouse(queue)) tap(queue, GUI_KEY_ESCAPE); // Closes a popup.
    if (shortcut == REQUEST_NONE) return true;
    // A shortcut waits its turn, so that Ctrl+S saves what was typed or dragged just before it.
    stop_typing(queue, GUI_KEY_ENTER);
    if (arrlen(queue->pending) == 0) return true;
    enqueue(queue)->shortcut = shortcut;
    return false;
}

static void release_key(InputQueue *queue, Key key) {
    if (!queue->edit_keys[key]) return;
    queue->state.keys[queue->edit_keys[key] - 1] = false;
    queue->edit_keys[key] = 0;
    enqueue(queue);
}

// Returns whether the scene is to get the event too.
static bool press(InputQueue *queue, Key key, char letter) {
    if (key == KEY_CTRL)
        queue->state.ctrl = true;
    else if (key == KEY_SHIFT)
        queue->state.shift = true;
    else if (key_is_mouse(key))
        return press_button(queue, key);
    else if (key_is_keyboard(key))
        return press_key(queue, key, letter);
    return true;
}

static void release(InputQueue *queue, Key key) {
    if (key == KEY_CTRL)
        queue->state.ctrl = false;
    else if (key == KEY_SHIFT)
        queue->state.shift = false;
    else if (key_is_mouse(key))
        release_button(queue, key);
    else
        release_key(queue, key);
}

bool input_queue_filter(InputQueue *queue, Event *event, char letter, bool captured) {
    queue->captured = captured;
    queue->blurred = false;
    switch (event->kind) {
    case EVENT_DOWN: return press(queue, event->key, letter);
    case EVENT_UP: release(queue, event->key); return true;
    case EVENT_MOVE:
    case EVENT_CURSOR: move(queue, event); return true;
    case EVENT_WHEEL:
        if (!has_mouse(queue)) return true;
        enqueue(queue)->input.wheel = (float)event->amount;
        return false;
    case EVENT_SCALE: queue->pixel_ratio = event->amount; return true;
    case EVENT_BLUR:
        for (Key key = KEY_NONE; key < KEY_COUNT; key++) release(queue, key);
        queue->blurred = true;
        if (queue->state.has_mouse) enqueue(queue); // Hides any tooltip.
        return true;
    default: return true;
    }
}

void input_queue_type(InputQueue *queue, const char *text) {
    if (!queue->typing || !text[0]) return;
    QueuedInput *queued = enqueue(queue);
    text_copy(queued->typed, sizeof queued->typed, text);
}

QueuedInput input_queue_next(InputQueue *queue) {
    if (arrlen(queue->pending) == 0) enqueue(queue);
    QueuedInput queued = queue->pending[0];
    arrdel(queue->pending, 0);
    return queued;
}

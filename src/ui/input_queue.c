#include "ui/input_queue.h"

#include "base/text.h"
#include "ui/shortcuts.h"

static bool any(KeySet keys) {
    return keys_overlap(keys, keys);
}

static GuiPoint pointer(const InputQueue *input_queue) {
    return (GuiPoint){(float)input_queue->cursor.x, (float)input_queue->cursor.y};
}

static GuiHit hit(const InputQueue *input_queue) {
    if (!input_queue->gui || input_queue->captured || any(input_queue->scene_buttons))
        return GUI_HIT_NOTHING;
    return gui_hit(input_queue->gui, pointer(input_queue));
}

static bool has_mouse(const InputQueue *input_queue) {
    return any(input_queue->own_buttons) || hit(input_queue) != GUI_HIT_NOTHING;
}

static Delivery *post(InputQueue *input_queue) {
    input_queue->state.mouse = pointer(input_queue);
    input_queue->state.has_mouse = has_mouse(input_queue) && !input_queue->away;
    arrput(input_queue->deliveries, (Delivery){.input = input_queue->state});
    return &arrlast(input_queue->deliveries);
}

static void tap(InputQueue *input_queue, GuiKey key) {
    post(input_queue)->input.keys[key] = true;
    post(input_queue);
}

// Leaves the field, keeping or dropping what was typed.
static void stop_typing(InputQueue *input_queue, GuiKey key) {
    if (input_queue->typing) tap(input_queue, key);
    input_queue->typing = false;
}

static void move(InputQueue *input_queue, Event *event) {
    if (event->kind == EVENT_CURSOR) {
        input_queue->cursor = event->pixels;
    } else if (!input_queue->captured) {
        input_queue->cursor.x += event->pixels.x * input_queue->pixel_ratio;
        input_queue->cursor.y += event->pixels.y * input_queue->pixel_ratio;
    }
    bool ours = has_mouse(input_queue);
    if (ours) *event = (Event){.kind = EVENT_CURSOR, .pixels = input_queue->cursor};
    if (!ours && !input_queue->state.has_mouse) return;
    if (arrlen(input_queue->deliveries) && arrlast(input_queue->deliveries).is_movement)
        arrsetlen(input_queue->deliveries, arrlenu(input_queue->deliveries) - 1);
    post(input_queue)->is_movement = true;
}

static bool press_button(InputQueue *input_queue, Key key) {
    bool ours = has_mouse(input_queue), on_field = hit(input_queue) == GUI_HIT_FIELD;
    keys_put(ours ? &input_queue->own_buttons : &input_queue->scene_buttons, key, true);
    if (!ours) stop_typing(input_queue, GUI_KEY_ENTER);
    if (ours && key == KEY_MOUSE_LEFT) {
        input_queue->state.button = true;
        input_queue->typing = on_field;
        post(input_queue);
    }
    return !ours;
}

static void release_button(InputQueue *input_queue, Key key) {
    if (key == KEY_MOUSE_LEFT && input_queue->state.button) {
        input_queue->state.button = false;
        post(input_queue);
    }
    keys_put(&input_queue->own_buttons, key, false);
    keys_put(&input_queue->scene_buttons, key, false);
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

static void type_key(InputQueue *input_queue, Key key, char letter) {
    if (key == KEY_ESCAPE) stop_typing(input_queue, GUI_KEY_ESCAPE);
    if (key == KEY_ENTER || key == KEY_KP_ENTER || key == KEY_TAB)
        stop_typing(input_queue, GUI_KEY_ENTER);
    GuiKey edit = edit_key(key, letter);
    if (edit == GUI_KEYS) return;
    input_queue->edit_keys[key] = edit + 1;
    input_queue->state.keys[edit] = true;
    post(input_queue);
}

static bool press_key(InputQueue *input_queue, Key key, char letter) {
    RequestKind shortcut = shortcut_request(key, letter, input_queue->state.ctrl);
    if (input_queue->typing && (shortcut == REQUEST_NONE || key == KEY_TAB)) {
        type_key(input_queue, key, letter);
        return false;
    }
    if (key == KEY_ESCAPE && has_mouse(input_queue))
        tap(input_queue, GUI_KEY_ESCAPE); // Closes a popup.
    if (shortcut == REQUEST_NONE) return true;
    // A shortcut waits its turn, so that Ctrl+S saves what was typed or dragged just before it.
    stop_typing(input_queue, GUI_KEY_ENTER);
    if (arrlen(input_queue->deliveries) == 0) return true;
    post(input_queue)->shortcut = shortcut;
    return false;
}

static void release_key(InputQueue *input_queue, Key key) {
    if (!input_queue->edit_keys[key]) return;
    input_queue->state.keys[input_queue->edit_keys[key] - 1] = false;
    input_queue->edit_keys[key] = 0;
    post(input_queue);
}

// Returns whether the scene is to get the event too.
static bool press(InputQueue *input_queue, Key key, char letter) {
    if (key == KEY_CTRL)
        input_queue->state.ctrl = true;
    else if (key == KEY_SHIFT)
        input_queue->state.shift = true;
    else if (key_is_mouse(key))
        return press_button(input_queue, key);
    else if (key_is_keyboard(key))
        return press_key(input_queue, key, letter);
    return true;
}

static void release(InputQueue *input_queue, Key key) {
    if (key == KEY_CTRL)
        input_queue->state.ctrl = false;
    else if (key == KEY_SHIFT)
        input_queue->state.shift = false;
    else if (key_is_mouse(key))
        release_button(input_queue, key);
    else
        release_key(input_queue, key);
}

bool input_queue_filter(InputQueue *input_queue, Event *event, char letter, bool captured) {
    input_queue->captured = captured;
    input_queue->away = false;
    switch (event->kind) {
    case EVENT_DOWN: return press(input_queue, event->key, letter);
    case EVENT_UP: release(input_queue, event->key); return true;
    case EVENT_MOVE:
    case EVENT_CURSOR: move(input_queue, event); return true;
    case EVENT_WHEEL:
        if (!has_mouse(input_queue)) return true;
        post(input_queue)->input.wheel = (float)event->amount;
        return false;
    case EVENT_SCALE: input_queue->pixel_ratio = event->amount; return true;
    case EVENT_BLUR:
        for (Key key = KEY_NONE; key < KEY_COUNT; key++) release(input_queue, key);
        input_queue->away = true;
        if (input_queue->state.has_mouse) post(input_queue); // Takes down any tip.
        return true;
    default: return true;
    }
}

void input_queue_type(InputQueue *input_queue, const char *text) {
    if (!input_queue->typing || !text[0]) return;
    Delivery *delivery = post(input_queue);
    text_copy(delivery->typed, sizeof delivery->typed, text);
}

Delivery input_queue_next(InputQueue *input_queue) {
    if (arrlen(input_queue->deliveries) == 0) post(input_queue);
    Delivery delivery = input_queue->deliveries[0];
    arrdel(input_queue->deliveries, 0);
    return delivery;
}

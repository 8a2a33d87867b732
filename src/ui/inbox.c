#include "ui/inbox.h"

#include "base/text.h"
#include "ui/shortcuts.h"

static bool any(KeySet keys) {
    return keys_overlap(keys, keys);
}

static GuiPoint pointer(const Inbox *inbox) {
    return (GuiPoint){(float)inbox->cursor.x, (float)inbox->cursor.y};
}

static GuiHit hit(const Inbox *inbox) {
    if (!inbox->gui || inbox->captured || any(inbox->scene_buttons)) return GUI_HIT_NOTHING;
    return gui_hit(inbox->gui, pointer(inbox));
}

static bool has_mouse(const Inbox *inbox) {
    return any(inbox->own_buttons) || hit(inbox) != GUI_HIT_NOTHING;
}

static Delivery *post(Inbox *inbox) {
    inbox->state.mouse = pointer(inbox);
    inbox->state.has_mouse = has_mouse(inbox) && !inbox->away;
    arrput(inbox->deliveries, (Delivery){.input = inbox->state});
    return &arrlast(inbox->deliveries);
}

static void tap(Inbox *inbox, GuiKey key) {
    post(inbox)->input.keys[key] = true;
    post(inbox);
}

// Leaves the field, keeping or dropping what was typed.
static void stop_typing(Inbox *inbox, GuiKey key) {
    if (inbox->typing) tap(inbox, key);
    inbox->typing = false;
}

static void move(Inbox *inbox, Event *event) {
    if (event->kind == EVENT_CURSOR) {
        inbox->cursor = event->pixels;
    } else if (!inbox->captured) {
        inbox->cursor.x += event->pixels.x * inbox->pixel_ratio;
        inbox->cursor.y += event->pixels.y * inbox->pixel_ratio;
    }
    bool ours = has_mouse(inbox);
    if (ours) *event = (Event){.kind = EVENT_CURSOR, .pixels = inbox->cursor};
    if (!ours && !inbox->state.has_mouse) return;
    if (arrlen(inbox->deliveries) && arrlast(inbox->deliveries).is_movement)
        arrsetlen(inbox->deliveries, arrlenu(inbox->deliveries) - 1);
    post(inbox)->is_movement = true;
}

static bool press_button(Inbox *inbox, Key key) {
    bool ours = has_mouse(inbox), on_field = hit(inbox) == GUI_HIT_FIELD;
    keys_put(ours ? &inbox->own_buttons : &inbox->scene_buttons, key, true);
    if (!ours) stop_typing(inbox, GUI_KEY_ENTER);
    if (ours && key == KEY_MOUSE_LEFT) {
        inbox->state.button = true;
        inbox->typing = on_field;
        post(inbox);
    }
    return !ours;
}

static void release_button(Inbox *inbox, Key key) {
    if (key == KEY_MOUSE_LEFT && inbox->state.button) {
        inbox->state.button = false;
        post(inbox);
    }
    keys_put(&inbox->own_buttons, key, false);
    keys_put(&inbox->scene_buttons, key, false);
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

static void type_key(Inbox *inbox, Key key, char letter) {
    if (key == KEY_ESCAPE) stop_typing(inbox, GUI_KEY_ESCAPE);
    if (key == KEY_ENTER || key == KEY_KP_ENTER || key == KEY_TAB)
        stop_typing(inbox, GUI_KEY_ENTER);
    GuiKey edit = edit_key(key, letter);
    if (edit == GUI_KEYS) return;
    inbox->edit_keys[key] = edit + 1;
    inbox->state.keys[edit] = true;
    post(inbox);
}

static bool press_key(Inbox *inbox, Key key, char letter) {
    RequestKind shortcut = shortcut_request(key, letter, inbox->state.ctrl);
    if (inbox->typing && (shortcut == REQUEST_NONE || key == KEY_TAB)) {
        type_key(inbox, key, letter);
        return false;
    }
    if (key == KEY_ESCAPE && has_mouse(inbox)) tap(inbox, GUI_KEY_ESCAPE); // Closes a popup.
    if (shortcut == REQUEST_NONE) return true;
    // A shortcut waits its turn, so that Ctrl+S saves what was typed or dragged just before it.
    stop_typing(inbox, GUI_KEY_ENTER);
    if (arrlen(inbox->deliveries) == 0) return true;
    post(inbox)->shortcut = shortcut;
    return false;
}

static void release_key(Inbox *inbox, Key key) {
    if (!inbox->edit_keys[key]) return;
    inbox->state.keys[inbox->edit_keys[key] - 1] = false;
    inbox->edit_keys[key] = 0;
    post(inbox);
}

// Returns whether the scene is to get the event too.
static bool press(Inbox *inbox, Key key, char letter) {
    if (key == KEY_CTRL)
        inbox->state.ctrl = true;
    else if (key == KEY_SHIFT)
        inbox->state.shift = true;
    else if (key_is_mouse(key))
        return press_button(inbox, key);
    else if (key_is_keyboard(key))
        return press_key(inbox, key, letter);
    return true;
}

static void release(Inbox *inbox, Key key) {
    if (key == KEY_CTRL)
        inbox->state.ctrl = false;
    else if (key == KEY_SHIFT)
        inbox->state.shift = false;
    else if (key_is_mouse(key))
        release_button(inbox, key);
    else
        release_key(inbox, key);
}

bool inbox_filter(Inbox *inbox, Event *event, char letter, bool captured) {
    inbox->captured = captured;
    inbox->away = false;
    switch (event->kind) {
    case EVENT_DOWN: return press(inbox, event->key, letter);
    case EVENT_UP: release(inbox, event->key); return true;
    case EVENT_MOVE:
    case EVENT_CURSOR: move(inbox, event); return true;
    case EVENT_WHEEL:
        if (!has_mouse(inbox)) return true;
        post(inbox)->input.wheel = (float)event->amount;
        return false;
    case EVENT_SCALE: inbox->pixel_ratio = event->amount; return true;
    case EVENT_BLUR:
        for (Key key = KEY_NONE; key < KEY_COUNT; key++) release(inbox, key);
        inbox->away = true;
        if (inbox->state.has_mouse) post(inbox); // Takes down any tip.
        return true;
    default: return true;
    }
}

void inbox_type(Inbox *inbox, const char *text) {
    if (!inbox->typing || !text[0]) return;
    Delivery *delivery = post(inbox);
    text_copy(delivery->typed, sizeof delivery->typed, text);
}

Delivery inbox_next(Inbox *inbox) {
    if (arrlen(inbox->deliveries) == 0) post(inbox);
    Delivery delivery = inbox->deliveries[0];
    arrdel(inbox->deliveries, 0);
    return delivery;
}

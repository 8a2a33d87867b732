#include "ui/overlay/key_help.h"

#include "base/text.h"
#include "ui/gui/theme.h"
#include "ui/shortcuts.h"

typedef struct HelpColumn {
    GuiPoint at; // Of its next line.
    float width;
    float keys_width;
} HelpColumn;

KeyCaps key_help_caps(KeySet keys, const KeyLabels *labels, bool with_gamepad) {
    static const char *const arrows[] = {"↑", "↓", "←", "→"};
    KeyCaps caps = {0};
    for (Key key = KEY_NONE + 1; key < KEY_COUNT && caps.count < COUNT_OF(caps.of); key++) {
        bool on_gamepad = key >= KEY_PAD_A, is_arrow = key >= KEY_UP && key <= KEY_RIGHT;
        if (keys_have(keys, key) && (!on_gamepad || with_gamepad || caps.count == 0))
            caps.of[caps.count++] = is_arrow ? arrows[key - KEY_UP] : labels->of[key];
    }
    return caps;
}

static GuiBox next_line(HelpColumn *column) {
    gui_move_cursor(column->at);
    GuiBox line = gui_reserve((GuiPoint){column->width, roundf(1.45f * gui_em())});
    column->at.y += line.height;
    return line;
}

static void show_title(HelpColumn *column, const char *title) {
    widget_draw_label(next_line(column), GUI_BOLD, THEME_TEXT, 0, title);
    gui_draw_box((GuiBox){column->at.x, column->at.y, column->width, 1}, THEME_RULE, 0);
    column->at.y += gui_gap();
}

static void draw_key_caps(GuiBox box, KeyCaps caps) {
    float margin = roundf(0.35f * gui_em()), right = box.x + box.width;
    for (int i = 0; i < caps.count && box.x < right; i++) {
        float width = fmaxf(gui_measure(GUI_SMALL, 0, caps.of[i]).x + 2 * margin, box.height - 2);
        GuiBox cap = {box.x, box.y + 1, fminf(width, right - box.x), box.height - 3};
        gui_draw_box(cap, THEME_CONTROL_HOVERED, widget_rounding());
        widget_draw_label(cap, GUI_SMALL, THEME_TEXT, 0.5f, caps.of[i]);
        box.x += cap.width + gui_gap();
    }
}

static void show_keys(HelpColumn *column, KeyCaps caps, const char *help) {
    GuiBox left = next_line(column), right = left;
    left.width = column->keys_width - gui_gap();
    right.x += column->keys_width;
    right.width -= column->keys_width;
    draw_key_caps(left, caps);
    widget_draw_label(right, GUI_BODY, THEME_TEXT, 0, help);
}

static void show_line(HelpColumn *column, const char *keys, const char *help) {
    show_keys(column, (KeyCaps){{keys}, 1}, help);
}

static void show_action(HelpColumn *column, const UiPass *pass, const Bindings *keys,
                        Action action) {
    KeyCaps caps = key_help_caps(keys->keys[action], pass->frame->key_labels, pass->has_gamepad);
    if (caps.count > 0) show_keys(column, caps, action_help(action));
}

static void show_players(HelpColumn *column, const UiPass *pass) {
    const PlayerStatus *players = pass->status->players;
    for (int i = 0; i < PAD_LIMIT && players[i].name; i++) {
        char title[128];
        text_format(title, sizeof title, "Character: %s", players[i].name);
        show_title(column, title);
        for (Action action = 0; action < ACTION_COUNT; action++)
            show_action(column, pass, &players[i].keys, action);
        column->at.y += gui_gap();
    }
}

// A camera that follows a character has no use for the keys that would move its target, and one
// with no `jump_height` none for the jump key.
static bool is_idle_action(const Status *status, Action action) {
    for (const KnobStatus *each = status->knobs; each < status->knobs + status->knob_count;
         each++) {
        const Knob *knob = each->knob;
        if (knob->kind != KNOB_CAMERA || knob->camera != status->active_camera) continue;
        if (knob->has_live_target && (action <= ACTION_RUN || action == ACTION_JUMP)) return true;
        if (action == ACTION_JUMP && text_equal(knob->option->name, "jump_height") &&
            knob->value.number == 0)
            return true;
    }
    return false;
}

static void show_camera(HelpColumn *column, const UiPass *pass) {
    const UiFrame *frame = pass->frame;
    const Camera *camera = frame->camera;
    char text[128];
    text_format(text, sizeof text, "Camera: %s", frame->status->controller);
    show_title(column, text);
    if (!camera_takes_input(camera)) {
        widget_draw_label(next_line(column), GUI_BODY, THEME_TEXT_DIM, 0,
                          "It takes no keys and no mouse.");
        return;
    }
    // The first gesture looks, which needs no button while the cursor is captured.
    const Gesture *gesture;
    for (int i = 0; (gesture = camera_gesture(camera, i)); i++)
        show_line(column, i == 0 && pass->captured ? "Mouse" : gesture->input, gesture->help);
    if (pass->has_gamepad) show_line(column, "Pad Sticks", "Move and look");
    for (Action action = 0; action < ACTION_COUNT; action++) {
        if (camera_obeys(camera, action) && !is_idle_action(pass->status, action))
            show_action(column, pass, &frame->camera_keys, action);
    }
    text_format(text, sizeof text, "Shift+%s", frame->key_labels->of[KEY_C]);
    show_line(column, text, "Capture the cursor");
    show_line(column, "Esc", "Free the cursor");
}

static void show_shortcuts(HelpColumn *column, bool of_edit_mode) {
    const Shortcut *shortcut;
    for (int i = 0; (shortcut = shortcut_at(i)); i++)
        if (request_needs_edit_mode(shortcut->request) == of_edit_mode)
            show_line(column, shortcut->keys, shortcut->help);
}

static void show_edit_mode(HelpColumn *column, const UiPass *pass) {
    show_title(column, "Edit mode");
    show_line(column, "Click", "Select");
    show_line(column, "Left drag", "Look, or drag a handle");
    show_line(column, "Shift+drag", "Without snapping");
    show_line(column, "Right drag", "Slide");
    show_line(column, "Wheel", "Forward and back");
    Bindings keys = bindings_default();
    for (Action action = 0; action < ACTION_RUN; action++) show_action(column, pass, &keys, action);
    show_shortcuts(column, true);
}

bool key_help_show(const UiPass *pass) {
    float em = gui_em();
    GuiPoint screen = gui_screen_size();
    float width = fminf(42 * em, screen.x - em);
    float centre = pass->picture.width > width + em ? pass->picture.width / 2 : screen.x / 2;
    gui_begin_window(&(GuiWindow){.id = "help",
                                  .at = {centre, screen.y / 2},
                                  .pivot = {0.5f, 0.5f},
                                  .size = {width, 0},
                                  .max_height = screen.y - em,
                                  .background = THEME_POPUP});
    GuiPoint at = gui_cursor();
    float room = gui_room() - em;
    bool side_by_side = room > 34 * em;
    HelpColumn camera = {{at.x + em / 2, at.y},
                         side_by_side ? room * 0.52f : room,
                         (pass->has_gamepad ? 11 : 8.5f) * em};
    show_players(&camera, pass);
    if (pass->frame->edit && pass->frame->edit->on)
        show_edit_mode(&camera, pass);
    else
        show_camera(&camera, pass);
    HelpColumn viewer = {{camera.at.x, camera.at.y + em / 2}, room, camera.keys_width};
    if (side_by_side)
        viewer = (HelpColumn){{camera.at.x + room * 0.55f, at.y}, room * 0.45f, 6.2f * em};
    show_title(&viewer, "Viewer");
    show_shortcuts(&viewer, false);
    Button close = {.label = "Close", .keys = "F1"};
    gui_move_cursor((GuiPoint){camera.at.x + room - widget_button_width(&close),
                               fmaxf(camera.at.y - widget_height(), viewer.at.y + gui_gap())});
    bool closed = widget_button(&close);
    gui_end_window();
    return !closed;
}

#include "ui/desk.h"

#include "base/text.h"

static const char *get_clipboard(void *desk) {
    return ((Desk *)desk)->clipboard;
}

static void set_clipboard(void *context, const char *text) {
    Desk *desk = context;
    text_copy(desk->clipboard, sizeof desk->clipboard, text);
}

Desk *desk_create(void) {
    static const char *const scenes[] = {"builtin:lessons/01_motion.lua", "builtin:walk.lua"};
    Desk *desk = memory_new(1, sizeof *desk);
    desk->ui = ui_create(&(UiConfig){.clipboard = {get_clipboard, set_clipboard, desk},
                                     .scenes = scenes,
                                     .scene_count = COUNT_OF(scenes)});
    desk->world = world_create();
    desk->camera = camera_create(controller_find("walk", NULL));
    View view = {.rotation = QUAT_IDENTITY, .lens = {.fov = 90, .near = 0.1, .far = 100}};
    pane_layout_init(&desk->pane_layout, &view);
    pane_layout_arrange(&desk->pane_layout, DEFAULT_VIEWPORT.width, DEFAULT_VIEWPORT.height);
    key_labels_init(&desk->labels);
    desk->scene_input = input_create(DEFAULT_VIEWPORT);
    desk->status = (Status){.path = "scene.lua",
                            .title = "A scene",
                            .controller = "walk",
                            .declared_controller = "walk",
                            .speed = 1,
                            .knobs = desk->knob_statuses};
    desk->frame = (UiFrame){
        .screen = {DEFAULT_VIEWPORT, 1},
        .pane_layout = &desk->pane_layout,
        .world = desk->world,
        .status = &desk->status,
        .camera = &desk->camera,
        .key_labels = &desk->labels,
    };
    ui_update(desk->ui, &desk->frame);
    desk->frame.now = 60;
    desk_settle(desk);
    return desk;
}

void desk_destroy(Desk *desk) {
    ui_destroy(desk->ui);
    world_destroy(desk->world);
    input_free(&desk->scene_input);
    arrfree(desk->requests);
    free(desk);
}

KnobStatus *desk_tune(Desk *desk, const Option *option) {
    int index = desk->status.knob_count++;
    Knob *knob = &desk->knobs[index];
    *knob = (Knob){.kind = KNOB_TUNE,
                   .maker = "tune",
                   .option = option,
                   .value = option->initial,
                   .declared = option->initial};
    text_copy(knob->name, sizeof knob->name, option->name);
    desk->knob_statuses[index] = (KnobStatus){.knob = knob, .value = option->initial};
    return &desk->knob_statuses[index];
}

static void answer(Desk *desk, const Request *request) {
    arrput(desk->requests, *request);
    if (request->kind != REQUEST_SET && request->kind != REQUEST_RESET) return;
    for (int i = 0; i < desk->status.knob_count; i++) {
        KnobStatus *status = &desk->knob_statuses[i];
        if (!text_equal(status->knob->name, request->text)) continue;
        status->unsaved = request->kind == REQUEST_SET;
        status->value = status->unsaved ? request->value : status->knob->declared;
    }
}

void desk_frame(Desk *desk) {
    desk->frame.now += 0.5;
    ui_update(desk->ui, &desk->frame);
    int count;
    const Request *requests = ui_requests(desk->ui, &count);
    for (int i = 0; i < count; i++) answer(desk, &requests[i]);
}

void desk_settle(Desk *desk) {
    int frames = 0;
    do {
        assert_true(frames++ < 10);
        desk_frame(desk);
    } while (ui_wants_frame(desk->ui, desk->frame.now));
}

void desk_toggle(Desk *desk, RequestKind kind) {
    assert_true(ui_request(desk->ui, &(Request){.kind = kind}));
    desk_settle(desk);
}

double desk_row(int line) {
    return 116 + 31 * line;
}

void desk_event(Desk *desk, Event event) {
    bool is_letter = event.kind == EVENT_DOWN && event.key >= KEY_A && event.key <= KEY_Z;
    char letter = is_letter ? (char)('a' + event.key - KEY_A) : 0;
    if (ui_filter_event(desk->ui, &event, letter, desk->captured))
        input_apply(&desk->scene_input, event);
}

void desk_move(Desk *desk, double x, double y) {
    desk_event(desk,
               (Event){.kind = EVENT_MOVE, .pixels = {x - desk->cursor.x, y - desk->cursor.y}});
    desk->cursor = (Pixels){x, y};
}

void desk_key(Desk *desk, Key key, bool down) {
    desk_event(desk, (Event){.kind = down ? EVENT_DOWN : EVENT_UP, .key = key});
}

void desk_tap(Desk *desk, Key key) {
    desk_key(desk, key, true);
    desk_key(desk, key, false);
}

void desk_click(Desk *desk, double x, double y) {
    desk_move(desk, x, y);
    desk_tap(desk, KEY_MOUSE_LEFT);
}

void desk_type(Desk *desk, const char *text) {
    for (; *text; text++) {
        Key key = *text >= 'a' && *text <= 'z' ? KEY_A + (*text - 'a') : KEY_PERIOD;
        desk_key(desk, key, true);
        ui_type(desk->ui, (char[]){*text, '\0'});
        desk_key(desk, key, false);
    }
}

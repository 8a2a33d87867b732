#include "ui/rig.h"

#include "base/text.h"

static const char *get_clipboard(void *rig) {
    return ((UiRig *)rig)->clipboard;
}

static void set_clipboard(void *context, const char *text) {
    UiRig *rig = context;
    text_copy(rig->clipboard, sizeof rig->clipboard, text);
}

UiRig *rig_create(void) {
    static const char *const scenes[] = {"builtin:lessons/01_motion.lua", "builtin:walk.lua"};
    UiRig *rig = memory_new(1, sizeof *rig);
    rig->ui = ui_create(&(UiConfig){.clipboard = {get_clipboard, set_clipboard, rig},
                                    .scenes = scenes,
                                    .scene_count = COUNT_OF(scenes)});
    rig->world = world_create();
    rig->camera = camera_create(controller_find("walk", NULL));
    View view = {.rotation = QUAT_IDENTITY, .lens = {.fov = 90, .near = 0.1, .far = 100}};
    pane_layout_init(&rig->pane_layout, &view);
    pane_layout_arrange(&rig->pane_layout, DEFAULT_VIEWPORT.width, DEFAULT_VIEWPORT.height);
    key_labels_init(&rig->labels);
    rig->scene_input = input_create(DEFAULT_VIEWPORT);
    rig->camera_status = (CameraStatus){.controller = "walk", .declared_controller = "walk"};
    rig->status = (Status){.path = "scene.lua",
                           .title = "A scene",
                           .controller = "walk",
                           .cameras = &rig->camera_status,
                           .camera_count = 1,
                           .speed = 1,
                           .knobs = rig->knob_statuses};
    rig->frame = (UiFrame){
        .screen = {DEFAULT_VIEWPORT, 1},
        .pane_layout = &rig->pane_layout,
        .world = rig->world,
        .status = &rig->status,
        .camera = &rig->camera,
        .camera_keys = bindings_default(),
        .key_labels = &rig->labels,
    };
    ui_update(rig->ui, &rig->frame);
    rig->frame.now = 60;
    rig_settle(rig);
    return rig;
}

void rig_destroy(UiRig *rig) {
    ui_destroy(rig->ui);
    world_destroy(rig->world);
    input_free(&rig->scene_input);
    arrfree(rig->requests);
    free(rig);
}

KnobStatus *rig_tune(UiRig *rig, const Option *option) {
    int index = rig->status.knob_count++;
    Knob *knob = &rig->knobs[index];
    *knob = (Knob){.kind = KNOB_TUNE,
                   .callee = "tune",
                   .option = option,
                   .value = option->initial,
                   .declared = option->initial};
    text_copy(knob->name, sizeof knob->name, option->name);
    rig->knob_statuses[index] = (KnobStatus){.knob = knob, .value = option->initial};
    return &rig->knob_statuses[index];
}

static void answer(UiRig *rig, const Request *request) {
    arrput(rig->requests, *request);
    if (request->kind != REQUEST_SET && request->kind != REQUEST_RESET) return;
    for (int i = 0; i < rig->status.knob_count; i++) {
        KnobStatus *status = &rig->knob_statuses[i];
        if (!text_equal(status->knob->name, request->text)) continue;
        status->unsaved = request->kind == REQUEST_SET;
        status->value = status->unsaved ? request->value : status->knob->declared;
    }
}

void rig_frame(UiRig *rig) {
    rig->frame.now += 0.5;
    ui_update(rig->ui, &rig->frame);
    int count;
    const Request *requests = ui_requests(rig->ui, &count);
    for (int i = 0; i < count; i++) answer(rig, &requests[i]);
}

void rig_settle(UiRig *rig) {
    int frames = 0;
    do {
        assert_true(frames++ < 10);
        rig_frame(rig);
    } while (ui_wants_frame(rig->ui, rig->frame.now));
}

void rig_toggle(UiRig *rig, RequestKind kind) {
    assert_true(ui_request(rig->ui, &(Request){.kind = kind}));
    rig_settle(rig);
}

double rig_row(int line) {
    return 116 + 31 * line;
}

void rig_event(UiRig *rig, Event event) {
    bool is_letter = event.kind == EVENT_DOWN && event.key >= KEY_A && event.key <= KEY_Z;
    char letter = is_letter ? (char)('a' + event.key - KEY_A) : 0;
    if (ui_filter_event(rig->ui, &event, letter, rig->captured))
        input_apply(&rig->scene_input, event);
}

void rig_move(UiRig *rig, double x, double y) {
    rig_event(rig, (Event){.kind = EVENT_MOVE, .pixels = {x - rig->cursor.x, y - rig->cursor.y}});
    rig->cursor = (Pixels){x, y};
}

void rig_key(UiRig *rig, Key key, bool down) {
    rig_event(rig, (Event){.kind = down ? EVENT_DOWN : EVENT_UP, .key = key});
}

void rig_tap(UiRig *rig, Key key) {
    rig_key(rig, key, true);
    rig_key(rig, key, false);
}

void rig_click(UiRig *rig, double x, double y) {
    rig_move(rig, x, y);
    rig_tap(rig, KEY_MOUSE_LEFT);
}

void rig_type(UiRig *rig, const char *text) {
    for (; *text; text++) {
        Key key = *text >= 'a' && *text <= 'z' ? KEY_A + (*text - 'a') : KEY_PERIOD;
        rig_key(rig, key, true);
        ui_type(rig->ui, (char[]){*text, '\0'});
        rig_key(rig, key, false);
    }
}

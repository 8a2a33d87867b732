// A user who clicks and types at random, while the window and the session change under them.
#include "ui/rig.h"

static const char *const shapes[] = {"cube", "cone", NULL};

static const Option options[] = {
    {.name = "height", .initial.number = 2, .range = {0, 10}},
    {.name = "count", .type = OPTION_INTEGER, .initial.integer = 1},
    {.name = "tint", .type = OPTION_COLOR, .initial.color = {1, 1, 1, 1}},
    {.name = "shape", .type = OPTION_CHOICE, .choices = shapes},
    {.name = "axis", .type = OPTION_DIRECTION, .initial.vector = {0, 1, 0}, .slider = {-1, 1}},
};

static void change_session(UiRig *rig, Random *random) {
    static const Viewport sizes[] = {{1280, 720}, {800, 600}, {420, 260}};
    Status *status = &rig->status;
    status->take_mode = random_below(random, 4);
    status->has_ghost = random_below(random, 2);
    status->score.valid = random_below(random, 2);
    status->unsaved_count = random_below(random, 2);
    status->knob_count = random_below(random, 4) ? COUNT_OF(options) : 0;
    if (random_below(random, 8) == 0)
        rig->frame.screen.framebuffer = sizes[random_below(random, COUNT_OF(sizes))];
}

static void fumble(UiRig *rig, Random *random) {
    static const Key keys[] = {KEY_ENTER, KEY_ESCAPE, KEY_BACKSPACE, KEY_LEFT};
    static const char *const words[] = {"7", "-3", "1e99", "w"};
    Viewport size = rig->frame.screen.framebuffer;
    double x = size.width - random_below(random, 400), y = random_below(random, size.height);
    switch (random_below(random, 12)) {
    case 0: rig_tap(rig, keys[random_below(random, COUNT_OF(keys))]); break;
    case 1: rig_type(rig, words[random_below(random, COUNT_OF(words))]); break;
    case 2: rig_event(rig, (Event){EVENT_WHEEL, .amount = random_below(random, 5) - 2}); break;
    case 3: rig_event(rig, (Event){.kind = EVENT_BLUR}); break;
    case 4: rig_key(rig, KEY_MOUSE_LEFT, true); break;
    case 5: rig_move(rig, x, y); break;
    case 6: change_session(rig, random); break;
    default: rig_click(rig, x, y); break;
    }
}

TEST(no_order_of_events_asks_for_a_value_that_its_option_refuses) {
    Random random = {11};
    UiRig *rig = rig_create();
    for (int i = 0; i < COUNT_OF(options); i++) rig_tune(rig, &options[i]);
    rig->status.ghost_label = "";
    rig->status.take_length = 4;
    int sets = 0;
    for (int round = 0; round < 600; round++) {
        Viewport picture = ui_picture_size(rig->ui, &rig->frame.screen, &rig->status);
        if (picture.width == rig->frame.screen.framebuffer.width)
            rig_toggle(rig, REQUEST_TOGGLE_PANEL);
        for (int i = 0; i < 4; i++) fumble(rig, &random);
        rig_frame(rig);
    }
    for (int i = 0; i < arrlen(rig->requests); i++) {
        const Request *request = &rig->requests[i];
        if (request->kind != REQUEST_SET) continue;
        Error error;
        OptionTable table = {.options = options, .count = COUNT_OF(options)};
        assert_ok(option_check(options_find(&table, request->text, NULL), request->value, &error),
                  &error);
        sets++;
    }
    assert_true(sets > 10);
    rig_destroy(rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_order_of_events_asks_for_a_value_that_its_option_refuses),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

// A user who clicks and types at random, while the window and the session change under them.
#include "ui/desk.h"

static const char *const shapes[] = {"cube", "cone", NULL};

static const Option options[] = {
    {.name = "height", .initial.number = 2, .range = {0, 10}},
    {.name = "count", .type = OPTION_INTEGER, .initial.integer = 1},
    {.name = "tint", .type = OPTION_COLOR, .initial.color = {1, 1, 1, 1}},
    {.name = "shape", .type = OPTION_CHOICE, .choices = shapes},
    {.name = "axis", .type = OPTION_DIRECTION, .initial.vector = {0, 1, 0}, .slider = {-1, 1}},
};

static void change_session(Desk *desk, Random *random) {
    static const Viewport sizes[] = {{1280, 720}, {800, 600}, {420, 260}};
    Status *status = &desk->status;
    status->take_mode = random_below(random, 4);
    status->has_ghost = random_below(random, 2);
    status->score.valid = random_below(random, 2);
    status->unsaved_count = random_below(random, 2);
    status->knob_count = random_below(random, 4) ? COUNT_OF(options) : 0;
    if (random_below(random, 8) == 0)
        desk->frame.screen.framebuffer = sizes[random_below(random, COUNT_OF(sizes))];
}

static void fumble(Desk *desk, Random *random) {
    static const Key keys[] = {KEY_ENTER, KEY_ESCAPE, KEY_BACKSPACE, KEY_LEFT};
    static const char *const words[] = {"7", "-3", "1e99", "w"};
    Viewport size = desk->frame.screen.framebuffer;
    double x = size.width - random_below(random, 400), y = random_below(random, size.height);
    switch (random_below(random, 12)) {
    case 0: desk_tap(desk, keys[random_below(random, COUNT_OF(keys))]); break;
    case 1: desk_type(desk, words[random_below(random, COUNT_OF(words))]); break;
    case 2: desk_event(desk, (Event){EVENT_WHEEL, .amount = random_below(random, 5) - 2}); break;
    case 3: desk_event(desk, (Event){.kind = EVENT_BLUR}); break;
    case 4: desk_key(desk, KEY_MOUSE_LEFT, true); break;
    case 5: desk_move(desk, x, y); break;
    case 6: change_session(desk, random); break;
    default: desk_click(desk, x, y); break;
    }
}

TEST(no_order_of_events_asks_for_a_value_that_its_option_refuses) {
    Random random = {11};
    Desk *desk = desk_create();
    for (int i = 0; i < COUNT_OF(options); i++) desk_tune(desk, &options[i]);
    desk->status.ghost_label = "";
    desk->status.take_length = 4;
    int sets = 0;
    for (int round = 0; round < 600; round++) {
        Viewport picture = ui_picture_size(desk->ui, &desk->frame.screen, &desk->status);
        if (picture.width == desk->frame.screen.framebuffer.width)
            desk_toggle(desk, REQUEST_TOGGLE_PANEL);
        for (int i = 0; i < 4; i++) fumble(desk, &random);
        desk_frame(desk);
    }
    for (int i = 0; i < arrlen(desk->requests); i++) {
        const Request *request = &desk->requests[i];
        if (request->kind != REQUEST_SET) continue;
        Error error;
        OptionTable table = {.options = options, .count = COUNT_OF(options)};
        assert_ok(option_check(options_find(&table, request->text, NULL), request->value, &error),
                  &error);
        sets++;
    }
    assert_true(sets > 10);
    desk_destroy(desk);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_order_of_events_asks_for_a_value_that_its_option_refuses),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

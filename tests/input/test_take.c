#include "input/take_player.h"

#include "base/memory.h"
#include "support/testing.h"

#define HEADER "vantage-take 1\n"

static Take parse(const char *text) {
    Take take;
    Error error;
    assert_ok(take_parse(&take, text, strlen(text), "a.take", &error), &error);
    return take;
}

typedef struct Played {
    int steps;
    double seconds, seconds_of_w, moved;
} Played;

static Played play(const Take *take, double rate, double seconds) {
    Played played = {0};
    TakePlayer player =
        take_player_start(take, (FrameTiming){.rate = rate}, seconds, DEFAULT_VIEWPORT);
    for (; take_player_next(&player); played.steps++) {
        played.seconds += player.dt;
        played.seconds_of_w += input_down(&player.input, KEY_W) ? player.dt : 0;
        played.moved += player.input.mouse_delta.x;
    }
    take_player_free(&player);
    return played;
}

static Played play_text(const char *text, double rate, double seconds) {
    Take take = parse(text);
    Played played = play(&take, rate, seconds);
    take_free(&take);
    return played;
}

TEST(takes_as_people_type_them_read_like_a_clean_one) {
    const char *clean =
        HEADER "# seconds event\n0 down w\n0.5 move 120 -40\n1 axis left_x 0.3\n2 end\n";
    const char *const typed[] = {
        "\xEF\xBB\xBFvantage-take 1\r\n0 down w\r\n0.5 move 120 -40\r\n1 axis left_x 0.3\r\n2 end",
        "vantage-take 1\r0 down w\r0.5 move 120 -40\r1 axis left_x 0.3\r2 end\r",
        ("\n# mine\n Vantage-Take\t1 # hello\n\n0.0\tDOWN\tW#go\n  .5  Move +120 -40.0  \n"
         "1e0 AXIS Left_X 0.30\n\t\n2 END\n\n# done\n"),
    };
    for (int i = 0; i < COUNT_OF(typed); i++) {
        Take take = parse(typed[i]);
        char *text = take_format(&take, NULL);
        assert_string_equal(text, clean);
        free(text);
        take_free(&take);
    }
}

TEST(a_bad_take_names_its_line_and_the_cause) {
    const struct {
        const char *text;
        int line;
        const char *message;
    } cases[] = {
        {"", 1, "vantage-take 1"},
        {"\n0 down w\n", 2, "vantage-take 1"},
        {"vantage-take 2\n", 1, "version 2"},
        {HEADER "0 dwon w\n", 2, "did you mean 'down'"},
        {HEADER "\r\n0 down shfit\r\n", 3, "did you mean 'shift'"},
        {HEADER "0 down\n", 2, "'down w'"},
        {HEADER "0 down w s\n", 2, "unexpected 's'"},
        {HEADER "down w\n", 2, "a time in seconds"},
        {HEADER "0,5 down w\n", 2, "use a point"},
        {HEADER "-1 down w\n", 2, "'-1'"},
        {HEADER "nan down w\n", 2, "'nan'"},
        {HEADER "1e9 end\n", 2, "86400"},
        {HEADER "1 down w\n0.5 up w\n", 3, "in order"},
        {HEADER "1 end\n2 blur\n", 3, "'end'"},
        {HEADER "0 move 1\n", 2, "'move 120 -40'"},
        {HEADER "0 move 1 inf\n", 2, "'inf'"},
        {HEADER "0 axis left_x 2\n", 2, "from -1 to 1"},
        {HEADER "0 axis leftx 1\n", 2, "did you mean 'left_x'"},
        {HEADER "0\u00A0down w\n", 2, "no-break space"},
        {HEADER "0 move 1 \u221240\n", 2, "typographic minus"},
        {HEADER "frames 0.1 0\n", 2, "a frame time"},
        {HEADER "state %0\n", 2, "damaged"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Take take;
        Error error;
        assert_false(take_parse(&take, cases[i].text, strlen(cases[i].text), "a.take", &error));
        assert_contains(error.message, cases[i].message);
        assert_string_equal(error.file, "a.take");
        assert_int_equal(error.line, cases[i].line);
    }
}

TEST(utf16_is_named_as_the_cause) {
    Take take;
    Error error;
    assert_false(take_parse(&take, "\xFF\xFEv\0a\0", 6, "a.take", &error));
    assert_contains(error.message, "UTF-16");
}

TEST(one_second_of_a_key_is_one_second_at_any_rate_however_late) {
    const int rates[] = {30, 60, 144, 240, 1000};
    for (int i = 0; i < COUNT_OF(rates); i++) {
        Played played = play_text(HEADER "0 down w\n1 up w\n600 down w\n601 up w\n602 end",
                                  rates[i], WHOLE_TAKE);
        assert_near(played.seconds_of_w, 2, 1e-9);
        assert_int_equal(played.steps, 602 * rates[i]);
    }
}

TEST(an_event_belongs_to_the_first_step_at_or_after_its_time) {
    assert_near(play_text(HEADER "0.11 down w\n1 end", 10, 1).seconds_of_w, 0.8, 1e-9);
    assert_near(play_text(HEADER "0.666667 down w\n1 end", 3, 1).seconds_of_w, 1.0 / 3, 1e-9);
    assert_near(play_text(HEADER "0.11 down w\n0.12 up w\n", 10, 1).seconds_of_w, 0.1, 1e-9);
}

TEST(the_last_step_stops_at_the_time_asked_for) {
    Played played = play_text(HEADER "0 down w\n", 144, 0.3);
    assert_int_equal(played.steps, 44);
    assert_near(played.seconds_of_w, 0.3, 1e-12);
    assert_int_equal(play_text(HEADER "0 down w\n", 60, 0).steps, 0);
}

TEST(a_take_with_no_end_still_plays_its_last_move) {
    assert_near(play_text(HEADER "0 move 3 0\n1 move 4 0", 60, WHOLE_TAKE).moved, 7, 0);
    assert_int_equal(play_text(HEADER "0 down w\n1 up w", 60, WHOLE_TAKE).steps, 60);
}

static Event random_event(Random *random) {
    Event event = {.kind = random_below(random, EVENT_LEAVE + 1)};
    if (event.kind == EVENT_DOWN || event.kind == EVENT_UP) {
        event.key = KEY_A + random_below(random, KEY_COUNT - KEY_A);
    } else if (event.kind == EVENT_SIZE) {
        event.viewport = (Viewport){random_below(random, 2000), random_below(random, 2000)};
    } else if (event.kind == EVENT_SCALE) {
        event.amount = random_between(random, 1, 3);
    } else if (event.kind == EVENT_AXIS || event.kind == EVENT_WHEEL) {
        event.axis = event.kind == EVENT_AXIS ? random_below(random, AXIS_COUNT) : 0;
        event.amount = random_between(random, 0, 1);
    } else {
        event.pixels = (Pixels){random_between(random, -99, 99), random_between(random, -99, 99)};
    }
    bool is_of_pad = event.kind == EVENT_AXIS || (event.kind <= EVENT_UP && event.key >= KEY_PAD_A);
    if (is_of_pad) event.pad = random_below(random, PAD_LIMIT + 1);
    return event;
}

static void assert_same_input(const Input *a, const Input *b) {
    assert_memory_equal(&a->now.held, &b->now.held, sizeof(KeySet));
    assert_memory_equal(&a->moves, &b->moves, sizeof(KeySet));
    assert_memory_equal(&a->pressed, &b->pressed, sizeof(KeySet));
    assert_memory_equal(&a->now.cursor, &b->now.cursor, sizeof(Pixels));
    assert_memory_equal(&a->mouse_delta, &b->mouse_delta, sizeof(Pixels));
    assert_memory_equal(a->now.axes, b->now.axes, sizeof a->now.axes);
    assert_memory_equal(&a->now.viewport, &b->now.viewport, sizeof(Viewport));
    assert_memory_equal(a->now.pads, b->now.pads, sizeof a->now.pads);
    assert_int_equal(a->now.cursor_has_left, b->now.cursor_has_left);
    assert_int_equal(a->now.capture, b->now.capture);
    assert_near(a->wheel, b->wheel, 0);
}

TEST(a_recording_replays_bit_for_bit_from_its_text) {
    enum { STEPS = 500 };
    static Input recorded[STEPS];
    double dts[STEPS];
    const char *scene_state = "  {a = '100% # \r\t'}\n\nstate\n";
    Random random = {7};
    Input input = input_create((Viewport){640, 480});
    const Key at_start[] = {KEY_W, KEY_ESCAPE, KEY_CTRL, KEY_S};
    for (int i = 0; i < COUNT_OF(at_start); i++)
        input_apply(&input, (Event){EVENT_DOWN, .key = at_start[i]});
    input_apply(&input, (Event){EVENT_AXIS, .axis = AXIS_LEFT_Y, .amount = -0.25});

    Take recording = take_begin_recording(input.now, scene_state);
    for (int i = 0; i < STEPS; i++) {
        input_begin_step(&input);
        for (int n = i ? random_below(&random, 4) : 0; n > 0; n--)
            input_apply(&input, random_event(&random));
        dts[i] = i % 50 == 1 ? 1e-7 : random_between(&random, 0.001, 0.1);
        take_record_step(&recording, &input, dts[i]);
        recorded[i] = input;
    }
    char *text = take_format(&recording, NULL);
    Take take = parse(text);
    assert_string_equal(take.scene_state, scene_state);

    TakePlayer player = take_player_start(&take, (FrameTiming){0}, WHOLE_TAKE, DEFAULT_VIEWPORT);
    for (int i = 0; i < STEPS; i++) {
        assert_true(take_player_next(&player));
        assert_near(player.dt, dts[i], 0);
        assert_same_input(&player.input, &recorded[i]);
    }
    assert_false(take_player_next(&player));

    take_player_free(&player);
    free(text);
    take_free(&take);
    take_free(&recording);
    input_free(&input);
}

TEST(a_rate_re_steps_a_recording_and_time_may_run_past_it) {
    Take take = parse(HEADER "0 down w\n0.5 up w\n1 end\nframes 0.1 0.4\nframes 0.5\n");
    assert_int_equal(play(&take, 0, WHOLE_TAKE).steps, 3);
    assert_int_equal(play(&take, 0, 2).steps, 3 + 60);
    Played at_rate = play(&take, 30, WHOLE_TAKE);
    assert_int_equal(at_rate.steps, 30);
    assert_near(at_rate.seconds_of_w, 0.5, 1e-9);
    take_free(&take);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(takes_as_people_type_them_read_like_a_clean_one),
        cmocka_unit_test(a_bad_take_names_its_line_and_the_cause),
        cmocka_unit_test(utf16_is_named_as_the_cause),
        cmocka_unit_test(one_second_of_a_key_is_one_second_at_any_rate_however_late),
        cmocka_unit_test(an_event_belongs_to_the_first_step_at_or_after_its_time),
        cmocka_unit_test(the_last_step_stops_at_the_time_asked_for),
        cmocka_unit_test(a_take_with_no_end_still_plays_its_last_move),
        cmocka_unit_test(a_recording_replays_bit_for_bit_from_its_text),
        cmocka_unit_test(a_rate_re_steps_a_recording_and_time_may_run_past_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

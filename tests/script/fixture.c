#include "script/fixture.h"

#include "base/text.h"

static void collect(void *context, const char *text) {
    Fixture *fixture = context;
    text_append(fixture->printed, sizeof fixture->printed, "%s\n", text);
}

Fixture *fixture_new(void) {
    Fixture *fixture = memory_new(1, sizeof *fixture);
    fixture->scratch = scratch_create();
    fixture->config = scene_config(scratch_path(fixture->scratch, "scene.lua"));
    fixture->config.host = (SceneHost){.print = collect, .context = fixture};
    fixture->input = input_create(DEFAULT_VIEWPORT);
    return fixture;
}

void fixture_free(Fixture *fixture) {
    scene_free(fixture->scene);
    input_free(&fixture->input);
    scratch_destroy(fixture->scratch);
    free(fixture);
}

bool fixture_load(Fixture *fixture, const char *text) {
    if (text) scratch_write(fixture->scratch, "scene.lua", text);
    fixture->printed[0] = '\0';
    input_reset(&fixture->input, input_state_at_rest(DEFAULT_VIEWPORT));
    scene_free(fixture->scene);
    fixture->scene = scene_new(&fixture->config);
    return scene_load(fixture->scene, &fixture->error) && fixture_step(fixture, 0);
}

bool fixture_reload(Fixture *fixture, const char *text) {
    char *state = scene_save_state(fixture->scene, &fixture->error);
    fixture->config.state = state;
    bool ok = state && fixture_load(fixture, text);
    fixture->config.state = NULL;
    free(state);
    return ok;
}

bool fixture_step(Fixture *fixture, double dt) {
    bool ok = scene_step(fixture->scene, &fixture->input, dt, &fixture->error);
    input_begin_step(&fixture->input);
    return ok;
}

void fixture_refused(Fixture *fixture, const char *text, int line, const char *part,
                     const char *test_file, int test_line) {
    if (fixture_load(fixture, text)) {
        print_error("this ran, but should have failed with \"%s\":\n%s\n", part, text);
        _fail(test_file, test_line);
    }
    testing_contains(fixture->error.message, part, test_file, test_line);
    testing_near(fixture->error.line, line, 0, "the error's line", test_file, test_line);
}

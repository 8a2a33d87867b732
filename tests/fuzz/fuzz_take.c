// Any bytes are either refused with a line, or make a take that survives being written and read
// again, and that plays to finite commands.
#include "input/command.h"
#include "input/take_player.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { STEP_LIMIT = 200 };

static void require(bool condition) {
    if (!condition) abort();
}

static void check_rewriting(const Take *take) {
    size_t size;
    char *text = take_format(take, &size);
    Take again;
    Error error;
    require(take_parse(&again, text, size, "again", &error));
    char *text_again = take_format(&again, NULL);
    require(strcmp(text, text_again) == 0);
    free(text_again);
    take_free(&again);
    free(text);
}

static void check_playing(const Take *take, double rate) {
    Controls controls = {.sensitivity = 1, .turn_speed = 90};
    Bindings keys = bindings_default();
    TakePlayer player =
        take_player_start(take, (FrameTiming){.rate = rate}, WHOLE_TAKE, DEFAULT_VIEWPORT);
    while (player.step < STEP_LIMIT && take_player_next(&player)) {
        double dt = player.dt;
        Command command = command_from_input(&player.input, &controls, &keys, dt);
        require(dt > 0 && isfinite(dt + command.yaw + command.pitch + command.zoom));
        require(hypot(hypot(command.forward, command.right), command.up) < 1 + 1e-9);
    }
    take_player_free(&player);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    Take take;
    Error error;
    if (!take_parse(&take, (const char *)bytes, size, "fuzz", &error)) {
        require(error.line > 0 && error.message[0]);
        return 0;
    }
    check_rewriting(&take);
    check_playing(&take, 0);
    check_playing(&take, 7);
    take_free(&take);
    return 0;
}

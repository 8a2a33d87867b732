// `vantage trace`: the active camera's pose on every frame, as CSV.
#include "app/commands/commands.h"
#include "app/commands/scene_player.h"
#include "script/scene.h"

#include <float.h>
#include <stdint.h>
#include <string.h>

enum { DECIMALS = 6, COLUMNS = 13, NUMBER_CAPACITY = DBL_MAX_10_EXP + DECIMALS + 8 };

// Writes what "%.6f" would, but never "-0.000000", and in a tenth of the time: printf would be
// most of what a trace costs. Returns the end of the text.
static char *put_number(char *text, double number) {
    if (!(fabs(number) < 1e9)) return text + snprintf(text, NUMBER_CAPACITY, "%.6f", number);
    uint64_t millionths = (uint64_t)llrint(fabs(number) * 1e6);
    if (number < 0 && millionths > 0) *text++ = '-';

    char digits[24];
    char *end = digits + sizeof digits, *first = end;
    for (int place = 0; place <= DECIMALS || millionths > 0; place++, millionths /= 10) {
        if (place == DECIMALS) *--first = '.';
        *--first = (char)('0' + millionths % 10);
    }
    memcpy(text, first, (size_t)(end - first));
    return text + (end - first);
}

static void print_row(const Scene *scene) {
    View view = scene_view(scene);
    Angles angles = camera_angles_of(scene_camera(scene), view.rotation);
    Vec3 forward = quat_forward(view.rotation);
    Vec3 up = quat_rotate(view.rotation, (Vec3){0, 1, 0});
    const double columns[COLUMNS] = {
        scene_time(scene),
        view.eye.x,
        view.eye.y,
        view.eye.z,
        angles.yaw,
        angles.pitch,
        angles.roll,
        forward.x,
        forward.y,
        forward.z,
        up.x,
        up.y,
        up.z,
    };

    char row[COLUMNS * NUMBER_CAPACITY], *end = row;
    for (int i = 0; i < COLUMNS; i++) {
        end = put_number(end, columns[i]);
        *end++ = i + 1 < COLUMNS ? ',' : '\n';
    }
    fwrite(row, 1, (size_t)(end - row), stdout);
}

static ExitStatus run_trace(const Arguments *arguments) {
    ScenePlayer player;
    Error error;
    if (!scene_player_open(&player, arguments, 1, &error)) return report_failure(&error);

    puts("t,x,y,z,yaw,pitch,roll,fx,fy,fz,ux,uy,uz");
    PlayResult result = PLAY_STEPPED;
    while (result == PLAY_STEPPED && !ferror(stdout)) {
        print_row(player.scene);
        result = scene_player_step(&player, &error);
    }
    scene_player_close(&player);
    return result == PLAY_FAILED ? report_failure(&error) : STATUS_OK;
}

const Subcommand command_trace = {
    .name = "trace",
    .operands = "SCENE",
    .min_operands = 1,
    .max_operands = 1,
    .summary = "print the camera's pose on every frame, as CSV",
    .details = "The columns are t,x,y,z,yaw,pitch,roll,fx,fy,fz,ux,uy,uz, in seconds, metres and "
               "degrees; f is the camera's forward direction and u its up. With neither --take nor "
               "--time it plays one second. It needs no display and no OpenGL.",
    .flags = (const Flag *const[]){&flag_take, &flag_rate, &flag_time, &flag_size, &flag_set,
                                   &flag_allow, &flag_no_ui, NULL},
    .run = run_trace,
};

#include "window/reporter.h"

#include "base/text.h"

#include <stdlib.h>

#define SCENE_FORMAT                                                                               \
    "local cam, seen = %s, keep('seen', { travel = 0, wheel = 0 })\n"                              \
    "scene { camera = cam, background = 'blue', draw = function()\n"                               \
    "  local dx, dy = input.mouse_delta()\n"                                                       \
    "  seen.travel = seen.travel + math.abs(dx) + math.abs(dy)\n"                                  \
    "  seen.wheel = seen.wheel + input.wheel()\n"                                                  \
    "  local pressed = ('abcdefghijklmnopqrstuvwxyz'):gsub('.', function(key)\n"                   \
    "    seen[key] = seen[key] or input.pressed(key)\n"                                            \
    "    return seen[key] and key or ''\n"                                                         \
    "  end)\n"                                                                                     \
    "  if not input.pressed('space') then return end\n"                                            \
    "  local width, height = input.viewport()\n"                                                   \
    "  local x, y = input.mouse()\n"                                                               \
    "  print('report', cam.eye.x, cam.eye.y, cam.eye.z, cam.yaw, cam.pitch, width, height,\n"      \
    "        x, y, seen.travel, seen.wheel, '[' .. pressed .. ']')\n"                              \
    "end }\n%s\n"

void reporter_write(Desktop *desktop, const char *camera, const char *rest) {
    char text[4096];
    assert_true(text_format(text, sizeof text, SCENE_FORMAT, camera, rest));
    scratch_write(desktop->scratch, "scene.lua", text);
}

void reporter_launch(Desktop *desktop, const char *camera) {
    reporter_write(desktop, camera, "");
    desktop_launch(desktop, "scene.lua", "--size", "200x160", "--samples", "0", "--no-ui");
}

// The text after the word of the first whole report from `offset` on, or NULL.
static const char *find_report(Desktop *desktop, size_t offset) {
    const char *report = strstr(desktop_log(desktop) + offset, "report");
    return report && strchr(report, ']') ? report + strlen("report") : NULL;
}

SceneReport reporter_ask(Desktop *desktop) {
    size_t offset = strlen(desktop_log(desktop));
    desktop_do(desktop, "key", "--delay", "0", "space");
    desktop_wait_until(desktop, find_report(desktop, offset));

    SceneReport report;
    double *const numbers[] = {&report.eye.x,   &report.eye.y,  &report.eye.z,  &report.yaw,
                               &report.pitch,   &report.width,  &report.height, &report.mouse_x,
                               &report.mouse_y, &report.travel, &report.wheel,  NULL};
    char *next = (char *)find_report(desktop, offset);
    for (int i = 0; numbers[i]; i++) *numbers[i] = strtod(next, &next);
    next = strchr(next, '[') + 1;
    text_format(report.pressed, sizeof report.pressed, "%.*s", (int)strcspn(next, "]"), next);
    return report;
}

// A fresh X server with the viewer on it, driven as a user would drive it. The screen is 1280 x 800
// with no window manager, so the window is at its top left corner. Any failure fails the test, and
// every wait is for a condition.
//
//     DESKTOP_TEST(walks) {
//         desktop_launch(desktop, "scene.lua", "--size", "320x240");
//         desktop_do(desktop, "keydown", "w");
//         desktop_wait_for_pixel(desktop, 160, 120, 0xff0000);
//         assert_int_equal(desktop_quit(desktop), 0);
//     }
#pragma once

#include "support/scratch.h"
#include "support/testing.h"

#include <sys/types.h>

typedef struct Desktop {
    Scratch *scratch; // The viewer's working folder.
    Scratch *files;   // The screen's file and the log.
    pid_t server, viewer;
    char window[32]; // Its id, as xdotool wants it.
    const unsigned char *screen;
    size_t screen_size;
    double deadline; // Of the wait that is under way.
} Desktop;

// Opens a test that has a `desktop`; list it in main with cmocka_unit_test.
#define DESKTOP_TEST(name)                                                                         \
    static void name##_on(Desktop *desktop);                                                       \
    TEST(name) {                                                                                   \
        Desktop *desktop = desktop_create();                                                       \
        name##_on(desktop);                                                                        \
        desktop_destroy(desktop);                                                                  \
    }                                                                                              \
    static void name##_on(Desktop *desktop)

// It sets DISPLAY for this process. What a failed test leaves running ends with the test program.
Desktop *desktop_create(void);
void desktop_destroy(Desktop *desktop);

// A program beside the viewer, which appends its output to the file `log`. The words end in NULL.
pid_t start_process(const char *const *words, const char *folder, const char *log);
void stop_process(pid_t process, int signal_number);

// Starts a program in place of the viewer, with its output going to the log. The words end in NULL.
void desktop_start(Desktop *desktop, const char *const *words);
void desktop_stop(Desktop *desktop);

// Starts vantage with these arguments, and waits until its window has a scene and the focus.
#define desktop_launch(desktop, ...)                                                               \
    desktop_launch_words(desktop, (const char *const[]){VANTAGE_PROGRAM, __VA_ARGS__, NULL})
void desktop_launch_words(Desktop *desktop, const char *const *words);

// Runs xdotool, which takes several commands at once: "mousemove", "10", "20", "click", "1".
#define desktop_do(desktop, ...)                                                                   \
    desktop_run(desktop, (const char *const[]){"xdotool", __VA_ARGS__, NULL})
const char *desktop_run(Desktop *desktop, const char *const *words); // Returns what it printed.

void desktop_click(Desktop *desktop, int x, int y);
void desktop_drag(Desktop *desktop, int from_x, int from_y, int to_x, int to_y);

// Presses Ctrl+Q; or only waits for the viewer to end. Both return its exit status.
int desktop_quit(Desktop *desktop);
int desktop_wait_for_exit(Desktop *desktop);

// The colour on the screen now, as 0xRRGGBB.
unsigned desktop_pixel(const Desktop *desktop, int x, int y);

// A number that changes when anything in that part of the screen does.
uint64_t desktop_checksum(const Desktop *desktop, int x, int y, int width, int height);

// All that the viewer has printed so far.
const char *desktop_log(Desktop *desktop);

// Seconds of processor time that the viewer has used.
double desktop_processor_time(Desktop *desktop);

// Tries a condition until it holds; after a generous time it fails, and shows the log.
#define desktop_wait_until(desktop, condition)                                                     \
    for (desktop_begin_wait(desktop); !(condition);) desktop_keep_waiting(desktop, #condition)
void desktop_begin_wait(Desktop *desktop);
void desktop_keep_waiting(Desktop *desktop, const char *what);

#define desktop_wait_for_pixel(desktop, x, y, color)                                               \
    desktop_wait_until(desktop, desktop_pixel(desktop, x, y) == (color))
#define desktop_wait_for_log(desktop, text)                                                        \
    desktop_wait_until(desktop, strstr(desktop_log(desktop), text))

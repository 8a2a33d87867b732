#include "window/desktop.h"

#include "base/memory.h"
#include "base/text.h"
#include "support/run.h"
#include "system/clock.h"

#include <fcntl.h>
#include <signal.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum { SCREEN_WIDTH = 1280, SCREEN_HEIGHT = 800 };

static const double patience = 60;

pid_t start_process(const char *const *words, const char *folder, const char *log) {
    pid_t process = fork();
    assert_true(process >= 0);
    if (process > 0) return process;
    prctl(PR_SET_PDEATHSIG, SIGTERM);
    int output = open(log, O_WRONLY | O_APPEND);
    if (dup2(output, STDOUT_FILENO) >= 0 && dup2(output, STDERR_FILENO) >= 0 && chdir(folder) == 0)
        execvp(words[0], (char *const *)words);
    perror(words[0]);
    _exit(127);
}

void stop_process(pid_t process, int signal_number) {
    if (process <= 0) return;
    kill(process, signal_number);
    waitpid(process, NULL, 0);
}

static void start_server(Desktop *desktop) {
    int ends[2];
    assert_int_equal(pipe(ends), 0);
    char pipe_name[16], size[32], display[32] = ":";
    text_format(pipe_name, sizeof pipe_name, "%d", ends[1]);
    text_format(size, sizeof size, "%dx%dx24", SCREEN_WIDTH, SCREEN_HEIGHT);
    const char *folder = scratch_path(desktop->files, "");
    const char *const words[] = {"Xvfb",      "-displayfd", pipe_name, "-screen",   "0",
                                 size,        "-fbdir",     folder,    "-nolisten", "tcp",
                                 "-nocursor", "-noreset",   NULL};
    desktop->server = start_process(words, folder, scratch_write(desktop->files, "server", ""));
    close(ends[1]);

    // Xvfb writes its display number to the pipe once it is ready.
    FILE *ready = fdopen(ends[0], "r");
    bool started = fgets(display + 1, sizeof display - 1, ready) != NULL;
    fclose(ready);
    if (!started) fail_msg("Xvfb did not start: %s", scratch_read(desktop->files, "server"));
    display[strcspn(display, "\n")] = '\0';
    setenv("DISPLAY", display, true);
    // GLFW would rather use the user's own Wayland desktop.
    unsetenv("WAYLAND_DISPLAY");
    setenv("XDG_SESSION_TYPE", "x11", true);
}

// The server draws straight into this file, which ends with the pixels.
static void map_screen(Desktop *desktop) {
    int file = open(scratch_path(desktop->files, "Xvfb_screen0"), O_RDONLY);
    assert_true(file >= 0);
    desktop->screen_size = (size_t)lseek(file, 0, SEEK_END);
    desktop->screen = mmap(NULL, desktop->screen_size, PROT_READ, MAP_SHARED, file, 0);
    close(file);
    assert_true(desktop->screen != MAP_FAILED);
}

Desktop *desktop_create(void) {
    Desktop *desktop = memory_new(1, sizeof *desktop);
    desktop->scratch = scratch_create();
    desktop->files = scratch_create();
    scratch_write(desktop->files, "log", "");
    start_server(desktop);
    map_screen(desktop);
    return desktop;
}

void desktop_destroy(Desktop *desktop) {
    desktop_stop(desktop);
    munmap((void *)desktop->screen, desktop->screen_size);
    stop_process(desktop->server, SIGTERM);
    scratch_destroy(desktop->scratch);
    scratch_destroy(desktop->files);
    free(desktop);
}

void desktop_stop(Desktop *desktop) {
    stop_process(desktop->viewer, SIGKILL);
    desktop->viewer = 0;
}

void desktop_start(Desktop *desktop, const char *const *words) {
    desktop_stop(desktop);
    desktop->viewer = start_process(words, scratch_path(desktop->scratch, ""),
                                    scratch_write(desktop->files, "log", ""));
}

// The title gains the scene's name as the first frame is drawn.
static bool find_window(Desktop *desktop) {
    ProgramRun run = run_program(
        desktop->files, (const char *const[]){"xdotool", "search", "--name", ". - Vantage$", NULL});
    text_format(desktop->window, sizeof desktop->window, "%.*s", (int)strcspn(run.out, "\n"),
                run.out);
    return run.status == 0;
}

void desktop_launch_words(Desktop *desktop, const char *const *words) {
    desktop_start(desktop, words);
    desktop_wait_until(desktop, find_window(desktop));
    desktop_do(desktop, "windowfocus", desktop->window);
}

const char *desktop_run(Desktop *desktop, const char *const *words) {
    ProgramRun run = run_program(desktop->files, words);
    if (run.status != 0) fail_msg("%s %s failed: %s", words[0], words[1], run.err);
    return run.out;
}

static void move_to(Desktop *desktop, int x, int y, const char *then) {
    char x_text[16], y_text[16];
    text_format(x_text, sizeof x_text, "%d", x);
    text_format(y_text, sizeof y_text, "%d", y);
    desktop_do(desktop, "mousemove", x_text, y_text, then, "1");
}

void desktop_click(Desktop *desktop, int x, int y) {
    move_to(desktop, x, y, "mousedown");
    desktop_do(desktop, "mouseup", "1");
}

void desktop_drag(Desktop *desktop, int from_x, int from_y, int to_x, int to_y) {
    move_to(desktop, from_x, from_y, "mousedown");
    move_to(desktop, to_x, to_y, "mouseup");
}

int desktop_quit(Desktop *desktop) {
    desktop_do(desktop, "key", "ctrl+q");
    return desktop_wait_for_exit(desktop);
}

int desktop_wait_for_exit(Desktop *desktop) {
    pid_t viewer = desktop->viewer;
    desktop->viewer = 0; // Or desktop_keep_waiting would fail when it exits.
    int status = 0;
    desktop_wait_until(desktop, waitpid(viewer, &status, WNOHANG) == viewer);
    if (!WIFEXITED(status) || WEXITSTATUS(status) != 0) print_message("%s", desktop_log(desktop));
    return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

unsigned desktop_pixel(const Desktop *desktop, int x, int y) {
    assert_true(x >= 0 && x < SCREEN_WIDTH && y >= 0 && y < SCREEN_HEIGHT);
    size_t from_end = (size_t)((SCREEN_HEIGHT - y) * SCREEN_WIDTH - x) * sizeof(uint32_t);
    uint32_t pixel;
    memcpy(&pixel, desktop->screen + desktop->screen_size - from_end, sizeof pixel);
    return pixel & 0xffffff;
}

uint64_t desktop_checksum(const Desktop *desktop, int x, int y, int width, int height) {
    uint64_t sum = 0;
    for (int row = y; row < y + height; row++) {
        for (int column = x; column < x + width; column++)
            sum = sum * 1099511628211U + desktop_pixel(desktop, column, row);
    }
    return sum;
}

const char *desktop_log(Desktop *desktop) {
    return scratch_read(desktop->files, "log");
}

double desktop_processor_time(Desktop *desktop) {
    clockid_t clock;
    struct timespec used = {0};
    assert_int_equal(clock_getcpuclockid(desktop->viewer, &clock), 0);
    assert_int_equal(clock_gettime(clock, &used), 0);
    return (double)used.tv_sec + (double)used.tv_nsec * 1e-9;
}

void desktop_begin_wait(Desktop *desktop) {
    desktop->deadline = clock_now() + patience;
}

void desktop_keep_waiting(Desktop *desktop, const char *what) {
    if (desktop->viewer && waitpid(desktop->viewer, NULL, WNOHANG) == desktop->viewer) {
        desktop->viewer = 0;
        fail_msg("the viewer ended before %s; it printed:\n%s", what, desktop_log(desktop));
    }
    if (clock_now() > desktop->deadline)
        fail_msg("gave up waiting until %s; the viewer printed:\n%s", what, desktop_log(desktop));
    clock_sleep(0.005);
}

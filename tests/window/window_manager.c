#include "window/window_manager.h"

#include "base/text.h"

#include <X11/Xatom.h>
#include <X11/Xlib.h>
#include <X11/Xutil.h>
#include <ctype.h>
#include <stdlib.h>

static Display *connect_to_server(void) {
    Display *display = XOpenDisplay(NULL);
    assert_non_null(display);
    return display;
}

static Window viewer_window(const Desktop *desktop) {
    return strtoul(desktop->window, NULL, 10);
}

static Atom atom(Display *display, const char *name) {
    return XInternAtom(display, name, False);
}

static void set_text(Display *display, Window window, Atom property, Atom type, const char *text) {
    XChangeProperty(display, window, property, type, 8, PropModeReplace,
                    (const unsigned char *)text, (int)strlen(text));
}

void manager_set_scale(double scale) {
    Display *display = connect_to_server();
    char resources[64];
    text_format(resources, sizeof resources, "Xft.dpi:\t%g\n", 96 * scale);
    set_text(display, DefaultRootWindow(display), XA_RESOURCE_MANAGER, XA_STRING, resources);
    XCloseDisplay(display);
}

void manager_take_focus(void) {
    Display *display = connect_to_server();
    XSetInputFocus(display, None, RevertToNone, CurrentTime);
    XCloseDisplay(display);
}

static void set_state(const Desktop *desktop, long state) {
    Display *display = connect_to_server();
    Window window = viewer_window(desktop);
    (state == IconicState ? XUnmapWindow : XMapWindow)(display, window);
    Atom property = atom(display, "WM_STATE");
    const long value[] = {state, None};
    XChangeProperty(display, window, property, property, 32, PropModeReplace,
                    (const unsigned char *)value, 2);
    if (state == NormalState) XSetInputFocus(display, window, RevertToNone, CurrentTime);
    XCloseDisplay(display);
}

void manager_minimise(const Desktop *desktop) {
    set_state(desktop, IconicState);
}

void manager_restore(const Desktop *desktop) {
    set_state(desktop, NormalState);
}

static void send_message(Display *display, Window window, const char *type, const long data[5]) {
    XEvent event = {.xclient = {.type = ClientMessage,
                                .window = window,
                                .message_type = atom(display, type),
                                .format = 32}};
    memcpy(event.xclient.data.l, data, sizeof event.xclient.data.l);
    XSendEvent(display, window, False, NoEventMask, &event);
}

void manager_close(const Desktop *desktop) {
    Display *display = connect_to_server();
    send_message(display, viewer_window(desktop), "WM_PROTOCOLS",
                 (long[5]){(long)atom(display, "WM_DELETE_WINDOW")});
    XCloseDisplay(display);
}

static void answer_with_file(Display *display, const XSelectionRequestEvent *request,
                             const char *path) {
    char list[3 * PATH_CAPACITY] = "file://";
    for (const unsigned char *byte = (const unsigned char *)path; *byte; byte++)
        text_append(list, sizeof list, isalnum(*byte) || *byte == '/' ? "%c" : "%%%02X", *byte);
    text_append(list, sizeof list, "\r\n");
    set_text(display, request->requestor, request->property, request->target, list);

    XEvent answer = {.xselection = {.type = SelectionNotify,
                                    .requestor = request->requestor,
                                    .selection = request->selection,
                                    .target = request->target,
                                    .property = request->property,
                                    .time = request->time}};
    XSendEvent(display, request->requestor, False, NoEventMask, &answer);
}

// The source's side of the XDND protocol, in version 5.
void manager_drop_file(Desktop *desktop, const char *path) {
    Display *display = connect_to_server();
    Window source = XCreateSimpleWindow(display, DefaultRootWindow(display), 0, 0, 1, 1, 0, 0, 0);
    XSetSelectionOwner(display, atom(display, "XdndSelection"), source, CurrentTime);
    send_message(display, viewer_window(desktop), "XdndEnter",
                 (long[5]){(long)source, 5 << 24, (long)atom(display, "text/uri-list")});
    send_message(display, viewer_window(desktop), "XdndDrop", (long[5]){(long)source});

    XEvent event;
    desktop_wait_until(desktop, XCheckTypedEvent(display, SelectionRequest, &event));
    answer_with_file(display, &event.xselectionrequest, path);
    desktop_wait_until(desktop, XCheckTypedEvent(display, ClientMessage, &event)); // XdndFinished
    XCloseDisplay(display);
}

bool manager_cursor_is_held(void) {
    Display *display = connect_to_server();
    int result = XGrabPointer(display, DefaultRootWindow(display), False, 0, GrabModeAsync,
                              GrabModeAsync, None, None, CurrentTime);
    XUngrabPointer(display, CurrentTime);
    XCloseDisplay(display);
    return result == AlreadyGrabbed;
}

// What a window manager or a file manager would do to the viewer's window, since the test desktop
// has neither. The X server has carried out each request by the time that its function returns.
#pragma once

#include "window/desktop.h"

// The monitor's scale, for viewers that start from now on.
void manager_set_scale(double scale);

void manager_take_focus(void);
void manager_minimise(const Desktop *desktop);
void manager_restore(const Desktop *desktop);

// A click on the window's close button.
void manager_close(const Desktop *desktop);

void manager_drop_file(Desktop *desktop, const char *path);

// Whether the viewer holds the cursor. Asking grabs it for a moment, so ask only when no change is
// on its way.
bool manager_cursor_is_held(void);

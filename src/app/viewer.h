// The window and its frame loop. It only connects the parts: the window's events go through the
// interface and the outside view to the session, and the session's scene goes to the picture.
#pragma once

#include "app/arguments.h"

// The flags that viewer_run obeys. Ends with NULL.
extern const Flag *const viewer_flags[];

// Shows a scene until the user quits. With no path, that is the walk scene and a list of the rest.
ExitStatus viewer_run(const Arguments *arguments, const char *path);

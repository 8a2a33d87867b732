// --feedback: one self-contained web page for each student.
#pragma once

#include "app/marking/marks.h"
#include "system/file.h"

// Whether a scene has a failed case with no figure, for which its page shows a picture.
bool feedback_wants_picture(const CheckedScene *scene);

// Writes a page for each of an stb_ds array of scenes. `pictures` has a PNG for each, which may be
// empty. `title` may be "". It replaces pages that it wrote before, and no other file.
bool feedback_write(const char *folder, const char *title, const CheckedScene *scenes,
                    const FileText *pictures, Error *error);

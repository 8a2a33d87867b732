// What a marker's file takes away from the submissions that it marks, beyond the sandbox's own
// rules. Whoever makes a Restrictions owns its arrays; scenes only borrow it.
#pragma once

#include "base/memory.h"
#include "system/file.h"

typedef struct FunctionName {
    char text[48]; // "damp", "mat4.perspective", or a method such as "Camera:project".
} FunctionName;

typedef struct Restrictions {
    FileStamp *hidden;      // Files that cannot be read, under any name: an stb_ds array.
    FunctionName *withheld; // Functions that raise an error when called: an stb_ds array.
    // For the marker's file itself: no file in its folder, where a student may have put one, can
    // stand in for a module of the built-in library.
    bool library_first;
} Restrictions;

static inline bool restrictions_hide(const Restrictions *restrictions, FileStamp file) {
    for (int i = 0; restrictions && i < arrlen(restrictions->hidden); i++)
        if (file_stamp_equal(restrictions->hidden[i], file)) return true;
    return false;
}

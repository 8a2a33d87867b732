// Compares and merges texts line by line, so that edits made here and edits made in the user's own
// editor can be applied, and taken back, independently.
#pragma once

#include "edit/lua/lua_edit.h"

bool merge_equal(LuaText a, LuaText b);

// `theirs` with the changes that turn `base` into `ours`. Where both changed a line in different
// ways, theirs stands and `*conflicts` is set. The caller frees the bytes.
Draft merge_texts(LuaText base, LuaText ours, LuaText theirs, bool *conflicts);

// How many lines were changed, added or removed.
int merge_changed_lines(LuaText before, LuaText after);

// Where a line of `before`, from 1, is in `after`. If it was removed, the result is minus the line
// that has its place.
int merge_follow_line(LuaText before, LuaText after, int line);

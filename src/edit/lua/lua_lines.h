// Adds, copies and deletes whole statements and list items in Lua source, in the file's own style.
// New text is given as StyLua would write it, with two spaces to an indent and "\n" between lines.
#pragma once

#include "edit/lua/lua_edit.h"

// The lines of a call that is a statement with nothing else on them but a comment. Fails, saying
// why, for any other call.
bool edit_statement_lines(LuaText text, LuaCall call, LuaSpan *lines, Error *error);

// Repeats lines below themselves. Returns the line that the copy starts on.
int edit_copy_lines(Draft *draft, LuaSpan lines);

// Adds `callee { options }` on a line of its own at the end of the file, before any `return`.
// Returns its line.
int edit_append_call(Draft *draft, const char *callee, const char *options);

// Adds a paragraph after the call's last line. Returns the line that it starts on.
int edit_insert_after(Draft *draft, LuaCall call, const char *paragraph);

// Adds an item after the one at `index` of a table, on a new line if that one has its own.
void edit_insert_item(Draft *draft, const LuaItemList *list, int index, const char *item);

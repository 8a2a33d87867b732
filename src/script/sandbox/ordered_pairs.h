// A table's keys in an order that is the same on every run.
#pragma once

#include "base/suggest.h"

#include <lua.h>

// Replaces `pairs` with one whose order is the same on every run.
void ordered_pairs_open(lua_State *L);

// Pushes a list of the keys of the table at `index` in that order, but for the integers from 1 to
// `skipped`, and returns how many there are. With none, it pushes nil.
int push_ordered_keys(lua_State *L, int index, lua_Integer skipped);

// Offers the string keys of the table at `index`, which must outlast the suggestion.
void offer_table_keys(lua_State *L, int index, Suggestion *suggestion);

// What happens when a script reads a global that was never assigned. In the scene's own file that
// is nearly always a typo, so it is an error that tries to say what was meant. Libraries do it on
// purpose, as in `unpack or table.unpack`, so in a module it gives nil, and the message is kept for
// any error that follows from it.
#pragma once

#include "base/error.h"
#include "base/knob.h"

#include <lua.h>

// One place at which such a read gave nil.
typedef struct UndefinedRead {
    CallSite site;
    char name[64];
    char message[192];
    bool misspelt; // The message names what was probably meant.
} UndefinedRead;

// Call it once the globals of the API are defined.
void undefined_globals_open(lua_State *L);

// Adds a hint to an error that one of these reads, an stb_ds array, has probably caused.
void undefined_globals_explain(const UndefinedRead *reads, Error *error);

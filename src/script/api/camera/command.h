// The `cmd` that a Lua controller's step is given.
#pragma once

#include "script/api/userdata.h"

extern const ApiType command_type; // Holds a Command.

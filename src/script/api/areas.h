// The list of everything that a script can see.
#pragma once

#include "script/api/api.h"

// Every area, in the order of the reference; ends with NULL.
extern const ApiArea *const api_areas[];

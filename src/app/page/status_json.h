// What a web page shows of the viewer: `Status` in src/web/engine/types.ts.
#pragma once

#include "app/viewer_state.h"
#include "base/json.h"

void status_json_write(Json *json, const Viewer *viewer);

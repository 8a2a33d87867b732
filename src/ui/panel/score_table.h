// The table in the timeline that shows a take's score beside the ghost's.
#pragma once

#include "session/status.h"
#include "ui/gui/gui.h"

// In multiples of gui_em.
float score_table_width(const Status *status);

void score_table_show(const Status *status, GuiPoint at, float height);

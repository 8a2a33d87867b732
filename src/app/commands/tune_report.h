// What `vantage tune` prints about a search that has ended.
#pragma once

#include "app/arguments.h"
#include "session/search/search_run.h"

void tune_report_json(const SearchRun *search);

// The scores as a table, then the values, and the `vantage set` command that saves them.
void tune_report_text(const SearchRun *search, const Arguments *arguments);

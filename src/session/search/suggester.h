// Suggest, in the window: what the user has chosen to search, and the search itself, which runs in
// the background. A Suggester owns all of that.
#pragma once

#include "session/live_scene.h"
#include "session/request.h"
#include "session/runs/worker.h"
#include "session/search/search_run.h"
#include "session/search/suggest_status.h"

typedef struct Suggester {
    SuggestStatus status;
    Take *takes; // An stb_ds array of those that are kept.
    Worker worker;
} Suggester;

// Stops any search, and forgets the choices and the takes. It also sets up a {0} one.
void suggester_reset(Suggester *suggester);

// False if a run is left going.
bool suggester_free(Suggester *suggester);

// Adds a copy of a take to those that a search scores, unless it is there already.
void suggester_keep_take(Suggester *suggester, const Take *take);

// False if the request is not one of Suggest's.
bool suggester_request(Suggester *suggester, LiveScene *live, const Request *request,
                       FrameTiming timing);

// The scene or its tuning has changed, so a search or its result is out of date.
void suggester_invalidate(Suggester *suggester, LiveScene *live);

// A search that has ended with new values, for the caller to apply, pass to suggester_announce and
// run_free; else NULL.
SearchRun *suggester_collect(Suggester *suggester, LiveScene *live);
void suggester_announce(Suggester *suggester, LiveScene *live, const SearchRun *search);

// The viewer as a web page drives it. The browser build exports every function here to
// src/web/engine.ts, and src/web/engine/types.ts describes the JSON. It is plain C, so that every
// build compiles it. Times are in seconds.
#pragma once

#include "window/window.h"

typedef struct Page Page;

// Opens the viewer with the words of a command line, which must outlast the page. Unless it is
// `patient`, scripts get under a second, since the page's editor waits for them. On failure it
// prints why, and returns NULL.
Page *page_open(int count, char **words, bool patient);

Window *page_window(const Page *page);

// One turn of the frame loop. Returns 0 if it drew, else how long to wait for the next turn. After
// a failure, which it prints, the result is negative.
double page_tick(Page *page);

// Makes every GL object again, for a context that was lost and has come back.
bool page_restore_graphics(Page *page);

// `name` is a RequestName, "open" or "open_take" with a path as `text`, or the number of a request
// from page_shortcuts. False if there is no such request.
bool page_request(Page *page, const char *name, const char *text);

// Whether the picture shows the exercise's verdict, as it does at first.
void page_show_verdict(Page *page, bool shown);

// Sets the time limit of loads, or with 0 the usual one, and tries a failed load again.
void page_allow_loads(Page *page, double seconds);

// This JSON lasts until the next call.
const char *page_status(Page *page);

// Release this JSON with free.
char *page_shortcuts(void);
char *page_api(void);

// "Did you mean": offer every valid name, then ask for the one nearest to what the user typed.
// A Suggestion borrows the strings that it is given.
#pragma once

typedef struct Suggestion {
    const char *typed;
    const char *nearest; // NULL while nothing offered is near enough to be a typo.
    int distance;
    char hint[96];
} Suggestion;

Suggestion suggestion_for(const char *typed);
void suggestion_offer(Suggestion *suggestion, const char *name);

// "; did you mean 'name'?" to end a message with, or "" when nothing was near.
const char *suggestion_hint(Suggestion *suggestion);

// Replaces <ctype.h>, which follows the locale, with ASCII's classes inside Lua's libraries.
#pragma once

#include <ctype.h>

static inline int ascii_between(int c, int first, int last) {
    return c >= first && c <= last;
}

static inline int ascii_tolower(int c) {
    return ascii_between(c, 'A', 'Z') ? c - 'A' + 'a' : c;
}

static inline int ascii_toupper(int c) {
    return ascii_between(c, 'a', 'z') ? c - 'a' + 'A' : c;
}

#undef tolower
#undef toupper
#define tolower ascii_tolower
#define toupper ascii_toupper

// Locales differ in how they class the bytes beyond ASCII. Digits are the same in all of them.
#undef isalnum
#undef isalpha
#undef iscntrl
#undef isgraph
#undef islower
#undef ispunct
#undef isspace
#undef isupper
#define isalnum(c) ((c) < 128 && (isalnum)(c))
#define isalpha(c) ((c) < 128 && (isalpha)(c))
#define iscntrl(c) ((c) < 128 && (iscntrl)(c))
#define isgraph(c) ((c) < 128 && (isgraph)(c))
#define islower(c) ((c) < 128 && (islower)(c))
#define ispunct(c) ((c) < 128 && (ispunct)(c))
#define isspace(c) ((c) < 128 && (isspace)(c))
#define isupper(c) ((c) < 128 && (isupper)(c))

// The code of cgltf and fast_obj, which come as headers alone.
#ifndef __clang_analyzer__
#define CGLTF_IMPLEMENTATION
#define FAST_OBJ_IMPLEMENTATION
#endif

#ifdef __clang__ // Both let numbers that are too long wrap round, and their callers check results.
#pragma clang attribute push(__attribute__((no_sanitize("undefined"))), apply_to = function)
#endif
#include <cgltf.h>
#include <fast_obj.h>
#ifdef __clang__
#pragma clang attribute pop
#endif

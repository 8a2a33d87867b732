# The library `lua`: the pinned release, patched in the build folder, without the io, os, debug and
# package libraries. tests/script/sandbox/test_interpreter.c tests each patch.
use_pinned(lua)
set(lua_folder ${CMAKE_BINARY_DIR}/lua)
file(GLOB lua_files RELATIVE ${lua_SOURCE_DIR}/src ${lua_SOURCE_DIR}/src/*.[ch])
list(FILTER lua_files EXCLUDE REGEX "^(lua|luac|linit|liolib|loslib|ldblib|loadlib)\\.c$")
foreach(file IN LISTS lua_files)
  file(READ ${lua_SOURCE_DIR}/src/${file} lua_text_${file})
endforeach()

# Replaces text that the file must hold exactly once. In `new`, @@ stands for the old text.
function(patch_lua file old new)
  string(FIND "${lua_text_${file}}" "${old}" first)
  string(FIND "${lua_text_${file}}" "${old}" last REVERSE)
  if(first EQUAL -1 OR NOT first EQUAL last)
    message(FATAL_ERROR "Lua's ${file} does not hold this exactly once: ${old}")
  endif()
  string(REPLACE "@@" "${old}" new "${new}")
  string(REPLACE "${old}" "${new}" text "${lua_text_${file}}")
  set(lua_text_${file} "${text}" PARENT_SCOPE)
endfunction()

# Three faults of 5.4.7, which upstream fixed in 5.4.8.

# In upvalue[a < b], the comparison must be finished before the table is loaded into a register.
patch_lua(lcode.c "void luaK_exp2val (FuncState *fs, expdesc *e) {"
          "@@ if (e->k == VJMP) luaK_exp2anyreg(fs, e);")
# A __newindex table that only a weak metatable holds must survive a collection while it grows.
patch_lua(lvm.c "luaH_finishset(L, h, key, slot, val);"
          "sethvalue2s(L, L->top.p, h); L->top.p++; @@ L->top.p--;")
# Closing a coroutine discards its calls, so the message handler of an xpcall among them goes too.
patch_lua(lstate.c "status = luaD_closeprotected(L, 1, status);" "L->errfunc = 0; @@")

# An error in a coroutine.wrap keeps its own line, and does not get the caller's in front of it.
patch_lua(lcorolib.c "luaL_where(L, 1);" "lua_pushliteral(L, \"\");")

# Letters and their order are ASCII's, whatever locale the window system has set.
patch_lua(lstrlib.c "#include \"lualib.h\"" "@@\n#include \"lua_ascii.h\"\n#include \"lua_steps.h\"")
patch_lua(lbaselib.c "#include \"lualib.h\"" "@@\n#include \"lua_ascii.h\"")
patch_lua(lvm.c "strcoll(s1, s2)" "strcmp(s1, s2)")

# Numbers are read, written and computed by C99's functions on Windows too.
patch_lua(luaconf.h "#define LUA_USE_C89\t/* broadly, Windows is C89 */" "")

# Whatever can run for long counts its steps: see lua_poll.h.
patch_lua(lstate.h "lua_WarnFunction warnf;" "lua_Poll poll; ptrdiff_t steps_left; @@")
patch_lua(lstate.h "#include \"lua.h\"" "@@\n#include \"lua_poll.h\"")
patch_lua(lstate.c "g->warnf = NULL;" "@@ g->poll = NULL; g->steps_left = 0;")
foreach(name lapi ldo lgc llex lstring lvm)
  patch_lua(${name}.c "#include \"lstate.h\"" "@@\n#include \"lua_steps.h\"")
endforeach()
# The host hears of a failed allocation before `pcall` or a coroutine can catch it.
patch_lua(ldo.c "l_noret luaD_throw (lua_State *L, int errcode) {"
          "@@ if (errcode == LUA_ERRMEM && G(L)->poll) G(L)->steps_left = G(L)->poll(L, 1);")
# Loops and calls.
patch_lua(lvm.c "{ pc += GETARG_sJ(i) + e;" "{ if (GETARG_sJ(i) < 0) spend_in_loop(); pc += GETARG_sJ(i) + e;")
patch_lua(lvm.c "vmcase(OP_FORLOOP) {" "@@ spend_in_loop();")
patch_lua(lvm.c " startfunc:" "@@ spend(L, 1);")
patch_lua(ldo.c "n = (*f)(L);" "@@ spend(L, LUA_C_CALL_STEPS);")
# The table library and the compiler.
patch_lua(lapi.c "LUA_API int lua_geti (lua_State *L, int idx, lua_Integer n) {" "@@ spend(L, 1);")
patch_lua(llex.c "void luaX_next (LexState *ls) {" "@@ spend(ls->L, 1);")
# Work on long strings, and whole collections.
patch_lua(lapi.c "  if (len != NULL)\n" "  owe(L, steps_for(tsslen(tsvalue(o))));\n@@")
patch_lua(lstring.c "TString *luaS_createlngstrobj (lua_State *L, size_t l) {" "@@ owe(L, steps_for(l));")
patch_lua(lvm.c "void luaV_concat (lua_State *L, int total) {" "@@ spend(L, 0);")
patch_lua(lvm.c "return l_strcmp(tsvalue(l), tsvalue(r)) < 0;" "{ spend_on_string(L, l); @@ }")
patch_lua(lvm.c "return l_strcmp(tsvalue(l), tsvalue(r)) <= 0;" "{ spend_on_string(L, l); @@ }")
patch_lua(lvm.c "return luaS_eqlngstr(tsvalue(t1), tsvalue(t2));" "if (L) spend_on_string(L, t1); @@")
patch_lua(lgc.c "void luaC_fullgc (lua_State *L, int isemergency) {" "@@ G(L)->steps_left = 0;")
# Searching and repeating strings.
patch_lua(lstrlib.c "if (p != ms->p_end) {" "spend(ms->L, 1 + steps_for(ms->p_end - p)); @@")
patch_lua(lstrlib.c "while (singlematch(ms, s + i, p, ep))"
          "while (spend(ms->L, 1 + steps_for(ep - p)), singlematch(ms, s + i, p, ep))")
patch_lua(lstrlib.c "while (++s < ms->src_end) {" "@@ spend(ms->L, 1);")
patch_lua(lstrlib.c "len = ms->capture[l].len;" "@@ spend(ms->L, len <= MAXSIZE ? steps_for(len) : 0);")
patch_lua(lstrlib.c "*lmemfind (" "@@lua_State *L, ")
patch_lua(lstrlib.c "= lmemfind(" "@@L, ")
patch_lua(lstrlib.c "if (memcmp(init, s2+1, l2) == 0)" "spend(L, 1 + steps_for(l2)); @@")
patch_lua(lstrlib.c "if (n <= 0)\n    lua_pushliteral" "if (n <= 0 || l + lsep == 0)\n    lua_pushliteral")

# Only files that differ are written, so that configuring again compiles nothing.
foreach(file IN LISTS lua_files)
  file(WRITE ${lua_folder}/${file}.new "${lua_text_${file}}")
  file(COPY_FILE ${lua_folder}/${file}.new ${lua_folder}/${file} ONLY_IF_DIFFERENT)
  file(REMOVE ${lua_folder}/${file}.new)
  unset(lua_text_${file})
endforeach()

# Lua is compiled as one file, which lets the interpreter inline its tables and its allocator.
list(FILTER lua_files INCLUDE REGEX "\\.c$")
list(TRANSFORM lua_files REPLACE "(.+)" "#include \"\\1\"\n")
list(JOIN lua_files "" includes)
file(CONFIGURE OUTPUT ${lua_folder}/all.c
     CONTENT "#define LUA_CORE\n#define LUA_LIB\n#define ltable_c\n#define lvm_c\n${includes}")
add_library(lua STATIC ${lua_folder}/all.c ${CMAKE_CURRENT_LIST_DIR}/lua/lua_poll.c
                       ${CMAKE_CURRENT_LIST_DIR}/lua/lua_read.c)
target_include_directories(lua SYSTEM PUBLIC ${lua_folder} ${CMAKE_CURRENT_LIST_DIR}/lua)
target_link_libraries(lua PUBLIC m)
# 5.3's math.pow and the like are there, as in Lua's own makefile.
target_compile_definitions(lua PUBLIC LUA_COMPAT_5_3)
target_compile_options(lua PRIVATE -w $<$<CONFIG:Release>:-O2>)
set_target_properties(lua PROPERTIES C_EXTENSIONS ON)

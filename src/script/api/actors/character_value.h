// A script's character. Its userdata is kept in the registry under its own address, so it lasts as
// long as the scene.
#pragma once

#include "camera/motion/character.h"
#include "script/api/names.h"

typedef struct CharacterValue {
    Character character;
    Character declared; // As its call made it.
    char name[NAME_CAPACITY];
    Bindings keys;
    KeySet named_keys; // Those that its `keys` option names.
    bool takes_input;
    bool steered;     // The script has given `steering` for the next step.
    bool was_steered; // And did for the last.
    CharacterCommand steering;
    bool jump_was_held; // By the script, on the step before.
    bool teleport_seen; // The cameras have had a step since its last teleport.
} CharacterValue;

#include "camera/zone.h"

#define FIELD(field) offsetof(Zone, field)

// clang-format off
static const Option options[] = {
    {"name", OPTION_CUSTOM, .lua_type = "string", .flags = OPTION_AT_CREATION,
     .help = "Its prefix in the panel and for `--set`; by default `zone`, `zone2` and so on."},
    {"camera", OPTION_CUSTOM, .lua_type = "Camera", .flags = OPTION_NO_DEFAULT,
     .help = "The camera to use while the target is inside. With none, the zone only reports `inside`."},
    {"watch", OPTION_CUSTOM, .lua_type = "Target",
     .help = "The target; by default, the first character."},
    {"blend", OPTION_NUMBER, FIELD(blend), {.number = 0.5}, .range = {0, 3600}, .slider = {0, 3},
     .unit = "s", .help = "How long the change to its camera takes, and the change back."},
    EASING_OPTION(FIELD(easing)),
    {"margin", OPTION_NUMBER, FIELD(margin), {.number = 0.5}, .range = {0, 1e6}, .slider = {0, 3},
     .unit = "m", .help = "How far outside the box the target must go to leave, so that the camera does not flicker."},
    {"priority", OPTION_INTEGER, FIELD(priority), .range = {-1e6, 1e6}, .slider = {-10, 10},
     .help = "Where zones overlap the highest wins, and among equals the one entered last."},
    {"at", OPTION_POINT, FIELD(at), WITHIN_EXTENT, .slider = {-50, 50}, .unit = "m",
     .help = "The centre of its box."},
    {"size", OPTION_SIZE, FIELD(size), .range = {0, CAMERA_EXTENT}, .slider = {0, 50}, .unit = "m",
     .flags = OPTION_REQUIRED, .help = "The sides of its box, along x, y and z."},
};
// clang-format on

const OptionTable zone_options = {
    "zone",
    "Makes a zone, while the file loads: a box that switches to a camera when a target enters it. "
    "Outside every zone, the camera from before is used again.",
    options, COUNT_OF(options), NULL};

void zone_update(Zone *zone, int *latest_entry) {
    bool was_inside = zone->entry > 0 && !target_has_teleported(&zone->watch);
    double margin = was_inside ? zone->margin : 0;
    Vec3 offset = vec3_sub(target_point(&zone->watch), zone->at);
    bool is_inside = fabs(offset.x) <= zone->size.x / 2 + margin &&
                     fabs(offset.y) <= zone->size.y / 2 + margin &&
                     fabs(offset.z) <= zone->size.z / 2 + margin;
    if (!is_inside)
        zone->entry = 0;
    else if (zone->entry == 0)
        zone->entry = ++*latest_entry;
}

bool zone_outranks(const Zone *zone, const Zone *other) {
    if (zone->entry == 0 || !other) return zone->entry > 0;
    return zone->priority == other->priority ? zone->entry > other->entry
                                             : zone->priority > other->priority;
}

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

// The share of a straight move at which it goes into or out of a box centred on the origin.
static double crossing_share(Vec3 from, Vec3 to, Vec3 half, bool enters) {
    const double axes[3][3] = {
        {from.x, to.x, half.x}, {from.y, to.y, half.y}, {from.z, to.z, half.z}};
    double share = enters ? 0 : 1;
    for (int i = 0; i < 3; i++) {
        double start = axes[i][0], end = axes[i][1], outside = enters ? start : end;
        if (fabs(outside) <= axes[i][2] || start == end) continue;
        double at_face = (copysign(axes[i][2], outside) - start) / (end - start);
        share = enters ? fmax(share, at_face) : fmin(share, at_face);
    }
    return fmax(0, fmin(share, 1));
}

void zone_update(Zone *zone, int *latest_entry) {
    bool was_inside = zone->entry > 0 && !target_has_teleported(&zone->watch);
    double margin = was_inside ? zone->margin : 0;
    Vec3 offset = vec3_sub(target_point(&zone->watch), zone->at);
    Vec3 half = {zone->size.x / 2 + margin, zone->size.y / 2 + margin, zone->size.z / 2 + margin};
    bool is_inside =
        fabs(offset.x) <= half.x && fabs(offset.y) <= half.y && fabs(offset.z) <= half.z;
    zone->crossing =
        is_inside == was_inside ? 0 : crossing_share(zone->offset, offset, half, is_inside);
    zone->overshoot = vec3_scale(vec3_sub(offset, zone->offset), 1 - zone->crossing);
    zone->offset = offset;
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

#include "camera/enter_level.h"

#include "camera/motion/floor_search.h"

// In metres and degrees.
static const double EYE_HEIGHT = 1.65, TARGET_HEIGHT = 1.35, BOOM_LENGTH = 4, BOOM_PITCH = -12;
static const double STEP_HEIGHT = 0.5;  // Games have steeper stairs than buildings do.
static const double STANDING_LIMIT = 3; // A point no higher than this above a floor is on it.

static bool goes_on_foot(const Camera *camera) {
    return camera_option(camera, "step_height", NULL) != NULL;
}

// Where the user's attention is: at a target, or else at the eye or what it looks at.
static Vec3 place_of_interest(const Camera *from, const Collider *collider) {
    Vec3 eye = from->view.eye, target;
    Hit hit;
    if (camera_target(from, &target)) return target;
    if (collider_cast(collider, cast_ray(eye, (Vec3){0, -1, 0}, STANDING_LIMIT), &hit)) return eye;
    return collider_cast(collider, cast_ray(eye, camera_forward(from), INFINITY), &hit) ? hit.point
                                                                                        : eye;
}

static void stand(Camera *camera, const Camera *from, const Collider *collider) {
    Vec3 near = place_of_interest(from, collider), target;
    Footing footing;
    Hit below;
    bool was_on_foot =
        goes_on_foot(from) &&
        collider_cast(collider, cast_ray(near, (Vec3){0, -1, 0}, STANDING_LIMIT), &below);
    if (was_on_foot)
        footing.feet = below.point;
    else if (!floor_search(collider, near, &footing))
        return;
    if (was_on_foot || vec3_distance(from->view.eye, footing.feet) < STANDING_LIMIT)
        footing.yaw = from->angles.yaw;

    bool follows = camera_target(camera, &target);
    Vec3 point = vec3_add(footing.feet, (Vec3){0, follows ? TARGET_HEIGHT : EYE_HEIGHT, 0});
    camera_try_set(camera, follows ? "target" : "eye", (OptionValue){.vector = point});
    camera_try_set(camera, "max_distance", (OptionValue){.number = 100 * BOOM_LENGTH});
    camera_try_set(camera, "min_distance", (OptionValue){.number = BOOM_LENGTH / 16});
    camera_try_set(camera, "distance", (OptionValue){.number = BOOM_LENGTH});
    camera_try_set(camera, "yaw", (OptionValue){.number = footing.yaw});
    camera_try_set(camera, "pitch", (OptionValue){.number = follows ? BOOM_PITCH : 0});
    if (!goes_on_foot(from))
        camera_try_set(camera, "step_height", (OptionValue){.number = STEP_HEIGHT});
    camera_snap(camera);
}

bool camera_enter_level(Camera *camera, const Camera *from, const Collider *collider) {
    if (!collider_has_level(collider)) return false;
    if (goes_on_foot(camera) && vec3_equal(camera_up_axis(camera), (Vec3){0, 1, 0}))
        stand(camera, from, collider);
    Box bounds = collider_bounds(collider);
    double reach =
        vec3_distance(camera->view.eye, box_center(bounds)) + vec3_length(box_size(bounds));
    if (!(camera->roles_set & ROLE_FAR) && reach > camera->view.lens.far)
        camera->view.lens.far = fmin(ceil(reach), REMOTE_BOUND);
    return true;
}

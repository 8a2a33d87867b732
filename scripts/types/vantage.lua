---@meta
-- The API of a Vantage scene, for lua-language-server. It is generated, and never run.

---@alias Point vec3|number[]|{ x: number, y: number, z: number }
---@alias Target Point|Character|(Point|Character)[]
---@alias Area number[]|{ x: number, z: number }
---@alias Color ColorName|string|number[]|{ r: number, g: number, b: number, a?: number }|vec3
---@alias Rotation quat|Angles

---@class Angles
---@field yaw? number # A turn to the left, about y. Unit: degrees.
---@field pitch? number # Then a tilt upwards. Unit: degrees.
---@field roll? number # Then a lift of the right side. Unit: degrees.

---@class FogOptions
---@field near? number # Where the fog begins. Unit: m. Range: 0 to 1e+12. Default: `0`.
---@field far? number # Where it hides everything. Unit: m. Range: 0 to 1e+12. Default: `100`.
---@field color? Color # The fog's colour; the background's if left out.

---What `checker` makes, for a `texture`.
---@class Texture

---What `model_info` gives, in the file's own axes and units.
---@class ModelInfo
---@field triangles integer # How many triangles it has, counting every copy of a mesh.
---@field min vec3 # The lowest corner of the box around them; nil if there are none.
---@field max vec3 # The highest corner.
---@field nodes table<string, ModelNode> # Its named nodes, or an OBJ's objects and groups.
---@field cameras table<string, ModelCamera> # By the node's name, or else the camera's, or else `camera1`, `camera2` and so on.

---A node of a model, with all that is below it.
---@class ModelNode
---@field at vec3 # Where it is, measured from the file's origin.
---@field rotation quat # How it is turned, in the file's axes.
---@field triangles integer # How many triangles it has, counting every copy of a mesh.
---@field min vec3 # The lowest corner of the box around them; nil if there are none.
---@field max vec3 # The highest corner.

---A camera in a glTF file.
---@class ModelCamera
---@field at vec3 # Where it is, measured from the file's origin.
---@field rotation quat # How it is turned, in the file's axes.
---@field fov number? # Its vertical field of view, in degrees, unless it is orthographic.
---@field ortho_height number? # How much it shows from bottom to top, if it is orthographic.
---@field near number # The distance to its near plane.
---@field far number? # The distance to its far plane, if it has one.

---One of the scene's lights. Each of its options can be read and assigned.
---@class Light
---@field color Color # Its colour.
---@field intensity number # Its brightness.
---@field ambient number # The share of it that reaches every surface.
---@field direction Point # The way that a sun's light travels.
---@field shadows boolean # Whether a sun casts shadows.
---@field at Point # Where a point light is.
---@field range number # Where a light that is not a sun has faded to nothing.

---What `sky` makes, for a `background`.
---@class Sky

---A camera. Each option of its controller is also a field, to read and to assign.
---@class Camera
---@field forward vec3 # The way that it looks, of length 1. Read only.
---@field right vec3 # Its own x axis, of length 1. Read only.
---@field up vec3 # Its own y axis, of length 1. Read only.
---@field rotation Rotation # Its rotation in the world. Assigning it sets `yaw`, `pitch` and `roll`.
---@field smoothing number # The half-life with which speed, turning and zoom follow the input. Unit: s. Range: 0 to 60.
---@field smooth_look boolean # Whether `smoothing` eases turning too; without it, looking is immediate.
---@field sensitivity number # How far the mouse turns it. Unit: degrees/px. Range: 0 to 360.
---@field invert_y boolean # Whether moving the mouse or the stick down looks up.
---@field mouse "drag"|"capture" # Whether the mouse looks while its left button is held, or is captured and always does.
---@field turn_speed number # How fast keys and the stick turn it. Unit: degrees/s. Range: 0 to 36000.
---@field min_pitch number # How far down it can look, while it is level. Unit: degrees. Range: -90 to 90.
---@field max_pitch number # How far up it can look, while it is level. Unit: degrees. Range: -90 to 90.
---@field stick_dead_zone number # The part of a gamepad stick's travel that does nothing. Range: 0 to 0.9.
---@field keys CameraKeys # Other keys for some actions, such as `{ turn_left = "left", run = { "r", "pad_a" } }`.
---@field eye vec3|number[] # Where the camera is. Unit: m. Range: -1e+12 to 1e+12.
---@field yaw number # How far it is turned to the left of -z. Unit: degrees.
---@field pitch number # How far it looks up. Unit: degrees.
---@field roll number # How far its right side is lifted. Unit: degrees.
---@field up_axis vec3|number[] # Which way is up: yaw turns about it, and walking is across it. Range: -1e+12 to 1e+12.
---@field fov number # The field of view, from bottom to top. Unit: degrees. Range: 0.1 to 179.
---@field focal_length number # Unless it is 0, this and the sensor's height decide `fov`. Unit: mm. Range: 0 to 100000.
---@field sensor number|Area # The sensor's height, or its width and height. The picture spans the height, and is as wide as the window makes it. Unit: mm. Range: 0.01 to 10000.
---@field shift number|Area # Moves the view right and up with no turn, as fractions of the picture's width and height. Range: -10 to 10.
---@field near number # Nothing nearer than this is drawn. Unit: m. Range: 1e-06 to 1e+09.
---@field far number # Nothing farther than this is drawn. Unit: m. Range: 1e-05 to 1e+12.
---@field projection "perspective"|"orthographic" # Whether things look smaller with distance.
---@field stages Stage[] # What changes the pose and lens that are shown, after the controller.
---@field speed number # How fast it walks forward and back. Unit: m/s. Range: 0 to 1000000.
---@field strafe_factor number # Its sideways speed, as a share of `speed`. Range: 0 to 1000.
---@field run_factor number # How many times faster it moves while Shift is held. Range: 0 to 1000.
---@field drag_step number # How far dragging with the right button walks. Unit: m/px. Range: 0 to 1000.
---@field eye_height number # How high the eye is kept above solid ground; left out, as high as it starts. Unit: m. Range: 0 to 1000000.
---@field jump_height number # How high Space makes it jump. Unit: m. Range: 0 to 1000.
---@field radius number # How near it can come to a solid. Unit: m. Range: 0 to 1000.
---@field step_height number # The highest step that it climbs. Unit: m. Range: 0 to 1000.
---@field max_slope number # The steepest slope that it climbs. Unit: degrees. Range: 0 to 89.
---@field gravity number # How fast it gathers speed when it falls. Unit: m/s². Range: 0 to 10000.
---@field ortho_height number # How much an orthographic projection shows, from bottom to top. Unit: m. Range: 0.001 to 1e+09.
---@field level boolean # Keeps the horizon level; without it, it turns about its own axes and can roll and loop.
---@field cruise number # Its forward speed with no key held. Unit: m/s. Range: -1000000 to 1000000.
---@field bank_turn number # How fast it veers towards the lower side when rolled right over on it. Unit: degrees/s. Range: 0 to 360.
---@field zoom_to_cursor boolean # Whether the wheel keeps what is under the cursor in place, rather than the target.
---@field pick_target boolean # Whether the wheel goes all the way to the surface under the cursor, and a double click orbits that point.
---@field pan_speed number # How fast the move keys move the target. Unit: distances/s. Range: 0 to 100.
---@field target vec3|number[]|Character|Character[] # The point that it turns around. Unit: m. Range: -1e+12 to 1e+12.
---@field distance number # How far the eye is from the target. Unit: m. Range: 0.0001 to 1e+09.
---@field min_distance number # How near it can zoom. Unit: m. Range: 0.0001 to 1e+09.
---@field max_distance number # How far it can zoom. Unit: m. Range: 0.0001 to 1e+09.
---@field zoom_factor number # What one notch of the wheel divides the distance by. Range: 1 to 10.
---@field offset vec3|number[] # From the target to the shoulder that it looks over: right, up and back. Unit: m. Range: -1000000 to 1000000.
---@field lag any # The half-life with which it catches up with the target; or three, for sideways, up and forward. Unit: s. Range: 0 to 60.
---@field dead_zone number # How far the target can stray before the camera follows. Unit: m. Range: 0 to 1000000.
---@field look_ahead number # It aims where the target will be after this long. Unit: s. Range: 0 to 60.
---@field look_ahead_lag number # The half-life with which the look-ahead follows a change of velocity. Unit: s. Range: 0 to 60.
---@field recovery number # The half-life with which it eases back out after a wall has pushed it in. Unit: s. Range: 0 to 60.
---@field occlusion_delay number # It ignores a solid that hides the target for less than this, unless the eye would hit it. Unit: s. Range: 0 to 60.
---@field recenter boolean # Whether it swings in behind a target that moves.
---@field recenter_delay number # How long the target must move, with no look input, before it swings. Unit: s. Range: 0 to 600.
---@field recenter_lag number # The half-life with which it swings. Unit: s. Range: 0 to 60.
---@field lock_on Target # A second target, which it turns to hold in the picture with the first; nil lets go.
---@field lock_lag number # The half-life with which it turns to `lock_on`. Unit: s. Range: 0 to 60.
---@field points (Point|{ at: Point, yaw?: number, pitch?: number, fov?: number, time?: number })[] # The points that it passes through, in order. A point may have its own aim, field of view and time in seconds.
---@field loop boolean # Whether it returns to the first point and goes round again; otherwise it stops at the last.
---@field duration number # How long the whole path takes; giving it sets `speed`. Unit: s. Range: 0.001 to 1e+09.
---@field progress number # The share of the path's length that is behind it. Range: 0 to 1.
---@field aim "ahead"|"target"|"angles" # Where it looks: along the path, unless it is given a `target`, or `yaw` or `pitch`.
---@field [string] any
local Camera_methods = {}

---Faces a point. An orbit or a path takes it as its target; a follow camera swings around its own.
---@param point Target
function Camera_methods:look_at(point) end

---Drops its speed, its lag and any smoothing still to come. Call it after a teleport.
function Camera_methods:snap() end

---From the world to the camera's axes.
---@return mat4
function Camera_methods:view_matrix() end

---From the camera's axes to clip space, by default for the picture's shape.
---@param aspect? number
---@return mat4
function Camera_methods:projection_matrix(aspect) end

---A point's pixel (x, then y from the top), its depth in metres (below 0 behind the eye), and whether it is in view.
---@param point Target
---@return number
---@return number
---@return number
---@return boolean
function Camera_methods:project(point) end

---The origin and direction of the ray through a pixel; by default, through the cursor.
---@param x? number
---@param y? number
---@return vec3
---@return vec3
function Camera_methods:ray(x, y) end

---Draws with your own view matrix. With none, it draws from the camera's own pose again.
---@param matrix? mat4
function Camera_methods:set_view_matrix(matrix) end

---Draws with your own projection matrix, until it is called with none. `range` is the z in NDC of its near and far planes; by default -1 and 1, though a reversed matrix is recognised.
---@param matrix? mat4
---@param range? { near_z: number, far_z: number }
function Camera_methods:set_projection_matrix(matrix, range) end

---Keys for a camera's actions. One that is left out keeps its own, `false` takes them away, and a key that is named here leaves the action that had it. Each field of `cam.keys` reads as a list, and can be assigned.
---@class CameraKeys
---@field forward Key|Key[]|false|nil # W and Up.
---@field back Key|Key[]|false|nil # S and Down.
---@field left Key|Key[]|false|nil # A and Left.
---@field right Key|Key[]|false|nil # D and Right.
---@field up Key|Key[]|false|nil # E.
---@field down Key|Key[]|false|nil # Q.
---@field run Key|Key[]|false|nil # Shift.
---@field turn_left Key|Key[]|false|nil # J.
---@field turn_right Key|Key[]|false|nil # L.
---@field look_up Key|Key[]|false|nil # I.
---@field look_down Key|Key[]|false|nil # K.
---@field roll_left Key|Key[]|false|nil # U.
---@field roll_right Key|Key[]|false|nil # O.
---@field zoom_in Key|Key[]|false|nil # The = key.
---@field zoom_out Key|Key[]|false|nil # The - key.
---@field frame Key|Key[]|false|nil # F.
---@field jump Key|Key[]|false|nil # Space.

---What one step's input asks of a camera, through its keys and its sensitivity.
---@class Command
---@field forward number # From -1 to 1. With `right` and `up`, it forms a vector no longer than 1.
---@field right number # From -1 to 1.
---@field up number # From -1 to 1.
---@field yaw number # The turn to the left that mouse, keys and stick ask for in this step. Never scale it by `dt`. Unit: degrees.
---@field pitch number # Likewise, upwards. Unit: degrees.
---@field roll number # Likewise, lifting the right side. Unit: degrees.
---@field zoom number # From the wheel and the zoom keys; positive is in. Unit: notches.
---@field run boolean # Whether Shift is held.

---A stage of a camera. Each of its options is also a field, to read and to assign.
---@class Stage
---@field [string] any
---@operator call(table): Stage

---A character. Each of its options is also a field, to read and to assign.
---@class Character
---@field velocity vec3 # How fast it moves, apart from any platform that carries it. It can be assigned.
---@field grounded boolean # Whether it stands on a solid. Read only.
---@field name string # Read only.
---@field speed number # How fast it walks. Unit: m/s. Range: 0 to 1000000.
---@field jump_height number # How high its feet rise while the jump key is held. Unit: m. Range: 0 to 1000.
---@field gravity number # How fast it gathers speed when it falls. Unit: m/s². Range: 0 to 10000.
---@field acceleration number # How quickly it starts, stops and changes direction on the ground. Unit: m/s². Range: 0 to 1e+09.
---@field air_control number # The share of `acceleration` that it has in the air. Range: 0 to 1.
---@field jump_cut number # The share of its upward speed that it loses when the jump key is released. Range: 0 to 1.
---@field coyote_time number # How long after running off an edge it can still jump. Unit: s. Range: 0 to 60.
---@field jump_buffer number # How long before landing a press still makes it jump. Unit: s. Range: 0 to 60.
---@field run_factor number # How many times faster it moves while Shift is held. Range: 0 to 1000.
---@field turn_speed number # How fast it turns to face the way that it is steered. Unit: degrees/s. Range: 0 to 1000000.
---@field height number # From its feet to the top of its head. Unit: m. Range: 0.02 to 1000.
---@field radius number # Half its width. Unit: m. Range: 0 to 1000.
---@field step_height number # The highest step that it climbs. Unit: m. Range: 0 to 1000.
---@field max_slope number # The steepest slope that it climbs. Unit: degrees. Range: 0 to 89.
---@field at vec3|number[] # Where its feet are. Assigning it a point more than 1 m away is a teleport. Unit: m. Range: -1e+12 to 1e+12.
---@field yaw number # How far it faces to the left of -z. Unit: degrees.
local Character_methods = {}

---Takes the place of the keys for one step. A level direction of length 1 or more is full speed, and `jump` is whether the jump key is held.
---@param direction Point
---@param jump? boolean
function Character_methods:steer(direction, jump) end

---Adds to its velocity, as a spring or a blow does.
---@param velocity Point
function Character_methods:push(velocity) end

---Puts its feet at a point, at rest. Cameras that follow it cut there.
---@param at Point
---@param yaw? number
function Character_methods:teleport(at, yaw) end

---A zone. Each of its options is also a field, to read and to assign.
---@class Zone
---@field inside boolean # Whether its target was in it at the last step. Read only.
---@field camera Camera # The camera to use while the target is inside. With none, the zone only reports `inside`.
---@field watch Target # The target; by default, the first character.
---@field blend number # How long the change to its camera takes, and the change back. Unit: s. Range: 0 to 3600.
---@field easing "in_out"|"linear"|"in"|"out" # Which ends of the blend are gentle: both, neither, its start or its finish.
---@field margin number # How far outside the box the target must go to leave, so that the camera does not flicker. Unit: m. Range: 0 to 1000000.
---@field priority integer # Where zones overlap the highest wins, and among equals the one entered last. Range: -1000000 to 1000000.
---@field at vec3|number[] # The centre of its box. Unit: m. Range: -1e+12 to 1e+12.
---@field size vec3|number[] # The sides of its box, along x, y and z. Unit: m. Range: 0 to 1e+12.

---Where a cast first met something.
---@class Hit
---@field point vec3 # The place on the surface.
---@field normal vec3 # The direction straight out of the surface there, of length 1.
---@field distance number # How far the ray, or the sphere's centre, travelled.
---@field velocity vec3 # How fast a solid made in `draw` is moving at that place.
---@field shape integer # What the call that made the shape returned.

---A camera at one moment, as a plain table. Outside a path, it also holds each of the camera's options.
---@class Pose
---@field time number # In seconds.
---@field eye vec3 # Where it is.
---@field yaw number # In degrees.
---@field pitch number # In degrees.
---@field roll number # In degrees.
---@field forward vec3 # Where it looks.
---@field right vec3 # Its own x axis.
---@field up vec3 # Its own y axis.
---@field target vec3 # What it orbits or follows, if it does.
---@field fov number # In degrees.
---@field view_matrix fun(self: Pose): mat4 # The view matrix that was shown.
---@field projection_matrix fun(self: Pose, aspect?: number): mat4 # The projection matrix that was shown.
---@field [string] any

---A point or a direction that never changes. It has `+`, `-`, `==` and `..`; `*`, `/`, `//`, `%` and `^` take a number, or work part by part with another vector.
---@class vec3
---@field x number # To the right; also `v[1]`.
---@field y number # Up; also `v[2]`.
---@field z number # Towards a viewer who has not turned; also `v[3]`.
---@operator add(Point): vec3
---@operator sub(Point): vec3
---@operator mul(number|vec3): vec3
---@operator div(number|vec3): vec3
---@operator idiv(number|vec3): vec3
---@operator mod(number|vec3): vec3
---@operator pow(number|vec3): vec3
---@operator unm: vec3
---@operator concat(any): string
local vec3_methods = {}

---Its length.
---@return number
function vec3_methods:length() end

---How far it is from another point.
---@param other Point
---@return number
function vec3_methods:distance(other) end

---The dot product.
---@param other Point
---@return number
function vec3_methods:dot(other) end

---The right-handed cross product.
---@param other Point
---@return vec3
function vec3_methods:cross(other) end

---The same direction at length 1; zero stays zero.
---@return vec3
function vec3_methods:normalized() end

---The point a share `t` of the way to another.
---@param other Point
---@param t number
---@return vec3
function vec3_methods:lerp(other, t) end

---What is left of it in the plane across `normal`; by default, on the ground.
---@param normal? Point
---@return vec3
function vec3_methods:flatten(normal) end

---The angle to another direction, from 0 to 180 degrees.
---@param other Point
---@return number
function vec3_methods:angle(other) end

---Its x, y and z.
---@return number
---@return number
---@return number
function vec3_methods:unpack() end

---A rotation that never changes. `q * v` rotates a vector, `a * b` is `b`, then `a`, and `q ^ 0.5` turns half as far. `-q` is the same rotation with its four parts negated.
---@class quat
---@field x number # The axis's x, times the sine of half the angle.
---@field y number # The same of its y.
---@field z number # The same of its z.
---@field w number # The cosine of half the angle.
---@operator mul(quat): quat
---@operator mul(vec3): vec3
---@operator mul(mat4): mat4
---@operator pow(number): quat
---@operator unm: quat
---@operator concat(any): string
local quat_methods = {}

---The rotation that undoes it.
---@return quat
function quat_methods:inverse() end

---A share `t` of the way to another, the short way round and at even speed.
---@param other Rotation
---@param t number
---@return quat
function quat_methods:slerp(other, t) end

---Its yaw, pitch and roll.
---@return number
---@return number
---@return number
function quat_methods:angles() end

---The axis that it turns about, and how far.
---@return vec3
---@return number
function quat_methods:axis_angle() end

---The dot product of their four parts.
---@param other Rotation
---@return number
function quat_methods:dot(other) end

---How far it turns, or how far it is from another, from 0 to 180 degrees.
---@param other? Rotation
---@return number
function quat_methods:angle(other) end

---A 4 x 4 matrix that never changes. `a * b` is `b`, then `a`. `m * point` transforms a point and divides by its w. It also has `+`, `-` and `==`, and multiplies with a number or a quat.
---@class mat4
---@operator mul(mat4): mat4
---@operator mul(quat): mat4
---@operator mul(number): mat4
---@operator mul(vec3): vec3
---@operator add(mat4): mat4
---@operator sub(mat4): mat4
---@operator div(number): mat4
---@operator unm: mat4
---@operator concat(any): string
local mat4_methods = {}

---Multiplies (x, y, z, w), or a point and w, and gives all four results. `w` is 1 by default.
---@param x number|Point
---@param y? number
---@param z? number
---@param w? number
---@return number
---@return number
---@return number
---@return number
function mat4_methods:transform(x, y, z, w) end

---Transforms a direction, which translation does not move.
---@param v Point
---@return vec3
function mat4_methods:direction(v) end

---The matrix that undoes it; an error if there is none.
---@return mat4
function mat4_methods:inverse() end

---The same with its rows as columns.
---@return mat4
function mat4_methods:transposed() end

---One entry, counting from 1.
---@param row integer
---@param column integer
---@return number
function mat4_methods:get(row, column) end

---The top three entries of a column: of a pose, its right, up, back and position.
---@param column integer
---@return vec3
function mat4_methods:column(column) end

---Its 16 entries, row by row.
---@return number ...
function mat4_methods:unpack() end

---@class SceneOptions
---@field title? string # The window's title; by default, the file's name.
---@field camera? Camera # The camera to start with.
---@field light? Light|Light[] # One light or a list of them.
---@field background? Color|Sky # What is behind everything: one colour, or by default `sky {}`.
---@field fog? boolean|FogOptions # Fades distant shapes; off unless it is asked for.
---@field font? string|string[] # A font file or a list of them, for characters that the built-in font lacks.
---@field update? fun(dt: number) # Runs on every frame before the camera moves, with the frame's length in seconds.
---@field draw? fun() # Runs on every frame after the camera has moved. Its shapes last one frame.

---Declares the scene. A file calls it exactly once, and may leave out any option.
---@param options? SceneOptions
function scene(options) end

---Simulated seconds at the end of this step. It survives a reload.
---@return number
function time() end

---Adds this frame's point to a live plot.
---@param name string
---@param value number|boolean
function plot(name, value) end

---@class PlaneOptions
---@field size? number|Area # Its full width, or its widths along x and z. Unit: m. Range: 0 to 1e+12. Default: `20`.
---@field color? Color # Its colour, which may be translucent. It tints a texture, and is then white if left out. Default: `"#c4c8be"`.
---@field at? Point # Where its centre is. Unit: m. Range: -1e+12 to 1e+12. Default: `{ 0, 0, 0 }`.
---@field on? Point # Where the centre of its base is, instead of `at`. Unit: m. Range: -1e+12 to 1e+12.
---@field rotation? Rotation # How it is turned about `at` or `on`. Unit: degrees. Default: `{ yaw = 0, pitch = 0, roll = 0 }`.
---@field texture? string|Texture # A PNG, JPEG or WebP file beside the scene, or a `checker`.
---@field tiles? number # How many times the texture repeats along each side. Range: 0.001 to 1000000. Default: `1`.
---@field lit? boolean # Whether lights shade it; if not, it shows exactly its colour. Default: `true`.
---@field shadow? boolean # Whether it casts a shadow in the sun. Default: `true`.
---@field wireframe? boolean # Whether only its edges are drawn. Default: `false`.
---@field solid? boolean # Whether it stops cameras, `raycast` and `spherecast`. Default: `false`.

---A level rectangle, seen from both sides.
---@param options? PlaneOptions
---@return integer
function plane(options) end

---@class GridOptions
---@field size? number|Area # Its full width, or its widths along x and z. Unit: m. Range: 0 to 1e+12. Default: `20`.
---@field spacing? number # The distance between its lines. Unit: m. Range: 1e-06 to 1e+12. Default: `1`.
---@field color? Color # Its colour, which may be translucent. It tints a texture, and is then white if left out. Default: `{ 0.12, 0.14, 0.18, 0.5 }`.
---@field lit? boolean # Whether lights shade it. Default: `false`.
---@field at? Point # Where its centre is. Unit: m. Range: -1e+12 to 1e+12. Default: `{ 0, 0, 0 }`.
---@field on? Point # Where the centre of its base is, instead of `at`. Unit: m. Range: -1e+12 to 1e+12.
---@field rotation? Rotation # How it is turned about `at` or `on`. Unit: degrees. Default: `{ yaw = 0, pitch = 0, roll = 0 }`.
---@field texture? string|Texture # A PNG, JPEG or WebP file beside the scene, or a `checker`.
---@field tiles? number # How many times the texture repeats along each side. Range: 0.001 to 1000000. Default: `1`.
---@field shadow? boolean # Whether it casts a shadow in the sun. Default: `true`.
---@field wireframe? boolean # Whether only its edges are drawn. Default: `false`.
---@field solid? boolean # Whether it stops cameras, `raycast` and `spherecast`. Default: `false`.

---Level lines at even spaces, which may lie in a plane's surface.
---@param options? GridOptions
---@return integer
function grid(options) end

---@class CubeOptions
---@field size? number|Point # The length of its sides, or its lengths along x, y and z. Unit: m. Range: 0 to 1e+12. Default: `1`.
---@field color? Color # Its colour, which may be translucent. It tints a texture, and is then white if left out. Default: `"#e87a52"`.
---@field at? Point # Where its centre is. Unit: m. Range: -1e+12 to 1e+12. Default: `{ 0, 0, 0 }`.
---@field on? Point # Where the centre of its base is, instead of `at`. Unit: m. Range: -1e+12 to 1e+12.
---@field rotation? Rotation # How it is turned about `at` or `on`. Unit: degrees. Default: `{ yaw = 0, pitch = 0, roll = 0 }`.
---@field texture? string|Texture # A PNG, JPEG or WebP file beside the scene, or a `checker`.
---@field tiles? number # How many times the texture repeats along each side. Range: 0.001 to 1000000. Default: `1`.
---@field lit? boolean # Whether lights shade it; if not, it shows exactly its colour. Default: `true`.
---@field shadow? boolean # Whether it casts a shadow in the sun. Default: `true`.
---@field wireframe? boolean # Whether only its edges are drawn. Default: `false`.
---@field solid? boolean # Whether it stops cameras, `raycast` and `spherecast`. Default: `false`.

---A cube, or a box with sides of any lengths.
---@param options? CubeOptions
---@return integer
function cube(options) end

---@class CylinderOptions
---@field radius? number # Half its width. Unit: m. Range: 0 to 1e+12. Default: `0.5`.
---@field height? number # Its length, along y. Unit: m. Range: 0 to 1e+12. Default: `1`.
---@field color? Color # Its colour, which may be translucent. It tints a texture, and is then white if left out. Default: `"#4e8ed0"`.
---@field at? Point # Where its centre is. Unit: m. Range: -1e+12 to 1e+12. Default: `{ 0, 0, 0 }`.
---@field on? Point # Where the centre of its base is, instead of `at`. Unit: m. Range: -1e+12 to 1e+12.
---@field rotation? Rotation # How it is turned about `at` or `on`. Unit: degrees. Default: `{ yaw = 0, pitch = 0, roll = 0 }`.
---@field texture? string|Texture # A PNG, JPEG or WebP file beside the scene, or a `checker`.
---@field tiles? number # How many times the texture repeats along each side. Range: 0.001 to 1000000. Default: `1`.
---@field lit? boolean # Whether lights shade it; if not, it shows exactly its colour. Default: `true`.
---@field shadow? boolean # Whether it casts a shadow in the sun. Default: `true`.
---@field wireframe? boolean # Whether only its edges are drawn. Default: `false`.
---@field solid? boolean # Whether it stops cameras, `raycast` and `spherecast`. Default: `false`.

---An upright cylinder.
---@param options? CylinderOptions
---@return integer
function cylinder(options) end

---@class ConeOptions
---@field radius? number # Half the width of its base. Unit: m. Range: 0 to 1e+12. Default: `0.5`.
---@field height? number # From its base up to its tip. Unit: m. Range: 0 to 1e+12. Default: `1`.
---@field color? Color # Its colour, which may be translucent. It tints a texture, and is then white if left out. Default: `"#f4be4e"`.
---@field at? Point # Where its centre is. Unit: m. Range: -1e+12 to 1e+12. Default: `{ 0, 0, 0 }`.
---@field on? Point # Where the centre of its base is, instead of `at`. Unit: m. Range: -1e+12 to 1e+12.
---@field rotation? Rotation # How it is turned about `at` or `on`. Unit: degrees. Default: `{ yaw = 0, pitch = 0, roll = 0 }`.
---@field texture? string|Texture # A PNG, JPEG or WebP file beside the scene, or a `checker`.
---@field tiles? number # How many times the texture repeats along each side. Range: 0.001 to 1000000. Default: `1`.
---@field lit? boolean # Whether lights shade it; if not, it shows exactly its colour. Default: `true`.
---@field shadow? boolean # Whether it casts a shadow in the sun. Default: `true`.
---@field wireframe? boolean # Whether only its edges are drawn. Default: `false`.
---@field solid? boolean # Whether it stops cameras, `raycast` and `spherecast`. Default: `false`.

---A cone with its tip upwards.
---@param options? ConeOptions
---@return integer
function cone(options) end

---@class SphereOptions
---@field radius? number # Half its width. Unit: m. Range: 0 to 1e+12. Default: `0.5`.
---@field color? Color # Its colour, which may be translucent. It tints a texture, and is then white if left out. Default: `"#4cb89e"`.
---@field at? Point # Where its centre is. Unit: m. Range: -1e+12 to 1e+12. Default: `{ 0, 0, 0 }`.
---@field on? Point # Where the centre of its base is, instead of `at`. Unit: m. Range: -1e+12 to 1e+12.
---@field rotation? Rotation # How it is turned about `at` or `on`. Unit: degrees. Default: `{ yaw = 0, pitch = 0, roll = 0 }`.
---@field texture? string|Texture # A PNG, JPEG or WebP file beside the scene, or a `checker`.
---@field tiles? number # How many times the texture repeats along each side. Range: 0.001 to 1000000. Default: `1`.
---@field lit? boolean # Whether lights shade it; if not, it shows exactly its colour. Default: `true`.
---@field shadow? boolean # Whether it casts a shadow in the sun. Default: `true`.
---@field wireframe? boolean # Whether only its edges are drawn. Default: `false`.
---@field solid? boolean # Whether it stops cameras, `raycast` and `spherecast`. Default: `false`.

---A sphere.
---@param options? SphereOptions
---@return integer
function sphere(options) end

---@class LineOptions
---@field from? Point # One end, measured from `at`. Unit: m. Range: -1e+12 to 1e+12. Default: `{ 0, 0, 0 }`.
---@field to Point # The other end. Unit: m. Range: -1e+12 to 1e+12.
---@field width? number # How thick it is on screen. Unit: px. Range: 0.1 to 100. Default: `1.5`.
---@field color? Color # Its colour, which may be translucent. It tints a texture, and is then white if left out. Default: `"#3a4456"`.
---@field at? Point # Where its centre is. Unit: m. Range: -1e+12 to 1e+12. Default: `{ 0, 0, 0 }`.
---@field on? Point # Where the centre of its base is, instead of `at`. Unit: m. Range: -1e+12 to 1e+12.
---@field rotation? Rotation # How it is turned about `at` or `on`. Unit: degrees. Default: `{ yaw = 0, pitch = 0, roll = 0 }`.
---@field texture? string|Texture # A PNG, JPEG or WebP file beside the scene, or a `checker`.
---@field tiles? number # How many times the texture repeats along each side. Range: 0.001 to 1000000. Default: `1`.
---@field lit? boolean # Whether lights shade it; if not, it shows exactly its colour. Default: `true`.
---@field shadow? boolean # Whether it casts a shadow in the sun. Default: `true`.
---@field wireframe? boolean # Whether only its edges are drawn. Default: `false`.
---@field solid? boolean # Whether it stops cameras, `raycast` and `spherecast`. Default: `false`.

---A straight line, never shaded, as thick on screen at any distance.
---@param options LineOptions
---@return integer
function line(options) end

---@class ArrowOptions
---@field from? Point # Its tail, measured from `at`. Unit: m. Range: -1e+12 to 1e+12. Default: `{ 0, 0, 0 }`.
---@field to Point # Its tip. Unit: m. Range: -1e+12 to 1e+12.
---@field radius? number # Half the width of its shaft; in proportion to its length if left out. Unit: m. Range: 0 to 1e+12.
---@field color? Color # Its colour, which may be translucent. It tints a texture, and is then white if left out. Default: `"#e2546e"`.
---@field at? Point # Where its centre is. Unit: m. Range: -1e+12 to 1e+12. Default: `{ 0, 0, 0 }`.
---@field on? Point # Where the centre of its base is, instead of `at`. Unit: m. Range: -1e+12 to 1e+12.
---@field rotation? Rotation # How it is turned about `at` or `on`. Unit: degrees. Default: `{ yaw = 0, pitch = 0, roll = 0 }`.
---@field texture? string|Texture # A PNG, JPEG or WebP file beside the scene, or a `checker`.
---@field tiles? number # How many times the texture repeats along each side. Range: 0.001 to 1000000. Default: `1`.
---@field lit? boolean # Whether lights shade it; if not, it shows exactly its colour. Default: `true`.
---@field shadow? boolean # Whether it casts a shadow in the sun. Default: `true`.
---@field wireframe? boolean # Whether only its edges are drawn. Default: `false`.
---@field solid? boolean # Whether it stops cameras, `raycast` and `spherecast`. Default: `false`.

---An arrow from one point to another.
---@param options ArrowOptions
---@return integer
function arrow(options) end

---@class AxesOptions
---@field size? number # The length of each arrow. Unit: m. Range: 0 to 1e+12. Default: `1`.
---@field color? Color # One colour for all three arrows.
---@field at? Point # Where its centre is. Unit: m. Range: -1e+12 to 1e+12. Default: `{ 0, 0, 0 }`.
---@field on? Point # Where the centre of its base is, instead of `at`. Unit: m. Range: -1e+12 to 1e+12.
---@field rotation? Rotation # How it is turned about `at` or `on`. Unit: degrees. Default: `{ yaw = 0, pitch = 0, roll = 0 }`.
---@field texture? string|Texture # A PNG, JPEG or WebP file beside the scene, or a `checker`.
---@field tiles? number # How many times the texture repeats along each side. Range: 0.001 to 1000000. Default: `1`.
---@field lit? boolean # Whether lights shade it; if not, it shows exactly its colour. Default: `true`.
---@field shadow? boolean # Whether it casts a shadow in the sun. Default: `true`.
---@field wireframe? boolean # Whether only its edges are drawn. Default: `false`.
---@field solid? boolean # Whether it stops cameras, `raycast` and `spherecast`. Default: `false`.

---Red, green and blue arrows along x, y and z.
---@param options? AxesOptions
---@return integer
function axes(options) end

---@class LabelOptions
---@field text string|number|vec3 # What it says.
---@field at? Point # The point that it is centred on. Unit: m. Range: -1e+12 to 1e+12. Default: `{ 0, 0, 0 }`.
---@field on? Point # The same as `at`. Unit: m. Range: -1e+12 to 1e+12.
---@field size? number # The size of its letters, as a multiple of the usual. Range: 0.1 to 10. Default: `1`.
---@field color? Color # The colour of its letters. Default: `"#ffffff"`.

---Text at a point, which always faces the viewer.
---@param options LabelOptions
function label(options) end

---@class FrustumOptions
---@field camera Camera # The camera whose view it outlines.
---@field near? number # Where it starts; the camera's `near` if left out. Unit: m. Range: 0 to 1e+12.
---@field far? number # Where it ends; the camera's `far` if left out. Unit: m. Range: 0 to 1e+12.
---@field aspect? number # Its width over its height; the picture's if left out. Range: 0.001 to 1000.
---@field width? number # How thick it is on screen. Unit: px. Range: 0.1 to 100. Default: `1.5`.
---@field color? Color # Its colour, which may be translucent. It tints a texture, and is then white if left out. Default: `"#faa028"`.
---@field at? Point # Where its centre is. Unit: m. Range: -1e+12 to 1e+12. Default: `{ 0, 0, 0 }`.
---@field on? Point # Where the centre of its base is, instead of `at`. Unit: m. Range: -1e+12 to 1e+12.
---@field rotation? Rotation # How it is turned about `at` or `on`. Unit: degrees. Default: `{ yaw = 0, pitch = 0, roll = 0 }`.
---@field texture? string|Texture # A PNG, JPEG or WebP file beside the scene, or a `checker`.
---@field tiles? number # How many times the texture repeats along each side. Range: 0.001 to 1000000. Default: `1`.
---@field lit? boolean # Whether lights shade it; if not, it shows exactly its colour. Default: `true`.
---@field shadow? boolean # Whether it casts a shadow in the sun. Default: `true`.
---@field wireframe? boolean # Whether only its edges are drawn. Default: `false`.
---@field solid? boolean # Whether it stops cameras, `raycast` and `spherecast`. Default: `false`.

---The outline of what a camera sees.
---@param options FrustumOptions
---@return integer
function frustum(options) end

---@class MeshOptions
---@field vertices Point[] # Its corners, measured from `at`.
---@field faces? integer[][] # Polygons, convex or concave, each a list of vertex numbers from 1; if left out, each three vertices make a triangle.
---@field colors? Color[] # A colour for each vertex.
---@field uvs? number[][] # A `{u, v}` for each vertex, from the texture's top left; if left out, the texture is laid on from above.
---@field normals? Point[] # The way that the surface faces at each vertex, for shading; it replaces `smooth`.
---@field smooth? boolean # Whether faces that share a vertex are shaded as one curved surface. Default: `false`.
---@field scale? number|Point # A factor for its size, or factors along x, y and z. Range: 0 to 1000000. Default: `1`.
---@field at? Point # Where its vertices are measured from. Unit: m. Range: -1e+12 to 1e+12. Default: `{ 0, 0, 0 }`.
---@field color? Color # Its colour, which may be translucent. It tints a texture, and is then white if left out. Default: `"#a084d0"`.
---@field on? Point # Where the centre of its base is, instead of `at`. Unit: m. Range: -1e+12 to 1e+12.
---@field rotation? Rotation # How it is turned about `at` or `on`. Unit: degrees. Default: `{ yaw = 0, pitch = 0, roll = 0 }`.
---@field texture? string|Texture # A PNG, JPEG or WebP file beside the scene, or a `checker`.
---@field tiles? number # How many times the texture repeats along each side. Range: 0.001 to 1000000. Default: `1`.
---@field lit? boolean # Whether lights shade it; if not, it shows exactly its colour. Default: `true`.
---@field shadow? boolean # Whether it casts a shadow in the sun. Default: `true`.
---@field wireframe? boolean # Whether only its edges are drawn. Default: `false`.
---@field solid? boolean # Whether it stops cameras, `raycast` and `spherecast`. Default: `false`.

---A shape made of your own triangles, seen from both sides.
---@param options MeshOptions
---@return integer
function mesh(options) end

---@class TerrainOptions
---@field size? number|Area # Its full width, or its widths along x and z. Unit: m. Range: 0 to 1e+12. Default: `100`.
---@field height fun(x: number, z: number): number # Its height above `at`. The x and z include `at`, so that neighbouring terrains join.
---@field cells? number # How many cells there are along its longer side. Range: 1 to 2048. Default: `128`.
---@field paint? fun(x: number, z: number, height: number, slope: number): Color # The colour at a place, whose slope is in degrees.
---@field smooth? boolean # Whether it is shaded as one curved surface, or as flat triangles. Default: `true`.
---@field at? Point # Where its middle is, at height 0. Unit: m. Range: -1e+12 to 1e+12. Default: `{ 0, 0, 0 }`.
---@field on? Point # The same as `at`. Unit: m. Range: -1e+12 to 1e+12.
---@field color? Color # Its colour, which may be translucent. It tints a texture, and is then white if left out. Default: `"#82a866"`.
---@field rotation? Rotation # How it is turned about `at` or `on`. Unit: degrees. Default: `{ yaw = 0, pitch = 0, roll = 0 }`.
---@field texture? string|Texture # A PNG, JPEG or WebP file beside the scene, or a `checker`.
---@field tiles? number # How many times the texture repeats along each side. Range: 0.001 to 1000000. Default: `1`.
---@field lit? boolean # Whether lights shade it; if not, it shows exactly its colour. Default: `true`.
---@field shadow? boolean # Whether it casts a shadow in the sun. Default: `true`.
---@field wireframe? boolean # Whether only its edges are drawn. Default: `false`.
---@field solid? boolean # Whether it stops cameras, `raycast` and `spherecast`. Default: `false`.

---Ground whose height is a function of x and z.
---@param options TerrainOptions
---@return integer
function terrain(options) end

---@class ModelOptions
---@field file? string # A .glb, .gltf, .obj or .stl file beside the scene. It may stand first, with no key.
---@field node? string # Only the node of this name and those below it, where they are in the file.
---@field scale? number|Point # A factor for its size, or factors along x, y and z once it is upright; a negative one mirrors it. Range: -1000000 to 1000000. Default: `1`.
---@field up? "y"|"z" # Which of the file's axes points up. Default: `"y"`.
---@field at? Point # Where the file's origin is. Unit: m. Range: -1e+12 to 1e+12. Default: `{ 0, 0, 0 }`.
---@field on? Point # Where the middle of the base of its box is, instead of `at`. Unit: m. Range: -1e+12 to 1e+12.
---@field color? Color # It tints the file's materials, and is the colour of whatever has none.
---@field rotation? Rotation # How it is turned about `at` or `on`. Unit: degrees. Default: `{ yaw = 0, pitch = 0, roll = 0 }`.
---@field texture? string|Texture # A PNG, JPEG or WebP file beside the scene, or a `checker`.
---@field tiles? number # How many times the texture repeats along each side. Range: 0.001 to 1000000. Default: `1`.
---@field lit? boolean # Whether lights shade it; if not, it shows exactly its colour. Default: `true`.
---@field shadow? boolean # Whether it casts a shadow in the sun. Default: `true`.
---@field wireframe? boolean # Whether only its edges are drawn. Default: `false`.
---@field solid? boolean # Whether it stops cameras, `raycast` and `spherecast`. Default: `false`.

---What a glTF, OBJ or STL file holds. Copies share its meshes.
---@param options ModelOptions
---@return integer
function model(options) end

---The size, the nodes and the cameras of a model's file.
---@param file string
---@return ModelInfo
function model_info(file) end

---Checks a shape's options once, and returns a function that makes a copy of it moved by x, y and z: the fast way to make many.
---@param shape function
---@param options? CubeOptions|CylinderOptions|table
---@return fun(x: number|Point, y?: number, z?: number): integer
function stamp(shape, options) end

---@class CheckerOptions
---@field squares? number # How many squares there are along each side. Range: 1 to 1000000. Default: `8`.
---@field color? Color # The colour of half of the squares. Default: `{ 0.72, 0.72, 0.72 }`.
---@field other_color? Color # The colour of the others. Default: `{ 0.56, 0.56, 0.56 }`.

---A checkerboard for a shape's texture, stretched once over each face.
---@param options? CheckerOptions
---@return Texture
function checker(options) end

---@class ScreenLineOptions
---@field from number|Area # One end. Unit: px. Range: -1e+09 to 1e+09.
---@field to number|Area # The other end. Unit: px. Range: -1e+09 to 1e+09.
---@field color? Color # It may be translucent. Default: `"#ffffff"`.
---@field width? number # How thick the line is. Unit: px. Range: 0 to 1000. Default: `2`.

---@class screen_library
screen = {}

---A line over the picture.
---@param options ScreenLineOptions
function screen.line(options) end

---@class ScreenBoxOptions
---@field at number|Area # Its top left corner. Unit: px. Range: -1e+09 to 1e+09.
---@field size number|Area # Its width and height. Unit: px. Range: -1e+09 to 1e+09.
---@field filled? boolean # Whether it is filled, or only an outline. Default: `false`.
---@field color? Color # It may be translucent. Default: `"#ffffff"`.
---@field width? number # How thick the line is. Unit: px. Range: 0 to 1000. Default: `2`.

---A rectangle over the picture.
---@param options ScreenBoxOptions
function screen.box(options) end

---@class ScreenTextOptions
---@field text string|number # What it says.
---@field at number|Area # Where its top is. Unit: px. Range: -1e+09 to 1e+09.
---@field align? "left"|"center"|"right" # Which part of it is at `at`. Default: `"left"`.
---@field size? number # Of the letters: at 1 a line is a thirtieth of the picture's height. Range: 0.1 to 20. Default: `1`.
---@field color? Color # It may be translucent. Default: `"#ffffff"`.

---Text over the picture.
---@param options ScreenTextOptions
function screen.text(options) end

---@class LightAtCameraOptions
---@field range? number # The distance at which the light has faded to nothing; with 0 it never fades. Unit: m. Range: 0 to 1e+09. Default: `0`.
---@field color? Color # The light's colour. Default: `"#ffffff"`.
---@field intensity? number # At 1, a surface that faces a white light shows exactly its own colour. Range: 0 to 1000. Default: `1`.
---@field ambient? number # The share of the light that reaches every surface, whichever way it faces. Range: 0 to 1. Default: `0.3`.

---@class light_library
light = {}

---A light that goes where the camera goes.
---@param options? LightAtCameraOptions
---@return Light
function light.at_camera(options) end

---@class LightSunOptions
---@field direction? Point # The way that the light travels. Default: `{ -0.3, -0.8, -0.55 }`.
---@field ambient? number # The share of the light that comes from the sky and the ground, and reaches shadows. Range: 0 to 1. Default: `0.3`.
---@field shadows? boolean # Whether it casts shadows. Default: `true`.
---@field color? Color # The light's colour. Default: `"#ffffff"`.
---@field intensity? number # At 1, a surface that faces a white light shows exactly its own colour. Range: 0 to 1000. Default: `1`.

---A distant light, the same everywhere.
---@param options? LightSunOptions
---@return Light
function light.sun(options) end

---@class LightPointOptions
---@field at? Point # Where the light is. Unit: m. Range: -1e+12 to 1e+12. Default: `{ 0, 5, 0 }`.
---@field range? number # The distance at which the light has faded to nothing; with 0 it never fades. Unit: m. Range: 0 to 1e+09. Default: `0`.
---@field color? Color # The light's colour. Default: `"#ffffff"`.
---@field intensity? number # At 1, a surface that faces a white light shows exactly its own colour. Range: 0 to 1000. Default: `1`.
---@field ambient? number # The share of the light that reaches every surface, whichever way it faces. Range: 0 to 1. Default: `0.3`.

---A lamp that shines from one place.
---@param options? LightPointOptions
---@return Light
function light.point(options) end

---@class SkyOptions
---@field top? Color # Its colour straight up. Default: `"#6096d8"`.
---@field horizon? Color # Its colour at the horizon and below. Default: `"#dce6ee"`.

---A background that shades from the horizon upwards.
---@param options? SkyOptions
---@return Sky
function sky(options) end

---@class CameraWalkOptions
---@field speed? number # How fast it walks forward and back. Unit: m/s. Range: 0 to 1000000. Default: `3`.
---@field strafe_factor? number # Its sideways speed, as a share of `speed`. Range: 0 to 1000. Default: `1`.
---@field run_factor? number # How many times faster it moves while Shift is held. Range: 0 to 1000. Default: `3`.
---@field drag_step? number # How far dragging with the right button walks. Unit: m/px. Range: 0 to 1000. Default: `0.02`.
---@field eye_height? number # How high the eye is kept above solid ground; left out, as high as it starts. Unit: m. Range: 0 to 1000000.
---@field jump_height? number # How high Space makes it jump. Unit: m. Range: 0 to 1000. Default: `0`.
---@field radius? number # How near it can come to a solid. Unit: m. Range: 0 to 1000. Default: `0.25`.
---@field step_height? number # The highest step that it climbs. Unit: m. Range: 0 to 1000. Default: `0.35`.
---@field max_slope? number # The steepest slope that it climbs. Unit: degrees. Range: 0 to 89. Default: `50`.
---@field gravity? number # How fast it gathers speed when it falls. Unit: m/s². Range: 0 to 10000. Default: `9.81`.
---@field ortho_height? number # How much an orthographic projection shows, from bottom to top. Unit: m. Range: 0.001 to 1e+09. Default: `10`.
---@field smoothing? number # The half-life with which speed, turning and zoom follow the input. Unit: s. Range: 0 to 60. Default: `0`.
---@field smooth_look? boolean # Whether `smoothing` eases turning too; without it, looking is immediate. Default: `true`.
---@field sensitivity? number # How far the mouse turns it. Unit: degrees/px. Range: 0 to 360. Default: `0.2`.
---@field invert_y? boolean # Whether moving the mouse or the stick down looks up. Default: `false`.
---@field mouse? "drag"|"capture" # Whether the mouse looks while its left button is held, or is captured and always does. Default: `"drag"`.
---@field turn_speed? number # How fast keys and the stick turn it. Unit: degrees/s. Range: 0 to 36000. Default: `90`.
---@field min_pitch? number # How far down it can look, while it is level. Unit: degrees. Range: -90 to 90. Default: `-89`.
---@field max_pitch? number # How far up it can look, while it is level. Unit: degrees. Range: -90 to 90. Default: `89`.
---@field stick_dead_zone? number # The part of a gamepad stick's travel that does nothing. Range: 0 to 0.9. Default: `0.15`.
---@field keys? CameraKeys # Other keys for some actions, such as `{ turn_left = "left", run = { "r", "pad_a" } }`.
---@field name? string # Its prefix in the panel and for `--set`, as in `side.fov=30`.
---@field eye? Point # Where the camera is. Unit: m. Range: -1e+12 to 1e+12. Default: `{ 0, 1.7, 5 }`.
---@field yaw? number # How far it is turned to the left of -z. Unit: degrees. Default: `0`.
---@field pitch? number # How far it looks up. Unit: degrees. Default: `0`.
---@field roll? number # How far its right side is lifted. Unit: degrees. Default: `0`.
---@field look_at? Target # A point to face at the start, in place of `yaw` and `pitch`. Unit: m. Range: -1e+12 to 1e+12.
---@field up_axis? Point # Which way is up: yaw turns about it, and walking is across it. Range: -1e+12 to 1e+12. Default: `{ 0, 1, 0 }`.
---@field fov? number # The field of view, from bottom to top. Unit: degrees. Range: 0.1 to 179. Default: `60`.
---@field focal_length? number # Unless it is 0, this and the sensor's height decide `fov`. Unit: mm. Range: 0 to 100000. Default: `0`.
---@field sensor? number|Area # The sensor's height, or its width and height. The picture spans the height, and is as wide as the window makes it. Unit: mm. Range: 0.01 to 10000. Default: `{ 36, 24 }`.
---@field shift? number|Area # Moves the view right and up with no turn, as fractions of the picture's width and height. Range: -10 to 10. Default: `{ 0, 0 }`.
---@field near? number # Nothing nearer than this is drawn. Unit: m. Range: 1e-06 to 1e+09. Default: `0.1`.
---@field far? number # Nothing farther than this is drawn. Unit: m. Range: 1e-05 to 1e+12. Default: `1000`.
---@field projection? "perspective"|"orthographic" # Whether things look smaller with distance. Default: `"perspective"`.
---@field stages? Stage[] # What changes the pose and lens that are shown, after the controller.

---@class camera_library
camera = {}

---Walks across the up axis, at one speed and eye height whatever the pitch. It slides along solids, climbs slopes and steps, jumps and falls.
---@param options? CameraWalkOptions
---@return Camera
function camera.walk(options) end

---@class CameraFlyOptions
---@field speed? number # How fast the move keys fly it. Unit: m/s. Range: 0 to 1000000. Default: `5`.
---@field run_factor? number # How many times faster it moves while Shift is held. Range: 0 to 1000. Default: `3`.
---@field level? boolean # Keeps the horizon level; without it, it turns about its own axes and can roll and loop. Default: `true`.
---@field cruise? number # Its forward speed with no key held. Unit: m/s. Range: -1000000 to 1000000. Default: `0`.
---@field bank_turn? number # How fast it veers towards the lower side when rolled right over on it. Unit: degrees/s. Range: 0 to 360. Default: `0`.
---@field radius? number # How near it can come to a solid. Unit: m. Range: 0 to 1000. Default: `0.25`.
---@field ortho_height? number # How much an orthographic projection shows, from bottom to top. Unit: m. Range: 0.001 to 1e+09. Default: `10`.
---@field smoothing? number # The half-life with which speed, turning and zoom follow the input. Unit: s. Range: 0 to 60. Default: `0`.
---@field smooth_look? boolean # Whether `smoothing` eases turning too; without it, looking is immediate. Default: `true`.
---@field sensitivity? number # How far the mouse turns it. Unit: degrees/px. Range: 0 to 360. Default: `0.2`.
---@field invert_y? boolean # Whether moving the mouse or the stick down looks up. Default: `false`.
---@field mouse? "drag"|"capture" # Whether the mouse looks while its left button is held, or is captured and always does. Default: `"drag"`.
---@field turn_speed? number # How fast keys and the stick turn it. Unit: degrees/s. Range: 0 to 36000. Default: `90`.
---@field min_pitch? number # How far down it can look, while it is level. Unit: degrees. Range: -90 to 90. Default: `-89`.
---@field max_pitch? number # How far up it can look, while it is level. Unit: degrees. Range: -90 to 90. Default: `89`.
---@field stick_dead_zone? number # The part of a gamepad stick's travel that does nothing. Range: 0 to 0.9. Default: `0.15`.
---@field keys? CameraKeys # Other keys for some actions, such as `{ turn_left = "left", run = { "r", "pad_a" } }`.
---@field name? string # Its prefix in the panel and for `--set`, as in `side.fov=30`.
---@field eye? Point # Where the camera is. Unit: m. Range: -1e+12 to 1e+12. Default: `{ 0, 1.7, 5 }`.
---@field yaw? number # How far it is turned to the left of -z. Unit: degrees. Default: `0`.
---@field pitch? number # How far it looks up. Unit: degrees. Default: `0`.
---@field roll? number # How far its right side is lifted. Unit: degrees. Default: `0`.
---@field look_at? Target # A point to face at the start, in place of `yaw` and `pitch`. Unit: m. Range: -1e+12 to 1e+12.
---@field up_axis? Point # Which way is up: yaw turns about it, and walking is across it. Range: -1e+12 to 1e+12. Default: `{ 0, 1, 0 }`.
---@field fov? number # The field of view, from bottom to top. Unit: degrees. Range: 0.1 to 179. Default: `60`.
---@field focal_length? number # Unless it is 0, this and the sensor's height decide `fov`. Unit: mm. Range: 0 to 100000. Default: `0`.
---@field sensor? number|Area # The sensor's height, or its width and height. The picture spans the height, and is as wide as the window makes it. Unit: mm. Range: 0.01 to 10000. Default: `{ 36, 24 }`.
---@field shift? number|Area # Moves the view right and up with no turn, as fractions of the picture's width and height. Range: -10 to 10. Default: `{ 0, 0 }`.
---@field near? number # Nothing nearer than this is drawn. Unit: m. Range: 1e-06 to 1e+09. Default: `0.1`.
---@field far? number # Nothing farther than this is drawn. Unit: m. Range: 1e-05 to 1e+12. Default: `1000`.
---@field projection? "perspective"|"orthographic" # Whether things look smaller with distance. Default: `"perspective"`.
---@field stages? Stage[] # What changes the pose and lens that are shown, after the controller.

---Flies along its own axes, and slides along solids.
---@param options? CameraFlyOptions
---@return Camera
function camera.fly(options) end

---@class CameraOrbitOptions
---@field level? boolean # Keeps the horizon level; without it, it is a trackball. Default: `true`.
---@field zoom_to_cursor? boolean # Whether the wheel keeps what is under the cursor in place, rather than the target. Default: `true`.
---@field pick_target? boolean # Whether the wheel goes all the way to the surface under the cursor, and a double click orbits that point. Default: `false`.
---@field pan_speed? number # How fast the move keys move the target. Unit: distances/s. Range: 0 to 100. Default: `0.6`.
---@field run_factor? number # How many times faster it moves while Shift is held. Range: 0 to 1000. Default: `3`.
---@field target? Target # The point that it turns around. Unit: m. Range: -1e+12 to 1e+12. Default: `{ 0, 0, 0 }`.
---@field distance? number # How far the eye is from the target. Unit: m. Range: 0.0001 to 1e+09. Default: `8`.
---@field min_distance? number # How near it can zoom. Unit: m. Range: 0.0001 to 1e+09. Default: `0.25`.
---@field max_distance? number # How far it can zoom. Unit: m. Range: 0.0001 to 1e+09. Default: `800`.
---@field zoom_factor? number # What one notch of the wheel divides the distance by. Range: 1 to 10. Default: `1.15`.
---@field eye? Point # Where the camera is; giving it sets `yaw`, `pitch` and `distance`. Unit: m. Range: -1e+12 to 1e+12.
---@field smoothing? number # The half-life with which speed, turning and zoom follow the input. Unit: s. Range: 0 to 60. Default: `0`.
---@field smooth_look? boolean # Whether `smoothing` eases turning too; without it, looking is immediate. Default: `true`.
---@field sensitivity? number # How far the mouse turns it. Unit: degrees/px. Range: 0 to 360. Default: `0.2`.
---@field invert_y? boolean # Whether moving the mouse or the stick down looks up. Default: `false`.
---@field mouse? "drag"|"capture" # Whether the mouse looks while its left button is held, or is captured and always does. Default: `"drag"`.
---@field turn_speed? number # How fast keys and the stick turn it. Unit: degrees/s. Range: 0 to 36000. Default: `90`.
---@field min_pitch? number # How far down it can look, while it is level. Unit: degrees. Range: -90 to 90. Default: `-89`.
---@field max_pitch? number # How far up it can look, while it is level. Unit: degrees. Range: -90 to 90. Default: `89`.
---@field stick_dead_zone? number # The part of a gamepad stick's travel that does nothing. Range: 0 to 0.9. Default: `0.15`.
---@field keys? CameraKeys # Other keys for some actions, such as `{ turn_left = "left", run = { "r", "pad_a" } }`.
---@field name? string # Its prefix in the panel and for `--set`, as in `side.fov=30`.
---@field yaw? number # How far it is turned to the left of -z. Unit: degrees. Default: `0`.
---@field pitch? number # How far it looks up. Unit: degrees. Default: `0`.
---@field roll? number # How far its right side is lifted. Unit: degrees. Default: `0`.
---@field look_at? Target # A point to face at the start, in place of `yaw` and `pitch`. Unit: m. Range: -1e+12 to 1e+12.
---@field up_axis? Point # Which way is up: yaw turns about it, and walking is across it. Range: -1e+12 to 1e+12. Default: `{ 0, 1, 0 }`.
---@field fov? number # The field of view, from bottom to top. Unit: degrees. Range: 0.1 to 179. Default: `60`.
---@field focal_length? number # Unless it is 0, this and the sensor's height decide `fov`. Unit: mm. Range: 0 to 100000. Default: `0`.
---@field sensor? number|Area # The sensor's height, or its width and height. The picture spans the height, and is as wide as the window makes it. Unit: mm. Range: 0.01 to 10000. Default: `{ 36, 24 }`.
---@field shift? number|Area # Moves the view right and up with no turn, as fractions of the picture's width and height. Range: -10 to 10. Default: `{ 0, 0 }`.
---@field near? number # Nothing nearer than this is drawn. Unit: m. Range: 1e-06 to 1e+09. Default: `0.1`.
---@field far? number # Nothing farther than this is drawn. Unit: m. Range: 1e-05 to 1e+12. Default: `1000`.
---@field projection? "perspective"|"orthographic" # Whether things look smaller with distance. Default: `"perspective"`.
---@field stages? Stage[] # What changes the pose and lens that are shown, after the controller.

---Turns around a target. It pans, zooms to the cursor, and frames the scene on one key.
---@param options? CameraOrbitOptions
---@return Camera
function camera.orbit(options) end

---@class CameraFollowOptions
---@field offset? Point # From the target to the shoulder that it looks over: right, up and back. Unit: m. Range: -1000000 to 1000000. Default: `{ 0, 0, 0 }`.
---@field lag? number|Point # The half-life with which it catches up with the target; or three, for sideways, up and forward. Unit: s. Range: 0 to 60. Default: `0`.
---@field dead_zone? number # How far the target can stray before the camera follows. Unit: m. Range: 0 to 1000000. Default: `0`.
---@field look_ahead? number # It aims where the target will be after this long. Unit: s. Range: 0 to 60. Default: `0`.
---@field look_ahead_lag? number # The half-life with which the look-ahead follows a change of velocity. Unit: s. Range: 0 to 60. Default: `0.3`.
---@field recovery? number # The half-life with which it eases back out after a wall has pushed it in. Unit: s. Range: 0 to 60. Default: `0.25`.
---@field occlusion_delay? number # It ignores a solid that hides the target for less than this, unless the eye would hit it. Unit: s. Range: 0 to 60. Default: `0`.
---@field recenter? boolean # Whether it swings in behind a target that moves. Default: `false`.
---@field recenter_delay? number # How long the target must move, with no look input, before it swings. Unit: s. Range: 0 to 600. Default: `1`.
---@field recenter_lag? number # The half-life with which it swings. Unit: s. Range: 0 to 60. Default: `0.5`.
---@field lock_on? Target # A second target, which it turns to hold in the picture with the first; nil lets go.
---@field lock_lag? number # The half-life with which it turns to `lock_on`. Unit: s. Range: 0 to 60. Default: `0.12`.
---@field speed? number # How fast the move keys walk the target. Unit: m/s. Range: 0 to 1000000. Default: `4`.
---@field run_factor? number # How many times faster it moves while Shift is held. Range: 0 to 1000. Default: `3`.
---@field jump_height? number # How high Space makes it jump. Unit: m. Range: 0 to 1000. Default: `0`.
---@field radius? number # How near the keys can walk the target to a solid. Unit: m. Range: 0 to 1000. Default: `0.4`.
---@field step_height? number # The highest step that it climbs. Unit: m. Range: 0 to 1000. Default: `0.35`.
---@field max_slope? number # The steepest slope that it climbs. Unit: degrees. Range: 0 to 89. Default: `50`.
---@field gravity? number # How fast it gathers speed when it falls. Unit: m/s². Range: 0 to 10000. Default: `9.81`.
---@field target? Target # The point that it turns around. Unit: m. Range: -1e+12 to 1e+12. Default: `{ 0, 0, 0 }`.
---@field distance? number # How far the eye is from the target. Unit: m. Range: 0.0001 to 1e+09. Default: `8`.
---@field min_distance? number # How near it can zoom. Unit: m. Range: 0.0001 to 1e+09. Default: `0.25`.
---@field max_distance? number # How far it can zoom. Unit: m. Range: 0.0001 to 1e+09. Default: `800`.
---@field zoom_factor? number # What one notch of the wheel divides the distance by. Range: 1 to 10. Default: `1.15`.
---@field eye? Point # Where the camera is; giving it sets `yaw`, `pitch` and `distance`. Unit: m. Range: -1e+12 to 1e+12.
---@field smoothing? number # The half-life with which speed, turning and zoom follow the input. Unit: s. Range: 0 to 60. Default: `0`.
---@field smooth_look? boolean # Whether `smoothing` eases turning too; without it, looking is immediate. Default: `true`.
---@field sensitivity? number # How far the mouse turns it. Unit: degrees/px. Range: 0 to 360. Default: `0.2`.
---@field invert_y? boolean # Whether moving the mouse or the stick down looks up. Default: `false`.
---@field mouse? "drag"|"capture" # Whether the mouse looks while its left button is held, or is captured and always does. Default: `"drag"`.
---@field turn_speed? number # How fast keys and the stick turn it. Unit: degrees/s. Range: 0 to 36000. Default: `90`.
---@field min_pitch? number # How far down it can look, while it is level. Unit: degrees. Range: -90 to 90. Default: `-89`.
---@field max_pitch? number # How far up it can look, while it is level. Unit: degrees. Range: -90 to 90. Default: `89`.
---@field stick_dead_zone? number # The part of a gamepad stick's travel that does nothing. Range: 0 to 0.9. Default: `0.15`.
---@field keys? CameraKeys # Other keys for some actions, such as `{ turn_left = "left", run = { "r", "pad_a" } }`.
---@field name? string # Its prefix in the panel and for `--set`, as in `side.fov=30`.
---@field yaw? number # How far it is turned to the left of -z. Unit: degrees. Default: `0`.
---@field pitch? number # How far it looks up. Unit: degrees. Default: `0`.
---@field roll? number # How far its right side is lifted. Unit: degrees. Default: `0`.
---@field look_at? Target # A point to face at the start, in place of `yaw` and `pitch`. Unit: m. Range: -1e+12 to 1e+12.
---@field up_axis? Point # Which way is up: yaw turns about it, and walking is across it. Range: -1e+12 to 1e+12. Default: `{ 0, 1, 0 }`.
---@field fov? number # The field of view, from bottom to top. Unit: degrees. Range: 0.1 to 179. Default: `60`.
---@field focal_length? number # Unless it is 0, this and the sensor's height decide `fov`. Unit: mm. Range: 0 to 100000. Default: `0`.
---@field sensor? number|Area # The sensor's height, or its width and height. The picture spans the height, and is as wide as the window makes it. Unit: mm. Range: 0.01 to 10000. Default: `{ 36, 24 }`.
---@field shift? number|Area # Moves the view right and up with no turn, as fractions of the picture's width and height. Range: -10 to 10. Default: `{ 0, 0 }`.
---@field near? number # Nothing nearer than this is drawn. Unit: m. Range: 1e-06 to 1e+09. Default: `0.1`.
---@field far? number # Nothing farther than this is drawn. Unit: m. Range: 1e-05 to 1e+12. Default: `1000`.
---@field projection? "perspective"|"orthographic" # Whether things look smaller with distance. Default: `"perspective"`.
---@field stages? Stage[] # What changes the pose and lens that are shown, after the controller.

---Third person, behind a target that the move keys walk or the script assigns. Its near plane never enters a solid.
---@param options? CameraFollowOptions
---@return Camera
function camera.follow(options) end

---@class CameraPathOptions
---@field points (Point|{ at: Point, yaw?: number, pitch?: number, fov?: number, time?: number })[] # The points that it passes through, in order. A point may have its own aim, field of view and time in seconds.
---@field loop? boolean # Whether it returns to the first point and goes round again; otherwise it stops at the last. Default: `false`.
---@field speed? number # How fast it travels; below 0, it backs up. Unit: m/s. Range: -1000000 to 1000000. Default: `3`.
---@field duration? number # How long the whole path takes; giving it sets `speed`. Unit: s. Range: 0.001 to 1e+09.
---@field progress? number # The share of the path's length that is behind it. Range: 0 to 1. Default: `0`.
---@field aim? "ahead"|"target"|"angles" # Where it looks: along the path, unless it is given a `target`, or `yaw` or `pitch`.
---@field look_ahead? number # How far along the path it looks; more turns more gently. Unit: m. Range: 0 to 1000000. Default: `2`.
---@field target? Target # A point to keep looking at. Unit: m. Range: -1e+12 to 1e+12.
---@field eye? Point # Where the camera is; giving it moves to the nearest place on the path. Unit: m. Range: -1e+12 to 1e+12.
---@field ortho_height? number # How much an orthographic projection shows, from bottom to top. Unit: m. Range: 0.001 to 1e+09. Default: `10`.
---@field name? string # Its prefix in the panel and for `--set`, as in `side.fov=30`.
---@field yaw? number # How far it is turned to the left of -z. Unit: degrees. Default: `0`.
---@field pitch? number # How far it looks up. Unit: degrees. Default: `0`.
---@field roll? number # How far its right side is lifted. Unit: degrees. Default: `0`.
---@field look_at? Target # A point to face at the start, in place of `yaw` and `pitch`. Unit: m. Range: -1e+12 to 1e+12.
---@field up_axis? Point # Which way is up: yaw turns about it, and walking is across it. Range: -1e+12 to 1e+12. Default: `{ 0, 1, 0 }`.
---@field fov? number # The field of view, from bottom to top. Unit: degrees. Range: 0.1 to 179. Default: `60`.
---@field focal_length? number # Unless it is 0, this and the sensor's height decide `fov`. Unit: mm. Range: 0 to 100000. Default: `0`.
---@field sensor? number|Area # The sensor's height, or its width and height. The picture spans the height, and is as wide as the window makes it. Unit: mm. Range: 0.01 to 10000. Default: `{ 36, 24 }`.
---@field shift? number|Area # Moves the view right and up with no turn, as fractions of the picture's width and height. Range: -10 to 10. Default: `{ 0, 0 }`.
---@field near? number # Nothing nearer than this is drawn. Unit: m. Range: 1e-06 to 1e+09. Default: `0.1`.
---@field far? number # Nothing farther than this is drawn. Unit: m. Range: 1e-05 to 1e+12. Default: `1000`.
---@field projection? "perspective"|"orthographic" # Whether things look smaller with distance. Default: `"perspective"`.
---@field stages? Stage[] # What changes the pose and lens that are shown, after the controller.

---Travels along a smooth curve through points at even speed, looking ahead or at a point.
---@param options? CameraPathOptions
---@return Camera
function camera.path(options) end

---@class CameraFixedOptions
---@field ortho_height? number # How much an orthographic projection shows, from bottom to top. Unit: m. Range: 0.001 to 1e+09. Default: `10`.
---@field name? string # Its prefix in the panel and for `--set`, as in `side.fov=30`.
---@field eye? Point # Where the camera is. Unit: m. Range: -1e+12 to 1e+12. Default: `{ 0, 1.7, 5 }`.
---@field yaw? number # How far it is turned to the left of -z. Unit: degrees. Default: `0`.
---@field pitch? number # How far it looks up. Unit: degrees. Default: `0`.
---@field roll? number # How far its right side is lifted. Unit: degrees. Default: `0`.
---@field look_at? Target # A point to face at the start, in place of `yaw` and `pitch`. Unit: m. Range: -1e+12 to 1e+12.
---@field up_axis? Point # Which way is up: yaw turns about it, and walking is across it. Range: -1e+12 to 1e+12. Default: `{ 0, 1, 0 }`.
---@field fov? number # The field of view, from bottom to top. Unit: degrees. Range: 0.1 to 179. Default: `60`.
---@field focal_length? number # Unless it is 0, this and the sensor's height decide `fov`. Unit: mm. Range: 0 to 100000. Default: `0`.
---@field sensor? number|Area # The sensor's height, or its width and height. The picture spans the height, and is as wide as the window makes it. Unit: mm. Range: 0.01 to 10000. Default: `{ 36, 24 }`.
---@field shift? number|Area # Moves the view right and up with no turn, as fractions of the picture's width and height. Range: -10 to 10. Default: `{ 0, 0 }`.
---@field near? number # Nothing nearer than this is drawn. Unit: m. Range: 1e-06 to 1e+09. Default: `0.1`.
---@field far? number # Nothing farther than this is drawn. Unit: m. Range: 1e-05 to 1e+12. Default: `1000`.
---@field projection? "perspective"|"orthographic" # Whether things look smaller with distance. Default: `"perspective"`.
---@field stages? Stage[] # What changes the pose and lens that are shown, after the controller.

---Moves only when the script moves it.
---@param options? CameraFixedOptions
---@return Camera
function camera.fixed(options) end

---@class CameraControllerOptions
---@field name? string # What the panel and errors call it.
---@field step fun(cam: Camera, cmd: Command, dt: number) # Moves the camera through one frame.
---@field params? table<string, any> # Its own options, each a default or `{ default, min =, max =, unit =, doc = }` as for `tune`.
---@field state? table<string, any> # First values of the fields that it keeps on `cam`. A point named `target` shows in the outside view.
---@field rolls? boolean # Says that it rolls and loops on purpose, so that `vantage check` skips its poles and roll tests. Default: `false`.
---@field coasts? boolean # Says that it keeps moving with no key held, so that `vantage check` skips its focus test. Default: `false`.

---Defines a controller, and returns the function that makes its cameras. They have the common options too, but pitch limits and smoothing are for `step` to apply.
---@param definition CameraControllerOptions
---@return fun(options?: table): Camera
function camera.controller(definition) end

---For a controller's `step`: moves the eye as a sphere that slides along solids, and that moving solids push and carry. Returns `velocity`, or else `move`, less the part that presses into what it met.
---@param cam Camera
---@param move Point
---@param radius number
---@param velocity? Point
---@return vec3
function camera.slide(cam, move, radius, velocity) end

---Switches to another camera, blending the short way round over that time.
---@param cam Camera
---@param seconds? number
---@param easing? "in_out"|"linear"|"in"|"out"
function camera.use(cam, seconds, easing) end

---The camera that is in use.
---@return Camera
function camera.active() end

---@class StageFrameOptions
---@field screen? number|Area # Where it keeps the target, as fractions of the picture from its top left corner. Range: 0 to 1. Default: `{ 0.5, 0.5 }`.
---@field dead_zone? number|Area # The width and height, as fractions of the picture, within which the target moves freely. Range: 0 to 2. Default: `{ 0, 0 }`.
---@field lag? number|Point # The half-life with which it catches up with the target; or three, for sideways, up and forward. Unit: s. Range: 0 to 60. Default: `0`.
---@field look_ahead? number # It aims where the target will be after this long. Unit: s. Range: 0 to 60. Default: `0`.
---@field look_ahead_lag? number # The half-life with which the look-ahead follows a change of velocity. Unit: s. Range: 0 to 60. Default: `0.3`.
---@field distance? number # The depth at which it keeps the target; with 0, the depth at which it began. Unit: m. Range: 0 to 1e+09. Default: `0`.
---@field target? Target # A character, a point or a list of them; by default, the camera's own target.

---@class stage_library
stage = {}

---Moves, without turning, to keep the target at a place in the picture.
---@param options? StageFrameOptions
---@return Stage
function stage.frame(options) end

---@class StageAimOptions
---@field screen? number|Area # Where it keeps the target, as fractions of the picture from its top left corner. Range: 0 to 1. Default: `{ 0.5, 0.5 }`.
---@field dead_zone? number|Area # The width and height, as fractions of the picture, within which the target moves freely. Range: 0 to 2. Default: `{ 0, 0 }`.
---@field lag? number|Point # The half-life with which it catches up with the target; or three, for sideways, up and forward. Unit: s. Range: 0 to 60. Default: `0`.
---@field look_ahead? number # It aims where the target will be after this long. Unit: s. Range: 0 to 60. Default: `0`.
---@field look_ahead_lag? number # The half-life with which the look-ahead follows a change of velocity. Unit: s. Range: 0 to 60. Default: `0.3`.
---@field target? Target # A character, a point or a list of them; by default, the camera's own target.

---Turns, without moving, to keep the target at a place in the picture.
---@param options? StageAimOptions
---@return Stage
function stage.aim(options) end

---@class StageFitOptions
---@field margin? number # The room that it leaves around each of the group. Unit: m. Range: 0 to 1000000. Default: `1`.
---@field by? "distance"|"fov" # Whether it dollies or zooms. An orthographic lens always changes its height. Default: `"distance"`.
---@field lag? number # The half-life with which it follows the group's size. Unit: s. Range: 0 to 60. Default: `0`.
---@field min_distance? number # How near it can dolly to the group's middle. Unit: m. Range: 0.001 to 1e+09. Default: `1`.
---@field max_distance? number # How far it can dolly. Unit: m. Range: 0.001 to 1e+09. Default: `800`.
---@field min_fov? number # The narrowest field of view that it zooms to. Unit: degrees. Range: 0.1 to 179. Default: `1`.
---@field max_fov? number # The widest field of view that it zooms to. Unit: degrees. Range: 0.1 to 179. Default: `150`.
---@field target? Target # A character, a point or a list of them; by default, the camera's own target.

---Dollies or zooms to hold a group in the picture.
---@param options? StageFitOptions
---@return Stage
function stage.fit(options) end

---@class StageConfineOptions
---@field min? Point # The least x, y and z of the eye. Unit: m. Range: -1e+12 to 1e+12. Default: `{ -1000000000, -1000000000, -1000000000 }`.
---@field max? Point # The greatest x, y and z of the eye. Unit: m. Range: -1e+12 to 1e+12. Default: `{ 1000000000, 1000000000, 1000000000 }`.

---Keeps the eye in a box.
---@param options? StageConfineOptions
---@return Stage
function stage.confine(options) end

---@class StageAvoidOptions
---@field recovery? number # The half-life with which it eases back out after a wall has pushed it in. Unit: s. Range: 0 to 60. Default: `0.25`.
---@field occlusion_delay? number # It ignores a solid that hides the target for less than this, unless the eye would hit it. Unit: s. Range: 0 to 60. Default: `0`.
---@field target? Target # A character, a point or a list of them; by default, the camera's own target.

---Moves in to keep solids from between the eye and the target.
---@param options? StageAvoidOptions
---@return Stage
function stage.avoid(options) end

---@class StageShakeOptions
---@field amplitude? number # The most that it turns about each axis, with no impulse. Unit: degrees. Range: 0 to 180. Default: `0`.
---@field frequency? number # How fast it shakes: about 0.5 for a hand-held camera, and 12 for a blow. Unit: Hz. Range: 0 to 1000. Default: `12`.
---@field gain? number # Multiplies the strength of every impulse. Range: 0 to 100. Default: `1`.
---@field reach? number # The distance from the eye at which an impulse is half as strong. Unit: m. Range: 0.001 to 1e+09. Default: `20`.
---@field roll? number # How much it rolls, as a share of its yaw and pitch. Range: 0 to 1. Default: `0.5`.
---@field seed? number # Picks another noise. Default: `0`.

---Turns the camera by seeded noise, and answers `impulse`.
---@param options? StageShakeOptions
---@return Stage
function stage.shake(options) end

---@class StageCustomOptions
---@field name? string # What the panel and errors call it.
---@field step fun(cam: Camera, cmd: Command, dt: number) # Moves the camera through one frame.
---@field params? table<string, any> # Its own options, each a default or `{ default, min =, max =, unit =, doc = }` as for `tune`.
---@field state? table<string, any> # First values of the fields that it keeps on `cam`. A point named `target` shows in the outside view.

---Makes a stage of your own, whose `step` gets a `cam` with the pose and lens so far. Calling the result makes another, with other params.
---@param definition StageCustomOptions
---@return Stage
function stage.custom(definition) end

---@class ImpulseOptions
---@field strength? number # What it adds, at first, to the amplitude of each shake. Unit: degrees. Range: 0 to 1000000. Default: `2`.
---@field at? Point # Where it happens; it fades with distance. With none, it is as strong everywhere. Unit: m. Range: -1e+12 to 1e+12.
---@field duration? number # How long it takes to die away. Unit: s. Range: 0 to 1000000. Default: `0.4`.

---Shakes every camera that has a `stage.shake`.
---@param options? ImpulseOptions
function impulse(options) end

---@class CharacterOptions
---@field name? string # Its prefix in the panel and for `--set`; by default `character`, `character2` and so on.
---@field speed? number # How fast it walks. Unit: m/s. Range: 0 to 1000000. Default: `5`.
---@field jump_height? number # How high its feet rise while the jump key is held. Unit: m. Range: 0 to 1000. Default: `1.2`.
---@field gravity? number # How fast it gathers speed when it falls. Unit: m/s². Range: 0 to 10000. Default: `9.81`.
---@field acceleration? number # How quickly it starts, stops and changes direction on the ground. Unit: m/s². Range: 0 to 1e+09. Default: `50`.
---@field air_control? number # The share of `acceleration` that it has in the air. Range: 0 to 1. Default: `0.5`.
---@field jump_cut? number # The share of its upward speed that it loses when the jump key is released. Range: 0 to 1. Default: `0.5`.
---@field coyote_time? number # How long after running off an edge it can still jump. Unit: s. Range: 0 to 60. Default: `0.1`.
---@field jump_buffer? number # How long before landing a press still makes it jump. Unit: s. Range: 0 to 60. Default: `0.12`.
---@field run_factor? number # How many times faster it moves while Shift is held. Range: 0 to 1000. Default: `1.6`.
---@field turn_speed? number # How fast it turns to face the way that it is steered. Unit: degrees/s. Range: 0 to 1000000. Default: `720`.
---@field height? number # From its feet to the top of its head. Unit: m. Range: 0.02 to 1000. Default: `1.8`.
---@field radius? number # Half its width. Unit: m. Range: 0 to 1000. Default: `0.3`.
---@field step_height? number # The highest step that it climbs. Unit: m. Range: 0 to 1000. Default: `0.35`.
---@field max_slope? number # The steepest slope that it climbs. Unit: degrees. Range: 0 to 89. Default: `50`.
---@field at? Point # Where its feet are. Assigning it a point more than 1 m away is a teleport. Unit: m. Range: -1e+12 to 1e+12. Default: `{ 0, 0, 0 }`.
---@field yaw? number # How far it faces to the left of -z. Unit: degrees. Default: `0`.
---@field keys? CameraKeys|false # Other keys for `forward`, `back`, `left`, `right`, `run` and `jump`; `false` for no input at all.
---@field gamepad? number # Which gamepad steers it. By default a lone character obeys any, and several get one each. Range: 1 to 4.

---Makes a character, while the file loads. The move keys walk it along the heading that is shown, and Space or `pad_a` jumps. It climbs slopes and steps, rides moving solids, and always falls. It is not drawn: draw it at its `at` and `yaw`.
---@param options? CharacterOptions
---@return Character
function character(options) end

---@class ZoneOptions
---@field name? string # Its prefix in the panel and for `--set`; by default `zone`, `zone2` and so on.
---@field camera? Camera # The camera to use while the target is inside. With none, the zone only reports `inside`.
---@field watch? Target # The target; by default, the first character.
---@field blend? number # How long the change to its camera takes, and the change back. Unit: s. Range: 0 to 3600. Default: `0.5`.
---@field easing? "in_out"|"linear"|"in"|"out" # Which ends of the blend are gentle: both, neither, its start or its finish. Default: `"in_out"`.
---@field margin? number # How far outside the box the target must go to leave, so that the camera does not flicker. Unit: m. Range: 0 to 1000000. Default: `0.5`.
---@field priority? number # Where zones overlap the highest wins, and among equals the one entered last. Range: -1000000 to 1000000. Default: `0`.
---@field at? Point # The centre of its box. Unit: m. Range: -1e+12 to 1e+12. Default: `{ 0, 0, 0 }`.
---@field size number|Point # The sides of its box, along x, y and z. Unit: m. Range: 0 to 1e+12.

---Makes a zone, while the file loads: a box that switches to a camera when a target enters it. Outside every zone, the camera from before is used again.
---@param options ZoneOptions
---@return Zone
function zone(options) end

---@class SplitOptions
---@field camera? Camera # The camera that it shows; by default, whichever is active.
---@field title? string # Shown at its top.
---@field color? Color # Of its title, and of its camera in the outside view; by default each pane has its own.
---@field rate? number # Steps its camera as if the computer ran at this frame rate; by default, at the real one. Unit: Hz. Range: 1 to 1000.
---@field depth? boolean # Shows depth in place of colour. Default: `false`.
---@field raw? boolean # With `depth`, shows the depth buffer's own values as greys, black for 0. Default: `false`.
---@field draw? fun(cam: Camera) # Runs after the scene's `draw`. Its shapes and labels appear in this pane alone, and its `note` is the pane's caption.

---Shares the window between up to six panes, each given as a table of these options. Their cameras all move, on the same input, and each sees its pane as the whole window.
---@param panes SplitOptions[]
function split(panes) end

---@class InspectOptions
---@field outside? boolean # Opens the outside view. Default: `true`.
---@field matrices? boolean # Shows the matrices and a point's coordinates beside it. Default: `true`.
---@field dim? boolean # Dims what the camera cannot see. Default: `true`.
---@field trail? boolean # Shows where each camera has been. Default: `true`.
---@field depth? boolean # Shows depth in place of colour. Default: `false`.
---@field raw? boolean # With `depth`, shows the depth buffer's own values as greys, black for 0. Default: `false`.
---@field morph? number # Takes the world in the outside view to eye space at 1, clip space at 2 and NDC at 3. Range: 0 to 3. Default: `0`.
---@field follow? boolean # Carries the outside view along with the camera. Giving `eye` alone turns it off; with both, `eye` and `look_at` are measured from the camera's target, or else its eye. Default: `true`.
---@field eye? Point # Where the outside view starts; by default, over the camera's shoulder. Unit: m. Range: -1e+09 to 1e+09.
---@field look_at? Target # With `eye`, the point that the outside view faces and orbits. Unit: m. Range: -1e+09 to 1e+09. Default: `{ 0, 0, 0 }`.
---@field reach? number # How far frustums are drawn; 0 chooses. Unit: m. Range: 0 to 1e+09. Default: `0`.
---@field point? Point # The point whose journey to the screen is shown, until another is clicked. Unit: m.
---@field draw? fun() # Runs after the scene's `draw`. Its shapes and labels appear in the outside view alone.

---Opens the outside view, as F2 does. It may be called at any time, and options that are left out keep what an earlier call gave them.
---@param options? InspectOptions
function inspect(options) end

---Adds text to a band under the picture: for good while the file loads, and for one frame from a callback. A line that starts with `# ` is a heading, and text in backquotes is code.
---@param text string
function note(text) end

---@class input_library
input = {}

---Whether a key or button is held, or was tapped within this step.
---@param key Key
---@return boolean
function input.down(key) end

---Whether it went down in this step.
---@param key Key
---@return boolean
function input.pressed(key) end

---Whether it came up in this step.
---@param key Key
---@return boolean
function input.released(key) end

---The cursor's x and y, in pixels from the top left; the picture's centre while it is captured.
---@return number
---@return number
function input.mouse() end

---Whether the cursor is over the picture, and not over the panel or another window. Ask before panning at an edge.
---@return boolean
function input.hovering() end

---How far the mouse moved in this step, right and down, in pixels of an ordinary screen. It is a distance: do not scale it by `dt`.
---@return number
---@return number
function input.mouse_delta() end

---Wheel notches in this step; positive zooms in.
---@return number
function input.wheel() end

---A gamepad stick from -1 to 1, with right and down positive, or a trigger from 0 to 1. The dead zone is 0.15 by default.
---@param axis Axis
---@param dead_zone? number
---@return number
function input.axis(axis, dead_zone) end

---The picture's width and height, in pixels.
---@return integer
---@return integer
function input.viewport() end

---@class TuneOptions
---@field min? number # The least that a number may be.
---@field max? number # The most that it may be.
---@field integer? boolean # Allows only whole numbers. Default: `false`.
---@field logarithmic? boolean # The slider moves by factors; `min` must be above 0. Default: `false`.
---@field choices? string[] # The words that it may be.
---@field unit? string # Shown after the value.
---@field doc? string # One line of help.

---Gives a value that the panel can change: a slider for a number, a checkbox for a boolean, a picker for a colour, or a list of `choices`. Read while loading, it runs the file again when it changes; read only in callbacks, it changes at once. A later call needs only the name.
---@param name string
---@param default? number|boolean|Color|vec3
---@param options? TuneOptions
---@return any
function tune(name, default, options) end

---Gives a table that survives reloads. It starts as a copy of `defaults`, and gains any key that an edit adds to them. It holds plain data: numbers, strings, booleans, `vec3`, `quat`, `mat4` and tables of them.
---@generic T
---@param name string
---@param defaults? T
---@return T
function keep(name, defaults) end

---@class TransformPushOptions
---@field at? Point # Where the origin goes. Unit: m. Range: -1e+12 to 1e+12. Default: `{ 0, 0, 0 }`.
---@field rotation? Rotation # How shapes turn about that point. Unit: degrees. Default: `{ yaw = 0, pitch = 0, roll = 0 }`.
---@field scale? number|Point # A factor for sizes and distances, or factors along x, y and z. Range: -1e+09 to 1e+09. Default: `1`.

---@class transform_library
transform = {}

---Scales, turns, then moves every shape that is made until the matching `transform.pop`.
---@param change TransformPushOptions|mat4|quat
function transform.push(change) end

---Undoes the latest `transform.push`.
function transform.pop() end

---Everything that is pushed, as one matrix from a shape's numbers to the world's.
---@return mat4
function transform.matrix() end

---The first solid shape along a ray, or nil if there is none within the distance.
---@param origin Point
---@param direction Point
---@param distance? number
---@return Hit?
function raycast(origin, direction, distance) end

---The first solid shape that a moving sphere touches, or nil. One that it touches already stops it only if it is moving further in.
---@param origin Point
---@param direction Point
---@param radius number
---@param distance? number
---@return Hit?
function spherecast(origin, direction, radius, distance) end

---The first shape along a ray, solid or not, or nil.
---@param origin Point
---@param direction Point
---@param distance? number
---@return Hit?
function pick(origin, direction, distance) end

---A smooth random number from -1 to 1, with about one bump in each unit of x and z. Each seed gives another pattern. Each of up to 16 layers after the first adds bumps half as wide and `roughness` (0.5 if left out) times as high.
---@param x number
---@param z? number
---@param seed? integer
---@param layers? integer
---@param roughness? number
---@return number
function perlin(x, z, seed, layers, roughness) end

---The contents of a file. Text comes with plain `\n` line ends and no byte-order mark, unless `exactly` is true.
---@param file string
---@param exactly? boolean
---@return string
function read(file, exactly) end

---Moves a number, a point or a quat towards a goal, closing half the gap in each half-life. Given where a moving goal was a step ago, it trails by the same distance at any frame rate.
---@param value any
---@param goal any
---@param half_life number
---@param dt number
---@param last_goal? any
---@return any
function damp(value, goal, half_life, dt, last_goal) end

---The next value and velocity, as numbers or points, of a critically damped spring. From rest it starts gently, is half way after a half-life, and never overshoots.
---@param value any
---@param velocity any
---@param goal any
---@param half_life number
---@param dt number
---@return any
---@return any
function spring(value, velocity, goal, half_life, dt) end

---`damp` for degrees, the short way round.
---@param angle number
---@param goal number
---@param half_life number
---@param dt number
---@return number
function damp_angle(angle, goal, half_life, dt) end

---The same angle, above -180 and at most 180.
---@param angle number
---@return number
function wrap_angle(angle) end

---The shortest turn from one angle to another, in degrees.
---@param from number
---@param to number
---@return number
function angle_difference(from, to) end

---Rises from 0 to 1 as `t` does, starting and ending at rest: the curve of a blend.
---@param t number
---@return number
function ease(t) end

---The number or point that is the share `t` of the way from one to the other.
---@param from any
---@param to any
---@param t number
---@return any
function lerp(from, to, t) end

---The nearest number from `low` to `high`.
---@param value number
---@param low number
---@param high number
---@return number
function clamp(value, low, high) end

---@class ExpectOptions
---@field name? string # What the report calls this case. It may stand first, with no key.
---@field points? number # What the case is worth. It earns the share of this that `check` returns. Range: 0 to 1000000. Default: `1`.
---@field take? string # The lines of a take, or the name of a `.take` file beside this one.
---@field time? number # How long to play; by default, to the end of the take. Unit: s. Range: 0 to 86400.
---@field rate? number # The frame rate; by default a recording's own, or else 60. Unit: Hz. Range: 1 to 1000.
---@field set? table<string, any> # Values for tunes and camera options, named as for `--set`.
---@field check fun(cam: Camera, start: Pose, submitted: table<string, function>, path: Pose[]): boolean|number, string? # Returns whether the case passes, or how much of it from 0 to 1, and may add what it saw.

---Declares a case, which `vantage check` and the window play on a fresh load of the scene.
---@param options ExpectOptions
function expect(options) end

---@class MarkingOptions
---@field title? string # The heading of the feedback pages.
---@field tests? table<string, number> # The camera tests to run, by name, with the points for each. By default all run, for no points.
---@field built_in? boolean # Whether a submission may use a built-in controller other than `camera.fixed`. Default: `true`.
---@field must_move? boolean # Fails the camera tests of a camera that ignores the controls that they try. Default: `false`.
---@field withhold? string[] # Functions that a submission may not call, such as `"mat4.perspective"` or `"Camera:project"`.

---In the file of `--expect`: chooses and weighs the camera tests, and sets the rules.
---@param options MarkingOptions
function marking(options) end

---Hands in functions by name, for a `check` to call through its third argument. A marker's file exchanges only plain data with them.
---@param functions table<string, function>
function submit(functions) end

---Makes a vector from three numbers, from a point, or from one number for all three parts.
---@param x? number|Point
---@param y? number
---@param z? number
---@return vec3
function vec3(x, y, z) end

---Makes a rotation from `{yaw =, pitch =, roll =}` or from its four parts; with nothing, it does not turn.
---@class quat_library
---@overload fun(x?: number|Rotation, y?: number, z?: number, w?: number): quat
quat = {}

---A turn about an axis, anticlockwise when the axis points at you.
---@param axis Point
---@param degrees number
---@return quat
function quat.axis_angle(axis, degrees) end

---Yaw about y, then pitch about the turned x, then roll.
---@param yaw number
---@param pitch? number
---@param roll? number
---@return quat
function quat.angles(yaw, pitch, roll) end

---Turns -z to `forward`, with +y as near to `up` as it can be.
---@param forward Point
---@param up? Point
---@return quat
function quat.looking(forward, up) end

---The shortest turn that takes one direction to another.
---@param from Point
---@param to Point
---@return quat
function quat.between(from, to) end

---Makes a matrix from 16 numbers or 4 rows of 4, loose or in a table; with nothing, the identity.
---@class mat4_library
---@overload fun(...: number|number[]|number[][]): mat4
mat4 = {}

---Moves by a vector.
---@param x number|Point
---@param y? number
---@param z? number
---@return mat4
function mat4.translation(x, y, z) end

---Turns by a rotation, or by an angle about an axis.
---@param rotation Rotation|Point
---@param degrees? number
---@return mat4
function mat4.rotation(rotation, degrees) end

---Scales evenly, or along each axis.
---@param x number|Point
---@param y? number
---@param z? number
---@return mat4
function mat4.scale(x, y, z) end

---Turns, then moves.
---@param position Point
---@param rotation Rotation
---@return mat4
function mat4.pose(position, rotation) end

---The view matrix of a camera at `eye` that looks at `target`.
---@param eye Point
---@param target Point
---@param up? Point
---@return mat4
function mat4.look_at(eye, target, up) end

---A perspective projection; `fov` is vertical, in degrees.
---@param fov number
---@param aspect number
---@param near number
---@param far number
---@return mat4
function mat4.perspective(fov, aspect, near, far) end

---A perspective projection through a rectangle of the near plane, as `glFrustum` makes.
---@param left number
---@param right number
---@param bottom number
---@param top number
---@param near number
---@param far number
---@return mat4
function mat4.frustum(left, right, bottom, top, near, far) end

---A parallel projection that sees `height` metres from bottom to top.
---@param height number
---@param aspect number
---@param near number
---@param far number
---@return mat4
function mat4.orthographic(height, aspect, near, far) end

---@alias ColorName
---| "aliceblue"
---| "antiquewhite"
---| "aqua"
---| "aquamarine"
---| "azure"
---| "beige"
---| "bisque"
---| "black"
---| "blanchedalmond"
---| "blue"
---| "blueviolet"
---| "brown"
---| "burlywood"
---| "cadetblue"
---| "chartreuse"
---| "chocolate"
---| "coral"
---| "cornflowerblue"
---| "cornsilk"
---| "crimson"
---| "cyan"
---| "darkblue"
---| "darkcyan"
---| "darkgoldenrod"
---| "darkgray"
---| "darkgreen"
---| "darkgrey"
---| "darkkhaki"
---| "darkmagenta"
---| "darkolivegreen"
---| "darkorange"
---| "darkorchid"
---| "darkred"
---| "darksalmon"
---| "darkseagreen"
---| "darkslateblue"
---| "darkslategray"
---| "darkslategrey"
---| "darkturquoise"
---| "darkviolet"
---| "deeppink"
---| "deepskyblue"
---| "dimgray"
---| "dimgrey"
---| "dodgerblue"
---| "firebrick"
---| "floralwhite"
---| "forestgreen"
---| "fuchsia"
---| "gainsboro"
---| "ghostwhite"
---| "gold"
---| "goldenrod"
---| "gray"
---| "green"
---| "greenyellow"
---| "grey"
---| "honeydew"
---| "hotpink"
---| "indianred"
---| "indigo"
---| "ivory"
---| "khaki"
---| "lavender"
---| "lavenderblush"
---| "lawngreen"
---| "lemonchiffon"
---| "lightblue"
---| "lightcoral"
---| "lightcyan"
---| "lightgoldenrodyellow"
---| "lightgray"
---| "lightgreen"
---| "lightgrey"
---| "lightpink"
---| "lightsalmon"
---| "lightseagreen"
---| "lightskyblue"
---| "lightslategray"
---| "lightslategrey"
---| "lightsteelblue"
---| "lightyellow"
---| "lime"
---| "limegreen"
---| "linen"
---| "magenta"
---| "maroon"
---| "mediumaquamarine"
---| "mediumblue"
---| "mediumorchid"
---| "mediumpurple"
---| "mediumseagreen"
---| "mediumslateblue"
---| "mediumspringgreen"
---| "mediumturquoise"
---| "mediumvioletred"
---| "midnightblue"
---| "mintcream"
---| "mistyrose"
---| "moccasin"
---| "navajowhite"
---| "navy"
---| "oldlace"
---| "olive"
---| "olivedrab"
---| "orange"
---| "orangered"
---| "orchid"
---| "palegoldenrod"
---| "palegreen"
---| "paleturquoise"
---| "palevioletred"
---| "papayawhip"
---| "peachpuff"
---| "peru"
---| "pink"
---| "plum"
---| "powderblue"
---| "purple"
---| "rebeccapurple"
---| "red"
---| "rosybrown"
---| "royalblue"
---| "saddlebrown"
---| "salmon"
---| "sandybrown"
---| "seagreen"
---| "seashell"
---| "sienna"
---| "silver"
---| "skyblue"
---| "slateblue"
---| "slategray"
---| "slategrey"
---| "snow"
---| "springgreen"
---| "steelblue"
---| "tan"
---| "teal"
---| "thistle"
---| "tomato"
---| "turquoise"
---| "violet"
---| "wheat"
---| "white"
---| "whitesmoke"
---| "yellow"
---| "yellowgreen"

---@alias Key string
---| "a"
---| "b"
---| "c"
---| "d"
---| "e"
---| "f"
---| "g"
---| "h"
---| "i"
---| "j"
---| "k"
---| "l"
---| "m"
---| "n"
---| "o"
---| "p"
---| "q"
---| "r"
---| "s"
---| "t"
---| "u"
---| "v"
---| "w"
---| "x"
---| "y"
---| "z"
---| "0"
---| "1"
---| "2"
---| "3"
---| "4"
---| "5"
---| "6"
---| "7"
---| "8"
---| "9"
---| "minus"
---| "equal"
---| "left_bracket"
---| "right_bracket"
---| "backslash"
---| "semicolon"
---| "apostrophe"
---| "grave"
---| "comma"
---| "period"
---| "slash"
---| "space"
---| "enter"
---| "tab"
---| "backspace"
---| "escape"
---| "caps_lock"
---| "insert"
---| "delete"
---| "home"
---| "end"
---| "page_up"
---| "page_down"
---| "up"
---| "down"
---| "left"
---| "right"
---| "f1"
---| "f2"
---| "f3"
---| "f4"
---| "f5"
---| "f6"
---| "f7"
---| "f8"
---| "f9"
---| "f10"
---| "f11"
---| "f12"
---| "kp_0"
---| "kp_1"
---| "kp_2"
---| "kp_3"
---| "kp_4"
---| "kp_5"
---| "kp_6"
---| "kp_7"
---| "kp_8"
---| "kp_9"
---| "kp_decimal"
---| "kp_divide"
---| "kp_multiply"
---| "kp_subtract"
---| "kp_add"
---| "kp_enter"
---| "shift"
---| "ctrl"
---| "alt"
---| "super"
---| "mouse_left"
---| "mouse_right"
---| "mouse_middle"
---| "pad_a"
---| "pad_b"
---| "pad_x"
---| "pad_y"
---| "pad_left_bumper"
---| "pad_right_bumper"
---| "pad_back"
---| "pad_start"
---| "pad_guide"
---| "pad_left_stick"
---| "pad_right_stick"
---| "pad_up"
---| "pad_right"
---| "pad_down"
---| "pad_left"

---@alias Axis
---| "left_x"
---| "left_y"
---| "right_x"
---| "right_y"
---| "left_trigger"
---| "right_trigger"

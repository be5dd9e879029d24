// A veil on the ground. It is flat and the ground is not, so its depth is that of a point a little
// nearer the eye.
layout (location = 0) in vec3 at;
layout (location = 1) in vec2 in_atlas;
layout (location = 2) in vec4 colour;

out vec2 place;
out vec3 shadow_at;
flat out vec4 tint;

const float LEEWAY = 3.0;

void
main ()
{
  vec3 forward = vec3 (view[0].w, view[1].w, view[2].w);
  vec4 nearer = view * vec4 (at - forward * LEEWAY, 1.0);

  place = in_atlas;
  tint = colour;
  shadow_at = in_shadow_map (at, vec3 (0.0, 0.0, 1.0));
  gl_Position = view * vec4 (at, 1.0);
  if (nearer.w > 1.0)
    gl_Position.z = nearer.z / nearer.w * gl_Position.w;
}

// A veil whose corners are given in pixels.
layout (location = 0) in vec3 at;
layout (location = 1) in vec2 in_atlas;
layout (location = 2) in vec4 colour;

out vec2 place;
flat out vec4 tint;

void
main ()
{
  place = in_atlas;
  tint = colour;
  gl_Position = vec4 ((at.xy / viewport - 0.5) * vec2 (2.0, -2.0), 0.0, 1.0);
}

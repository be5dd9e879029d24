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
  gl_Position = view * vec4 (at, 1.0);
}

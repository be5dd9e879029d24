layout (location = 0) in vec3 at;
layout (location = 3) in mat4x3 placing;

void
main ()
{
  gl_Position = sun_view * vec4 (placing * vec4 (at, 1.0), 1.0);
}

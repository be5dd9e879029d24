layout (location = 0) in vec3 at;
layout (location = 1) in vec4 across; // x: from -1 at the south shore to 1 at the north
layout (location = 2) in vec4 colour; // the shallower, the clearer

out vec4 water;
out vec3 stream; // along, across, and mist
out vec3 shadow_at;

void
main ()
{
  // Rain muddies the river, and floods the fords out of sight.
  vec3 tone = mix (colour.rgb, vec3 (0.3, 0.5, 0.54), 0.75 * rain);

  gl_Position = view * vec4 (at, 1.0);
  water = vec4 (tone, mix (colour.a, 1.0, 0.85 * rain));
  stream = vec3 (at.x, across.x, mist_at (at, gl_Position.w));
  shadow_at = in_shadow_map (at, vec3 (0.0, 0.0, 1.0));
}

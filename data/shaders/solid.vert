// Facets are flat, so all the lighting is done here and a pixel need only look up its shadow.
layout (location = 0) in vec3 at;
layout (location = 1) in vec4 normal; // w: 1 for a painted surface and 2 for a lamp, out of 127
layout (location = 2) in vec4 colour;
layout (location = 3) in mat4x3 placing;
layout (location = 7) in vec4 paint;
layout (location = 8) in vec4 finish; // charring, own light, clearness through mist

out vec4 shaded;
flat out vec3 sunlit;
out vec3 shadow_at;

void
main ()
{
  vec3 world = placing * vec4 (at, 1.0);
  vec3 facing = normalize (mat3 (cross (placing[1], placing[2]), cross (placing[2], placing[0]),
                                 cross (placing[0], placing[1])) * normal.xyz);
  float kind = normal.w * 127.0;
  float is_painted = step (0.5, kind) * step (kind, 1.5);
  float lamp = step (1.5, kind) * darkness * (1.0 - finish.x);

  vec3 albedo = colour.rgb * mix (vec3 (1.0), paint.rgb, is_painted);
  float grey = dot (albedo, LUMA);
  albedo = mix (albedo, vec3 (0.14, 0.13, 0.125) + 0.2 * grey, 0.92 * finish.x);
  albedo = mix (albedo, vec3 (grey), (0.4 * darkness + 0.12 * rain) * (1.0 - finish.z) * (1.0 - finish.y));

  // Level ground takes the same light at any height of the sun.
  float toward = dot (facing, toward_sun);
  vec3 direct = sun * clamp (toward / toward_sun.z, 0.0, 1.22);

  // Walls get light thrown back from the ground, the more so if they face the eye.
  vec3 forward = vec3 (view[0].w, view[1].w, view[2].w);
  float bounce = (1.0 - facing.z * facing.z) * max (-dot (facing, forward), 0.0) * clamp (1.0 - 1.3 * toward, 0.0, 1.0);
  vec3 ambient = sky * (0.87 + 0.13 * facing.z + 0.07 * (toward - toward_sun.z)) + (0.42 * sun + 0.06 * sky) * bounce;
  vec3 own = vec3 (0.9 + 0.1 * facing.z + 0.1 * toward);

  gl_Position = view * vec4 (world, 1.0);

  float mist = mist_at (world, gl_Position.w) * (1.0 - max (finish.z, 0.6 * lamp));
  vec3 lit = mix (albedo * mix (ambient, own, finish.y), vec3 (1.0, 0.82, 0.45), lamp);

  shaded = vec4 (mix (lit, horizon, mist), 1.0) * paint.a;
  sunlit = albedo * direct * (1.0 - finish.y) * (1.0 - lamp) * (1.0 - mist) * paint.a;
  shadow_at = in_shadow_map (world, facing);
}

// Comes before every shader. The block is HvUniforms of src/render/programs.h.
layout (std140) uniform Uniforms
{
  mat4 view, sun_view;
  vec3 toward_sun;
  float shadow_texel;
  vec3 sun;
  float darkness;
  vec3 sky;
  float seconds;
  vec3 zenith;
  float rain;
  vec3 horizon;
  float fog;
  vec3 nadir;
  float haze;
  vec2 viewport;
  float camera_distance;
};

const vec3 LUMA = vec3 (0.299, 0.587, 0.114);

// How much of a point the air hides: haze with distance, and drifting banks of fog that lie low.
float
mist_at (vec3 at, float depth)
{
  float far = haze * smoothstep (0.0, 1.0, (depth - 0.7 * camera_distance) / (camera_distance + 420.0));
  vec2 drift = (at.xy - seconds * vec2 (1.3, 0.5)) * 0.034;
  float banks = sin (drift.x + 1.6 * sin (drift.y * 0.9)) * sin (drift.y * 1.5 + 0.6 * drift.x);
  float low = fog * (0.52 + 0.32 * banks) * clamp (1.12 - at.z / 30.0, 0.2, 1.1);

  return 1.0 - (1.0 - far) * (1.0 - low) * (1.0 - 0.1 * rain);
}

// Where a surface is in the shadow map; lifted a little, so that it does not shade itself.
vec3
in_shadow_map (vec3 at, vec3 normal)
{
  vec3 lifted = at + normal * (1.1 * shadow_texel) + toward_sun * (0.05 + 0.5 * shadow_texel);

  return (sun_view * vec4 (lifted, 1.0)).xyz * 0.5 + 0.5;
}

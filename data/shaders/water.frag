uniform highp sampler2DShadow shadows;

in vec4 water;
in vec3 stream;
in vec3 shadow_at;

out vec4 pixel;

void
main ()
{
  // The stream is lanes of glints, which slide east, fastest in the middle.
  float lanes = stream.y * 6.5 + 0.26 * sin (stream.x * 0.33 + seconds * 0.9);
  float lane = floor (lanes);
  float along = (stream.x - seconds * (3.4 - 0.3 * abs (lane + 0.5))) * 0.42 + lane * 17.3;
  float swell = sin (along) + sin (along * 0.37 + lane * 5.1);
  float glint = clamp (((swell - 1.15) * 0.2 - abs (fract (lanes) - 0.5)) * 14.0, 0.0, 1.0);
  float foam = smoothstep (0.9, 0.94, abs (stream.y) + 0.022 * sin (stream.x * 0.8 - seconds * 1.7));
  float white = max (0.42 * glint, 0.6 * foam);

  vec3 light = sky + sun * texture (shadows, shadow_at);
  vec3 tone = mix (mix (water.rgb * light, horizon, 0.1), light, white);

  pixel = vec4 (mix (tone, horizon, stream.z), 1.0) * max (water.a, white) * (1.0 - smoothstep (0.97, 1.0, abs (stream.y)));
}

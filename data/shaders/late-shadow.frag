// Shades a finished picture. It starts from the picture, so that overlapping veils shade only once.
uniform highp sampler2DShadow shadows;
uniform sampler2D picture;

in vec3 shadow_at;

out vec4 pixel;

void
main ()
{
  float shade = (1.0 - texture (shadows, shadow_at)) * (1.0 - 0.6 * fog);

  if (shade < 0.02)
    discard;
  pixel = vec4 (texelFetch (picture, ivec2 (gl_FragCoord.xy), 0).rgb * mix (vec3 (1.0), sky / (sky + sun), shade), 1.0);
}

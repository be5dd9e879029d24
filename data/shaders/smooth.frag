// Softens jagged edges by blurring along them, for when multisampling costs too much. Whole texels
// cost a software renderer a third of what filtered ones do.
uniform sampler2D picture;

out vec4 pixel;

vec3
neighbour (int x, int y)
{
  ivec2 place = clamp (ivec2 (gl_FragCoord.xy) + ivec2 (x, y), ivec2 (0), textureSize (picture, 0) - 1);

  return texelFetch (picture, place, 0).rgb;
}

void
main ()
{
  vec3 north = neighbour (0, 1), south = neighbour (0, -1);
  vec3 east = neighbour (1, 0), west = neighbour (-1, 0);
  float upright = dot (abs (east - west), vec3 (1.0)), level = dot (abs (north - south), vec3 (1.0));
  vec3 along = mix (east + west, north + south, (upright + 0.05) / (upright + level + 0.1)) * 0.5;

  pixel = vec4 (mix (neighbour (0, 0), along, min (2.0 * (upright + level), 0.5)), 1.0);
}

// Softens jagged edges by blurring along them, for when multisampling costs too much.
uniform sampler2D picture;

out vec4 pixel;

void
main ()
{
  vec2 texel = 1.0 / vec2 (textureSize (picture, 0));
  vec2 place = gl_FragCoord.xy * texel;
  float sw = texture (picture, place + vec2 (-0.5, -0.5) * texel).g;
  float se = texture (picture, place + vec2 (0.5, -0.5) * texel).g;
  float nw = texture (picture, place + vec2 (-0.5, 0.5) * texel).g;
  float ne = texture (picture, place + vec2 (0.5, 0.5) * texel).g;
  vec2 edge = vec2 (nw + ne - sw - se, nw + sw - ne - se);
  vec2 along = edge / (length (edge) + 0.04) * 0.75 * texel;

  pixel = vec4 (0.5 * (texture (picture, place + along).rgb + texture (picture, place - along).rgb), 1.0);
}

uniform sampler2D atlas; // green takes the tint, and red is white

in vec2 place;
flat in vec4 tint;

out vec4 pixel;

void
main ()
{
  vec4 texel = texture (atlas, place, -0.5);

  pixel = vec4 (tint.rgb * texel.g + tint.a * texel.r, tint.a * texel.a);
}

in vec2 place;

out vec4 pixel;

void
main ()
{
  pixel = vec4 (mix (nadir, zenith, 0.12 + 0.88 * place.y * place.y), 1.0);
}

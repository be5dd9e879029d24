uniform highp sampler2DShadow shadows;

in vec4 shaded;
flat in vec3 sunlit;
in vec3 shadow_at;

out vec4 pixel;

void
main ()
{
  pixel = vec4 (shaded.rgb + sunlit * texture (shadows, shadow_at), shaded.a);
}

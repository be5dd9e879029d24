project('halden', 'c',
  version: '0.1.0',
  license: 'MIT',
  meson_version: '>= 1.0.0',
  default_options: ['c_std=gnu11', 'warning_level=2', 'buildtype=release'],
)

cc = meson.get_compiler('c')
add_project_arguments(
  cc.get_supported_arguments('-Wshadow', '-Wmissing-prototypes', '-Wformat=2', '-Wno-format-nonliteral', '-Wvla'),
  language: 'c',
)

source_root = include_directories('src')

subdir('src')

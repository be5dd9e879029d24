install_subdir('C',
  install_dir: get_option('datadir') / 'help/C' / meson.project_name(),
  strip_directory: true,
)

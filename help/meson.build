install_subdir('C',
  install_dir: get_option('datadir') / 'help/C' / meson.project_name(),
  strip_directory: true,
)

# So that F1 works before Halden is installed.
run_command('ln', '-sfn', meson.current_source_dir() / 'C', meson.current_build_dir() / 'C',
  check: true,
)

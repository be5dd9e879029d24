man_names = ['halden-slurm'] + (get_option('gui') ? ['halden'] : [])
man_folder = get_option('mandir') / 'man1'

foreach name : man_names
  configure_file(
    input: name + '.1.in',
    output: name + '.1',
    configuration: {'VERSION': meson.project_version()},
    install_dir: man_folder,
  )
endforeach

# The commands, flags and examples come from the program's own --help.
cli_man_page = []
if meson.can_run_host_binaries()
  cli_man_page = custom_target(
    input: 'halden-cli.1.in',
    output: 'halden-cli.1',
    command: [find_program('fill-page.py'), halden_cli, meson.project_version(), '@INPUT@', '@OUTPUT@'],
    install: true,
    install_dir: man_folder,
  )
endif

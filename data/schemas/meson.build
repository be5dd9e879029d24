# The parameters and their limits come from `halden-cli params`.
schemas = []
if meson.can_run_host_binaries()
  schemas = custom_target(
    output: [
      'scenario.schema.json', 'study.schema.json', 'map.schema.json', 'odds.schema.json',
      'ruleset.schema.json',
    ],
    command: [find_program('write-schemas.py'), halden_cli, '@OUTPUT@'],
    depend_files: [
      'map_schema.py', 'odds_schema.py', 'scenario_schema.py', 'shapes.py', 'study_schema.py',
    ],
    env: {'PYTHONDONTWRITEBYTECODE': '1'},
    install: true,
    install_dir: get_option('datadir') / meson.project_name() / 'schemas',
  )
endif

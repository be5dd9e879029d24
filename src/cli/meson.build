cli_sources = files(
  'battle-options.c',
  'command-batch.c',
  'command-params.c',
  'command-run.c',
  'command-scenarios.c',
  'command.c',
  'interrupt.c',
  'main.c',
  'outputs.c',
  'progress.c',
  'summary.c',
  'text.c',
)

halden_cli = executable('halden-cli', cli_sources, dependencies: report_dep, install: true)

cli_sources = files(
  'battle-options.c',
  'checkpoints.c',
  'command-batch.c',
  'command-compare.c',
  'command-params.c',
  'command-resume.c',
  'command-run.c',
  'command-scenarios.c',
  'command-verify.c',
  'command.c',
  'interrupt.c',
  'main.c',
  'outputs.c',
  'progress.c',
  'study-command.c',
  'study-options.c',
  'study-text.c',
  'summary.c',
  'text.c',
)

halden_cli = executable('halden-cli', cli_sources, dependencies: report_dep, install: true)

briefing_dependencies = [mapping_dep]

briefing_library = static_library('halden-briefing',
  'forces.c',
  'objective.c',
  'outlook.c',
  'region-title.c',
  'result.c',
  'sheet.c',
  'spot.c',
  'unit-title.c',
  'unit.c',
  'verdict.c',
  dependencies: briefing_dependencies,
)

briefing_dep = declare_dependency(link_with: briefing_library, dependencies: briefing_dependencies)

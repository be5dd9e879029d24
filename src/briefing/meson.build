briefing_dependencies = [mapping_dep]

briefing_library = static_library('halden-briefing',
  'audit.c',
  'forces.c',
  'ground.c',
  'landmarks.c',
  'objective.c',
  'outlook.c',
  'place-title.c',
  'plans.c',
  'region-title.c',
  'result.c',
  'rule-events.c',
  'rule-sentence.c',
  'sheet.c',
  'side-rules.c',
  'spot.c',
  'unit-rules.c',
  'unit-title.c',
  'unit.c',
  'verdict.c',
  dependencies: briefing_dependencies,
)

briefing_dep = declare_dependency(link_with: briefing_library, dependencies: briefing_dependencies)

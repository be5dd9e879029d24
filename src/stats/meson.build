stats_library = static_library('halden-stats',
  'designs.c',
  'distributions.c',
  'mean.c',
  'paired.c',
  'proportion.c',
  include_directories: source_root,
  c_args: fat_object_args,
  dependencies: math_dep,
)

stats_dep = declare_dependency(link_with: stats_library,
  include_directories: source_root,
  dependencies: math_dep,
)

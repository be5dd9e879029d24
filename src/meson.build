# Each library names only those above it in this list.
subdir('engine')
subdir('odds')
subdir('stats')
subdir('mapping')
subdir('study')
subdir('formats')
subdir('briefing')
subdir('chart')
subdir('report')
subdir('cli')

if get_option('gui')
  subdir('render')
  subdir('app')
endif

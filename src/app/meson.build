app_resources = gnome.compile_resources('app-resources', 'app.gresource.xml',
  source_dir: ['.', meson.project_source_root() / 'data'],
  c_name: 'hv_app',
  extra_args: '--manual-register',
)

# Compiled beside the program, where it looks first, so that it runs without being installed.
app_schema = files(application_id + '.gschema.xml')
app_schemas = gnome.compile_schemas(build_by_default: true, depend_files: app_schema)
install_data(app_schema, install_dir: get_option('datadir') / 'glib-2.0/schemas')
gnome.post_install(glib_compile_schemas: true)

app_sources = files(
  'application.c',
  'battlefield/flat-map.c',
  'battlefield/gestures.c',
  'battlefield/labels.c',
  'battlefield/navigator.c',
  'battlefield/picture.c',
  'battlefield/scenery.c',
  'battlefield/sketch.c',
  'battlefield/view.c',
  'dialogs.c',
  'editor/group.c',
  'editor/key-field.c',
  'editor/key-list.c',
  'editor/key-row.c',
  'layout-settings.c',
  'layout.c',
  'log/audit.c',
  'log/knowledge.c',
  'log/log.c',
  'log/row.c',
  'log/sentence.c',
  'model/bookmarks.c',
  'model/document.c',
  'model/draft.c',
  'model/drift.c',
  'model/history.c',
  'model/moment.c',
  'model/pace.c',
  'model/playback.c',
  'model/recorder.c',
  'model/scenario-b.c',
  'model/session.c',
  'model/studies.c',
  'model/study-item.c',
  'model/twin.c',
  'model/viewpoint.c',
  'model/workbench.c',
  'panels/batch.c',
  'panels/battlefield.c',
  'panels/charts.c',
  'panels/figures.c',
  'panels/inspector.c',
  'panels/log.c',
  'panels/page.c',
  'panels/panels.c',
  'panels/parameters.c',
  'studies/controls.c',
  'studies/form.c',
  'studies/progress-text.c',
  'studies/start-bar.c',
  'widgets/bookmarks.c',
  'widgets/chart-view.c',
  'widgets/conditions.c',
  'widgets/drawing.c',
  'widgets/helpers.c',
  'widgets/inner-buttons.c',
  'widgets/number-field.c',
  'widgets/result-overlay.c',
  'widgets/sheet-row.c',
  'widgets/sheet-view.c',
  'widgets/timeline.c',
  'widgets/transport.c',
  'widgets/unit-chooser.c',
  'window-files.c',
  'window-narrow.c',
  'window-panels.c',
  'window-playback.c',
  'window.c',
)

app_dependencies = [adwaita_dep, panel_dep, render_dep, report_dep]

app_library = static_library('halden-app', app_sources, app_resources,
  dependencies: app_dependencies,
)

app_dep = declare_dependency(link_with: app_library, dependencies: app_dependencies)

halden = executable('halden', 'main.c', dependencies: app_dep, install: true)

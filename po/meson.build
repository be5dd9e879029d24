# Update the catalogues with tools/update-translations, which also reads the shipped scenarios.
catalogues = i18n.gettext(meson.project_name(), preset: 'glib', args: '--keyword=HV_TEXT').get(0, [])

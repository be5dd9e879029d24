completion_folder = get_option('datadir') / 'bash-completion/completions'

# bash-completion loads the file that is named after the command.
install_data('halden-cli.sh', rename: 'halden-cli', install_dir: completion_folder)
foreach name : ['halden-slurm'] + (get_option('gui') ? ['halden'] : [])
  install_symlink(name, pointing_to: 'halden-cli', install_dir: completion_folder)
endforeach

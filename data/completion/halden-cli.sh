# Completion for halden, halden-cli and halden-slurm. Commands, flags, scenarios, maps, keys and
# columns are asked of the program at each Tab. The helpers share their caller's cur, words and
# program.
# shellcheck shell=bash

_halden_ask() {
  LC_ALL=C LANGUAGE=C "$program" "$@" 2>/dev/null </dev/null
}

_halden_offer() {
  mapfile -t -O "${#COMPREPLY[@]}" COMPREPLY < <(compgen -W "$1" -- "$cur")
}

# Prints a member of each object in a list of JSON that has a member or an object to a line.
_halden_pick() {
  sed -n "s/^[ {]*\"$1\": \"\([^\"]*\)\".*/\1/p"
}

_halden_list_flags() {
  _halden_ask "$@" --help | sed -n 's/^  \(-[a-z], \)\{0,1\}\(--[a-z-]*\).*/\2/p'
}

_halden_list_keys() {
  _halden_ask params --json | _halden_pick key

  # Hundreds of unit statistics would bury the parameters, so they wait to be asked for.
  case $cur in
    u*) _halden_ask params --units --json | _halden_pick key ;;
    *er.u*) _halden_ask params --units --json | _halden_pick key | sed "s/^/${cur%%.*}./" ;;
    *) echo units. attacker.units. defender.units. ;;
  esac
}

_halden_list_choices() {
  _halden_ask params --json | grep -F "\"key\": \"$1\"" |
    sed -n 's/.*"choices": \[\([^]]*\)\].*/\1/p' | tr -d '",'
}

# The columns that have a mean, from the header of a battle's results.
_halden_list_metrics() {
  _halden_ask run --csv - | sed -n 1p | tr ',\r' '\n ' | grep -vxE 'run|seed|end_reason|hash'
}

# _halden_offer_setting SUFFIX: a key and the suffix, or else the value after "KEY=".
_halden_offer_setting() {
  if [[ $cur == *=* ]]; then
    local key=${cur%%=*} cur=${cur#*=}
    _halden_offer "$(_halden_list_choices "$key")"
    [[ $COMP_WORDBREAKS == *=* ]] || COMPREPLY=("${COMPREPLY[@]/#/$key=}")
  else
    _halden_offer "$(_halden_list_keys)"
    if ((${#COMPREPLY[@]} == 1)) && [[ ${COMPREPLY[0]} != *. ]]; then
      COMPREPLY[0]+=$1
    fi
    compopt -o nospace
  fi
}

# _halden_offer_shipped COMMAND: the IDs that it lists, and files.
_halden_offer_shipped() {
  _halden_offer "$(_halden_ask "$1" --json | _halden_pick id)"
  _filedir json
}

# Fails if the flag takes no value. Otherwise goes by the name that --help gives the value.
_halden_offer_value() {
  local command=$1 flag=$2 placeholder

  [[ $flag =~ ^-[a-z-]+$ ]] || return
  placeholder=$(_halden_ask "$command" --help |
    sed -nE "s/^  (-[a-z], )?$flag(, --[a-z-]+)?=([^ ]+).*/\3/p")
  case $placeholder in
    '') return 1 ;;
    KEY=*) _halden_offer_setting '=' ;;
    KEY*) _halden_offer_setting '' ;;
    FILE.*) _filedir "${placeholder#FILE.}" ;;
    FILE) _filedir ;;
    STUDY) _filedir json ;;
    SCENARIO) _halden_offer_shipped scenarios ;;
    MAP) _halden_offer_shipped maps ;;
    COLUMN) _halden_offer "$(_halden_list_metrics)" ;;
    *'|'*) _halden_offer "${placeholder//|/ }" ;;
  esac
  return 0
}

_halden_offer_operand() {
  local usage
  usage=$(_halden_ask "$1" --help | sed -n 2p)

  case $usage in
    *SCENARIO* | *'[B]'* | *' report '*) _halden_offer_shipped scenarios ;;
    *MAP*) _halden_offer_shipped maps ;;
    *RULESET*) _halden_offer_shipped rulesets ;;
    *STUDY* | *BATTLE*) _filedir json ;;
  esac
}

# _halden_complete_command N: words[N] is the place of halden-cli's command.
_halden_complete_command() {
  local command=${words[$1]}

  if ((cword == $1)) && [[ $cur == -* ]]; then
    _halden_offer '--help --version'
  elif ((cword == $1)) || [[ $command == help ]]; then
    _halden_offer "$(_halden_ask --help | sed -n 's/^  \([a-z-]*\)   *[^ ].*/\1/p')"
  elif [[ $cur == --*=* ]]; then
    local flag=${cur%%=*} cur=${cur#*=}
    _halden_offer_value "$command" "$flag"
    [[ $COMP_WORDBREAKS == *=* ]] || COMPREPLY=("${COMPREPLY[@]/#/$flag=}")
  elif _halden_offer_value "$command" "$prev"; then
    return
  elif [[ $cur == -* ]]; then
    _halden_offer "$(_halden_list_flags "$command")"
  else
    _halden_offer_operand "$command"
  fi
}

_halden_cli() {
  local cur prev words cword program=${1/#\~\//$HOME/}

  _init_completion -n = || return
  _halden_complete_command 1
}

_halden_slurm() {
  local cur prev words cword i program=${1/#\~\//$HOME/}

  _init_completion -n = || return
  program=${HALDEN_CLI:-${program%slurm}cli}
  for ((i = 3; i < cword; i++)); do
    if [[ ${words[i]} == -- ]]; then
      _halden_complete_command $((i + 1))
      return
    fi
  done
  ((cword != 2)) || _filedir json
}

_halden() {
  local cur prev words cword program=${1/#\~\//$HOME/}

  _init_completion || return
  if [[ $cur == -* ]]; then
    _halden_offer "$(_halden_list_flags)"
  else
    _filedir json
  fi
}

complete -F _halden halden
complete -F _halden_cli halden-cli
complete -F _halden_slurm halden-slurm

#include "config.h"

#include "cli/command.h"
#include "engine/battle.h"
#include "formats/language.h"
#include "formats/words.h"

#include <glib/gi18n.h>
#include <langinfo.h>
#include <locale.h>
#include <signal.h>
#include <stdio.h>

static const HvCommand *const commands[] = {
  &hv_run_command,      &hv_batch_command,   &hv_compare_command,   &hv_rank_command,
  &hv_sweep_command,    &hv_balance_command, &hv_optimise_command,  &hv_turning_points_command,
  &hv_resume_command,   &hv_merge_command,   &hv_verify_command,    &hv_odds_command,
  &hv_report_command,   &hv_params_command,  &hv_scenarios_command, &hv_maps_command,
  &hv_rulesets_command,
};

static void
print_usage (void (*print) (const char *format, ...))
{
  print ("%s\n  halden-cli %s\n\n", _ ("Usage:"), _ ("COMMAND [OPTION…]"));
  print ("%s\n\n", _ ("Simulates a fictional river crossing, once or thousands of times."));
  print ("%s\n", _ ("Commands:"));
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    print ("  %-16s%s\n", commands[i]->name, _ (commands[i]->summary));
  print ("\n%s\n",
         _ ("A scenario is the ID of a shipped one, the path of a file, or - for standard input.\n"
            "Left out, it is “default”. A study is the path of a file that -o has saved."));
  print ("%s\n", _ ("A map, too, is an ID, a path or -."));
  print ("\n%s\n"
         "  halden-cli scenarios\n"
         "  halden-cli run --seed 7\n"
         "  halden-cli batch wet-crossing --set attacker.tanks=12 --runs 500 --csv runs.csv\n"
         "  halden-cli compare default --set-b general.weather=fog -o fog.study.json\n\n",
         _ ("Examples:"));
  print ("%s\n", _ ("halden-cli COMMAND --help lists a command’s options, and --version gives the "
                    "version."));
}

static HvExit
run_command (char **arguments)
{
  const char *names[G_N_ELEMENTS (commands) + 1] = { NULL };

  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    {
      if (g_str_equal (arguments[0], commands[i]->name))
        return commands[i]->run (commands[i], arguments);
      names[i] = commands[i]->name;
    }

  g_autofree char *shown = hv_word_excerpt (arguments[0]);
  g_autofree char *known = hv_words_join (names);
  g_autoptr (GError) error = g_error_new (G_OPTION_ERROR, G_OPTION_ERROR_FAILED,
                                          _ ("“%s” is not a command; use %s"), shown, known);

  return hv_fail (error);
}

static HvExit
dispatch (char **arguments)
{
  static const char *const asks_for_help[] = { "--help", "-h", "help", NULL };

  if (arguments[0] == NULL)
    {
      print_usage (g_printerr);
      return HV_EXIT_BAD_INPUT;
    }
  if (g_str_equal (arguments[0], "--version"))
    g_print ("halden-cli %s (engine %s)\n", PACKAGE_VERSION, HV_ENGINE_VERSION);
  else if (!g_strv_contains (asks_for_help, arguments[0]))
    return run_command (arguments);
  else if (arguments[1] != NULL)
    return run_command ((char *[]){ arguments[1], "--help", NULL });
  else
    print_usage (g_print);
  return HV_EXIT_DONE;
}

static void
set_up_locale (void)
{
  hv_language_set_up ();

  /* Servers often have no locale, and their users' names and terminals are UTF-8 all the same. */
  if (g_str_equal (nl_langinfo (CODESET), "ANSI_X3.4-1968"))
    setlocale (LC_CTYPE, "C.UTF-8");
}

int
main (int argc, char **argv)
{
  set_up_locale ();

  /* Arguments are plain paths, so GIO need not load modules or look for a session bus. */
  g_setenv ("GIO_USE_VFS", "local", TRUE);

  /* As failed writes, rather than signals, these leave time to remove unfinished files. */
  signal (SIGPIPE, SIG_IGN);
  signal (SIGXFSZ, SIG_IGN);

  HvExit status = dispatch (argv + (argc > 0));

  if (status == HV_EXIT_DONE && (fflush (stdout) != 0 || ferror (stdout)))
    {
      g_printerr ("halden-cli: %s\n", _ ("standard output could not be written in full"));
      return HV_EXIT_FAILED;
    }
  return status;
}

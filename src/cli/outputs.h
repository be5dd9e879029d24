/* The files that a command writes. All are opened before its work, and put in place after it. */
#pragma once

#include "cli/battle-options.h"
#include "formats/output.h"

typedef struct HvOutputs HvOutputs;

/* Keeps standard output for --json if that was given, and the scenario's file from any use. */
HvOutputs *hv_outputs_new (const HvBattleOptions *options);
void hv_outputs_free (HvOutputs *self);

/* Keeps an input from being written over. `path` may be NULL; `user` names it in the error. */
void hv_outputs_protect (HvOutputs *self, const char *path, const char *user);

/* Lends out the output for a flag's path, or NULL if the path is. Two may not share a place. */
gboolean hv_outputs_open (HvOutputs *self, const char *flag, const char *path, HvOutput **output,
                          GError **error);

/* Leaves any old file in its place after all. Takes NULL. */
void hv_outputs_discard (HvOutputs *self, HvOutput *output);

gboolean hv_outputs_have_failed (const HvOutputs *self);

/* Replaces no file unless all could be written. */
gboolean hv_outputs_commit (HvOutputs *self, GError **error);

/* Replaces each that can be. The error has a line for each that cannot. */
gboolean hv_outputs_commit_each (HvOutputs *self, GError **error);

/* Prints text for people: on standard error, if data has taken standard output. */
void hv_outputs_print (const HvOutputs *self, const char *text);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HvOutputs, hv_outputs_free)

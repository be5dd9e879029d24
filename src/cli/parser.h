/* Reads a command's flags and operands. */
#pragma once

#include "cli/command.h"
#include "engine/params.h"

typedef struct HvParser HvParser;

/* With the command's help and its own flags. */
HvParser *hv_parser_new (const HvCommand *command, const GOptionEntry *entries);
void hv_parser_free (HvParser *self);

void hv_parser_add (HvParser *self, const GOptionEntry *entries);

/* If `operand` is not NULL, one may be given, and is then stored there. A flag that takes one value
 * is refused if it is given two. */
gboolean hv_parser_parse (HvParser *self, char **arguments, char **operand, GError **error);

/* The same for up to `max` operands. */
gboolean hv_parser_parse_operands (HvParser *self, char **arguments, guint max, GStrv *operands,
                                   GError **error);

/* Each reads a flag's value, or leaves `value` alone if `text` is NULL. */
gboolean hv_parse_count (const char *flag, const char *text, gint32 min, gint32 max, gint32 *value,
                         GError **error);
gboolean hv_parse_choice (const char *flag, const char *text, const HvName *choices, int count,
                          gint32 *value, GError **error);

/* A column of the results of runs, by its key or its label; or HV_NONE. */
int hv_find_metric (const char *text);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HvParser, hv_parser_free)

/* Collects what is wrong with a file, so that its author hears of everything at once. */
#pragma once

#include "formats/error.h"

#define HV_MAX_FAULTS 50
#define HV_NO_LINE 0

typedef struct HvFaults HvFaults;

/* `source` names the file in messages. */
HvFaults *hv_faults_new (const char *source);
void hv_faults_free (HvFaults *self);

void hv_faults_add (HvFaults *self, int line, const char *format, ...) G_GNUC_PRINTF (3, 4);
void hv_faults_add_repeat (HvFaults *self, int line, const char *key, int first_line);
guint hv_faults_count (const HvFaults *self);

/* Whether no more will be listed, so that costly advice need not be worked out. */
gboolean hv_faults_are_full (const HvFaults *self);

/* TRUE if there are none. Otherwise the error lists them by line, as "SOURCE:LINE: what". */
gboolean hv_faults_check (HvFaults *self, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HvFaults, hv_faults_free)

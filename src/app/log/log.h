/* The events of a session's battle, as far as it has been played, that its viewer knows of and
 * that pass a filter. A GListModel of HvLogLine, which makes a line only when it is asked for. */
#pragma once

#include <gtk/gtk.h>

#include "app/model/session.h"

typedef enum
{
  HV_LOG_STORY, /* losses, turning events, and a side's first sighting, shot, crossing and so on */
  HV_LOG_EVERYTHING,
  HV_LOG_SHOTS,
  HV_LOG_DAMAGE,
  HV_LOG_LOSSES,
  HV_LOG_SIGHTINGS,
  HV_LOG_ORDERS,
  HV_LOG_CROSSINGS,
  HV_LOG_SUPPLY,
  HV_LOG_FIRST_RULE, /* one follows for each HvOption, in that order */
} HvLogTopic;

typedef struct
{
  HvLogTopic topic;
  int side;          /* whose deed or loss; or HV_NONE for both */
  int32_t unit;      /* a slot; HV_NONE for all, and HV_UNSEEN for none */
  HvStretch stretch; /* all zeros for the whole battle */
} HvLogFilter;

#define HV_TYPE_LOG_LINE (hv_log_line_get_type ())
G_DECLARE_FINAL_TYPE (HvLogLine, hv_log_line, HV, LOG_LINE, GObject)

struct _HvLogLine
{
  GObject parent_instance;

  guint position; /* in the log */
  guint index;    /* among the history's events */
  HvEvent event;  /* as the viewer knows it */
};

#define HV_TYPE_LOG (hv_log_get_type ())
G_DECLARE_FINAL_TYPE (HvLog, hv_log, HV, LOG, GObject)

HvLog *hv_log_new (HvSession *session);

/* Reads what the session has played since the last call, or all of it for a new filter. */
void hv_log_update (HvLog *self, HvLogFilter filter);

/* Whether the lines are of the session's present battle and viewer. */
gboolean hv_log_is_current (HvLog *self);

/* How many lines are of that step or before it. */
guint hv_log_count_until (HvLog *self, int32_t step);

/* The titles of the viewer's units that events name, in order of slot, and the slot of one. */
GListModel *hv_log_get_units (HvLog *self);
int32_t hv_log_slot_of (HvLog *self, guint position);

#include "app/log/log.h"

#include "app/log/knowledge.h"
#include "briefing/rule-events.h"
#include "briefing/unit-title.h"

#define KIND(name) ((guint64) 1 << HV_EVENT_##name)
#define BRIDGE_KINDS                                                                               \
  (KIND (BRIDGE_DEMOLISHED) | KIND (BRIDGE_DESTROYED) | KIND (WORK_STARTED) | KIND (WORK_FINISHED))
#define FORCE_KINDS                                                                                \
  (KIND (WAVE) | KIND (WAVES_CANCELLED) | KIND (RESERVE_ALERTED) | KIND (RESERVE_COMMITTED))

/* The story tells a side's first of each. */
#define FIRST_KINDS                                                                                \
  (KIND (SIGHTED) | KIND (SHOT) | KIND (ROAD_SEVERED) | KIND (FORT_FIRED) | KIND (PRODUCED))

G_STATIC_ASSERT (HV_EVENT_KIND_COUNT + HV_MAX_CROSSINGS <= 64);

static const guint64 kinds_of_topic[] = {
  [HV_LOG_STORY] = FORCE_KINDS | BRIDGE_KINDS | KIND (DESTROYED) | KIND (BRIDGEHEAD)
                   | KIND (CAPTURED) | KIND (ENDED),
  [HV_LOG_EVERYTHING] = G_MAXUINT64,
  [HV_LOG_SHOTS] = KIND (SHOT),
  [HV_LOG_DAMAGE] = KIND (IMPACT) | KIND (DAMAGE) | KIND (GUIDANCE_LOST) | KIND (SUPPRESSED)
                    | KIND (REORGANIZING) | KIND (DESTROYED),
  [HV_LOG_LOSSES] = KIND (DESTROYED),
  [HV_LOG_SIGHTINGS] = KIND (SIGHTED) | KIND (CONTACT_LOST),
  [HV_LOG_ORDERS] = FORCE_KINDS | KIND (ORDER) | KIND (ENTERED),
  [HV_LOG_CROSSINGS] = BRIDGE_KINDS | KIND (CROSSED) | KIND (BRIDGE_DAMAGED),
  [HV_LOG_SUPPLY] = KIND (LOADED) | KIND (UNLOADED) | KIND (RESUPPLIED) | KIND (REARMED)
                    | KIND (TRUCK_REPLACED) | KIND (BRIDGEHEAD),
};

G_DEFINE_FINAL_TYPE (HvLogLine, hv_log_line, G_TYPE_OBJECT)

static void
hv_log_line_class_init (G_GNUC_UNUSED HvLogLineClass *klass)
{
}

static void
hv_log_line_init (G_GNUC_UNUSED HvLogLine *self)
{
}

struct _HvLog
{
  GObject parent_instance;

  HvSession *session;
  HvLogFilter filter;

  HvScenario *scenario;
  int viewer;
  guint events_read;
  guint64 firsts[HV_SIDE_COUNT]; /* a bit for each kind, and then each crossing, told so far */
  GArray *indices;               /* guint: the event of each line */

  GArray *slots; /* int32_t, rising */
  GtkStringList *titles;
};

static const HvEvent *
event_at (HvLog *self, guint index)
{
  return &g_array_index (hv_session_get_history (self->session)->events, HvEvent, index);
}

static GType
get_item_type (G_GNUC_UNUSED GListModel *model)
{
  return HV_TYPE_LOG_LINE;
}

static guint
get_n_items (GListModel *model)
{
  return HV_LOG (model)->indices->len;
}

static gpointer
get_item (GListModel *model, guint position)
{
  HvLog *self = HV_LOG (model);

  if (position >= self->indices->len)
    return NULL;

  HvLogLine *line = g_object_new (HV_TYPE_LOG_LINE, NULL);

  line->position = position;
  line->index = g_array_index (self->indices, guint, position);
  if (hv_log_is_current (self))
    hv_event_as_known_to (event_at (self, line->index), self->viewer, &line->event);
  return line;
}

static void
list_model_init (GListModelInterface *iface)
{
  iface->get_item_type = get_item_type;
  iface->get_n_items = get_n_items;
  iface->get_item = get_item;
}

G_DEFINE_FINAL_TYPE_WITH_CODE (HvLog, hv_log, G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, list_model_init))

gboolean
hv_log_is_current (HvLog *self)
{
  const HvMoment *moment = hv_session_get_moment (self->session);

  return moment != NULL && moment->scenario == self->scenario
         && hv_session_get_viewer (self->session) == self->viewer
         && self->events_read <= hv_session_get_history (self->session)->events->len;
}

/* Whether it is a side's first of its kind, or its first passage of that crossing. */
static gboolean
claim_first (HvLog *self, const HvEvent *event)
{
  guint64 bit = event->kind == HV_EVENT_CROSSED
                    ? (guint64) 1 << (HV_EVENT_KIND_COUNT + event->crossing)
                    : FIRST_KINDS & (guint64) 1 << event->kind;
  gboolean is_first = (bit & ~self->firsts[event->side]) != 0;

  self->firsts[event->side] |= bit;
  return is_first;
}

static gboolean
is_of_topic (HvLog *self, const HvEvent *event, HvLogTopic topic)
{
  if (topic >= HV_LOG_FIRST_RULE)
    return hv_event_rule (event->kind) == (int) (topic - HV_LOG_FIRST_RULE);
  return (kinds_of_topic[topic] >> event->kind & 1)
         || (topic == HV_LOG_STORY
             && (hv_rule_event_is_decisive (event) || claim_first (self, event)));
}

static gboolean
passes (HvLog *self, const HvEvent *event)
{
  HvLogFilter filter = self->filter;

  if (filter.side != HV_NONE && event->side != filter.side)
    return FALSE;
  if (filter.unit == HV_UNSEEN
      || (filter.unit != HV_NONE && event->unit != filter.unit && event->other != filter.unit))
    return FALSE;

  /* A first is claimed even outside the stretch, so that a later one does not pass for it. */
  return is_of_topic (self, event, filter.topic)
         && (filter.stretch.to == 0
             || (event->step > filter.stretch.from && event->step <= filter.stretch.to));
}

static void
note_unit (HvLog *self, int32_t slot)
{
  const HvUnit *units = hv_session_get_moment (self->session)->world->units;
  guint low = 0, high = self->slots->len;

  if (slot < 0 || (self->viewer != HV_NONE && units[slot].side != self->viewer))
    return;
  while (low < high)
    if (g_array_index (self->slots, int32_t, (low + high) / 2) < slot)
      low = (low + high) / 2 + 1;
    else
      high = (low + high) / 2;
  if (low < self->slots->len && g_array_index (self->slots, int32_t, low) == slot)
    return;

  g_autofree char *title = hv_unit_title (&units[slot]);

  g_array_insert_val (self->slots, low, slot);
  gtk_string_list_splice (self->titles, low, 0, (const char *[]){ title, NULL });
}

static void
forget_lines (HvLog *self)
{
  self->events_read = 0;
  memset (self->firsts, 0, sizeof self->firsts);
  g_array_set_size (self->indices, 0);
}

static void
start_afresh (HvLog *self, HvScenario *scenario)
{
  guint count = self->slots->len;

  forget_lines (self);
  g_clear_pointer (&self->scenario, hv_scenario_unref);
  self->scenario = hv_scenario_ref (scenario);
  self->viewer = hv_session_get_viewer (self->session);
  g_array_set_size (self->slots, 0);
  gtk_string_list_splice (self->titles, 0, count, NULL);
}

/* It makes one change to the list, so that a view can reuse its rows. */
static void
catch_up (HvLog *self, gboolean from_the_start)
{
  guint before = self->indices->len;
  const HvMoment *moment = hv_session_get_moment (self->session);
  HvEvent event;

  if (moment == NULL)
    return;
  if (!hv_log_is_current (self))
    start_afresh (self, moment->scenario);
  else if (from_the_start)
    forget_lines (self);

  guint kept = self->indices->len;

  for (; self->events_read < hv_session_get_history (self->session)->events->len;
       self->events_read++)
    if (hv_event_as_known_to (event_at (self, self->events_read), self->viewer, &event))
      {
        note_unit (self, event.unit);
        note_unit (self, event.other);
        if (passes (self, &event))
          g_array_append_val (self->indices, self->events_read);
      }
  if (before > kept || self->indices->len > kept)
    g_list_model_items_changed (G_LIST_MODEL (self), kept, before - kept,
                                self->indices->len - kept);
}

void
hv_log_update (HvLog *self, HvLogFilter filter)
{
  gboolean is_new = filter.topic != self->filter.topic || filter.side != self->filter.side
                    || filter.unit != self->filter.unit
                    || filter.stretch.from != self->filter.stretch.from
                    || filter.stretch.to != self->filter.stretch.to;

  self->filter = filter;
  catch_up (self, is_new);
}

guint
hv_log_count_until (HvLog *self, int32_t step)
{
  guint low = 0, high = hv_log_is_current (self) ? self->indices->len : 0;

  while (low < high)
    if (event_at (self, g_array_index (self->indices, guint, (low + high) / 2))->step <= step)
      low = (low + high) / 2 + 1;
    else
      high = (low + high) / 2;
  return low;
}

GListModel *
hv_log_get_units (HvLog *self)
{
  return G_LIST_MODEL (self->titles);
}

int32_t
hv_log_slot_of (HvLog *self, guint position)
{
  return position < self->slots->len ? g_array_index (self->slots, int32_t, position) : HV_NONE;
}

HvLog *
hv_log_new (HvSession *session)
{
  HvLog *self = g_object_new (HV_TYPE_LOG, NULL);

  self->session = g_object_ref (session);
  return self;
}

static void
hv_log_finalize (GObject *object)
{
  HvLog *self = HV_LOG (object);

  g_clear_object (&self->session);
  g_clear_object (&self->titles);
  g_clear_pointer (&self->scenario, hv_scenario_unref);
  g_array_unref (self->indices);
  g_array_unref (self->slots);
  G_OBJECT_CLASS (hv_log_parent_class)->finalize (object);
}

static void
hv_log_class_init (HvLogClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = hv_log_finalize;
}

static void
hv_log_init (HvLog *self)
{
  self->filter = (HvLogFilter){ .topic = HV_LOG_STORY, .side = HV_NONE, .unit = HV_NONE };
  self->indices = g_array_new (FALSE, FALSE, sizeof (guint));
  self->slots = g_array_new (FALSE, FALSE, sizeof (int32_t));
  self->titles = gtk_string_list_new (NULL);
}

#include "app/model/reading.h"

#include "app/model/object.h"

/* Between tellings of a growing study it rests, to leave the processor to the battles. */
#define LEAST_REST_MS 500
#define REST_FOR_EACH_WORK 10

#define CHOICE_KEY "hv-reading-choice"

typedef struct
{
  guint place;
  HvStudyView view;
} Choice;

typedef struct
{
  GPtrArray *studies;
  const HvChapterInfo *chapter;
  HvStudyView view;
  guint choice_number;
  gint64 work_us;
} Telling;

struct _HvReading
{
  GObject parent_instance;

  HvStudies *studies;
  GPtrArray *items; /* the subject */
  gboolean is_side_by_side;
  Choice own_choice; /* for batches side by side */
  guint choice_number;

  HvChapter *chapter;
  GPtrArray *told; /* the snapshots that it tells of */
  guint told_number;

  gboolean is_wanted, is_telling;
  guint resting;
};

G_DEFINE_FINAL_TYPE (HvReading, hv_reading, G_TYPE_OBJECT)

static guint changed_signal, told_signal;

static const HvChapterInfo side_by_side[] = {
  { .id = "side-by-side", .title = "", .uses_metric = TRUE },
  { NULL },
};

static void catch_up (HvReading *self);

static Choice *
choice_of (HvReading *self, HvStudyItem *item)
{
  if (item == NULL)
    item = hv_reading_get_item (self);
  if (item == NULL)
    return &self->own_choice;
  if (g_object_get_data (G_OBJECT (item), CHOICE_KEY) == NULL)
    g_object_set_data_full (G_OBJECT (item), CHOICE_KEY,
                            g_memdup2 (&(Choice){ 0, HV_DEFAULT_STUDY_VIEW }, sizeof (Choice)),
                            g_free);
  return g_object_get_data (G_OBJECT (item), CHOICE_KEY);
}

static void
telling_free (gpointer data)
{
  g_ptr_array_unref (((Telling *) data)->studies);
  g_free (data);
}

static void
tell_in_thread (GTask *task, G_GNUC_UNUSED gpointer source, gpointer data,
                G_GNUC_UNUSED GCancellable *cancellable)
{
  Telling *telling = data;
  HvStudy **studies = (HvStudy **) telling->studies->pdata;
  gint64 start = g_get_monotonic_time ();
  HvChapter *chapter =
      telling->chapter == side_by_side
          ? hv_account_tell_side_by_side (studies, NULL, telling->studies->len, &telling->view)
          : hv_account_tell (studies[0], telling->chapter, &telling->view);

  telling->work_us = g_get_monotonic_time () - start;
  g_task_return_pointer (task, chapter, (GDestroyNotify) hv_chapter_free);
}

static gboolean
on_rested (gpointer self)
{
  HV_READING (self)->resting = 0;
  catch_up (self);
  return G_SOURCE_REMOVE;
}

static void
on_told (G_GNUC_UNUSED GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (HvReading) self = user_data;
  g_autoptr (HvChapter) chapter = g_task_propagate_pointer (G_TASK (result), NULL);
  const Telling *telling = g_task_get_task_data (G_TASK (result));
  gint64 rest_ms = REST_FOR_EACH_WORK * telling->work_us / G_TIME_SPAN_MILLISECOND;

  self->is_telling = FALSE;
  if (telling->choice_number == self->choice_number)
    {
      g_clear_pointer (&self->chapter, hv_chapter_free);
      g_clear_pointer (&self->told, g_ptr_array_unref);
      g_clear_handle_id (&self->resting, g_source_remove);
      self->chapter = g_steal_pointer (&chapter);
      self->told = g_ptr_array_ref (telling->studies);
      self->told_number = telling->choice_number;
      self->resting = g_timeout_add (MAX (LEAST_REST_MS, rest_ms), on_rested, self);
      g_signal_emit (self, told_signal, 0);
    }
  catch_up (self);
}

static gboolean
is_growing (HvReading *self)
{
  for (guint i = 0; i < self->items->len; i++)
    if (hv_study_item_get_state (self->items->pdata[i]) == HV_ITEM_RUNNING)
      return TRUE;
  return FALSE;
}

static void
catch_up (HvReading *self)
{
  if (!self->is_wanted || self->is_telling || hv_reading_is_settled (self)
      || (self->resting != 0 && hv_reading_is_as_chosen (self) && is_growing (self)))
    return;

  g_autoptr (GTask) task = g_task_new (NULL, NULL, on_told, g_object_ref (self));
  Telling telling = { .studies = g_ptr_array_new_with_free_func ((GDestroyNotify) hv_study_unref),
                      .chapter = &hv_reading_list_chapters (self)[hv_reading_get_place (self)],
                      .view = hv_reading_get_view (self, NULL),
                      .choice_number = self->choice_number };

  for (guint i = 0; i < self->items->len; i++)
    g_ptr_array_add (telling.studies,
                     hv_study_ref (hv_study_item_get_study (self->items->pdata[i])));
  self->is_telling = TRUE;
  g_task_set_task_data (task, g_memdup2 (&telling, sizeof telling), telling_free);
  g_task_run_in_thread (task, tell_in_thread);
}

static void
choose (HvReading *self)
{
  self->choice_number++;
  g_signal_emit (self, changed_signal, 0);
  catch_up (self);
}

static void
set_subject (HvReading *self, HvStudyItem *const *items, guint count, gboolean is_side_by_side)
{
  g_autoptr (GPtrArray) old = self->items;

  self->items = g_ptr_array_new_with_free_func (g_object_unref);
  for (guint i = 0; i < count; i++)
    g_ptr_array_add (self->items, g_object_ref (items[i]));
  self->is_side_by_side = is_side_by_side;
  g_clear_pointer (&self->chapter, hv_chapter_free);
  g_clear_pointer (&self->told, g_ptr_array_unref);
  g_signal_emit (self, told_signal, 0);
  choose (self);
}

void
hv_reading_show_side_by_side (HvReading *self, HvStudyItem *const *items, guint count)
{
  g_return_if_fail (count > 0);

  set_subject (self, items, count, TRUE);
}

void
hv_reading_show_current (HvReading *self)
{
  HvStudyItem *item = hv_studies_get_current (self->studies);

  if (self->is_side_by_side || item != hv_reading_get_item (self))
    set_subject (self, &item, item != NULL, FALSE);
}

static gboolean
is_listed (HvStudies *studies, HvStudyItem *item)
{
  return hv_studies_get (studies, hv_studies_position_of (studies, item)) != NULL;
}

static void
on_studies_changed (HvReading *self)
{
  g_autoptr (GPtrArray) left = g_ptr_array_new ();

  for (guint i = 0; i < self->items->len; i++)
    if (is_listed (self->studies, self->items->pdata[i]))
      g_ptr_array_add (left, self->items->pdata[i]);
  if (left->len < self->items->len && left->len > 1)
    hv_reading_show_side_by_side (self, (HvStudyItem **) left->pdata, left->len);
  else if (left->len < self->items->len)
    hv_reading_show_current (self);
  g_signal_emit (self, changed_signal, 0);
  catch_up (self);
}

HvStudyItem *
hv_reading_get_item (HvReading *self)
{
  return !self->is_side_by_side && self->items->len > 0 ? self->items->pdata[0] : NULL;
}

gboolean
hv_reading_shows (HvReading *self, HvStudyItem *item)
{
  return g_ptr_array_find (self->items, item, NULL);
}

guint
hv_reading_count_side_by_side (HvReading *self)
{
  return self->is_side_by_side ? self->items->len : 0;
}

const HvChapterInfo *
hv_reading_list_chapters (HvReading *self)
{
  HvStudyItem *item = hv_reading_get_item (self);

  if (self->is_side_by_side)
    return side_by_side;
  return item != NULL ? hv_account_list_chapters (hv_study_item_get_study (item)) : NULL;
}

guint
hv_reading_get_place (HvReading *self)
{
  return choice_of (self, NULL)->place;
}

void
hv_reading_turn_to (HvReading *self, guint place)
{
  const HvChapterInfo *chapters = hv_reading_list_chapters (self);

  if (chapters == NULL || place == hv_reading_get_place (self))
    return;
  for (guint i = 0; i <= place; i++)
    if (chapters[i].id == NULL)
      return;
  choice_of (self, NULL)->place = place;
  choose (self);
}

HvStudyView
hv_reading_get_view (HvReading *self, HvStudyItem *item)
{
  return choice_of (self, item)->view;
}

void
hv_reading_set_view (HvReading *self, const HvStudyView *view)
{
  choice_of (self, NULL)->view = *view;
  choose (self);
}

void
hv_reading_set_wanted (HvReading *self, gboolean is_wanted)
{
  self->is_wanted = is_wanted;
  catch_up (self);
}

const HvChapter *
hv_reading_get_chapter (HvReading *self)
{
  return self->chapter;
}

gboolean
hv_reading_is_as_chosen (HvReading *self)
{
  return self->items->len == 0 || (self->told != NULL && self->told_number == self->choice_number);
}

gboolean
hv_reading_is_settled (HvReading *self)
{
  if (!hv_reading_is_as_chosen (self))
    return FALSE;
  for (guint i = 0; i < self->items->len; i++)
    if (self->told->pdata[i] != hv_study_item_get_study (self->items->pdata[i]))
      return FALSE;
  return TRUE;
}

HvReading *
hv_reading_new (HvStudies *studies)
{
  HvReading *self = g_object_new (HV_TYPE_READING, NULL);

  self->studies = g_object_ref (studies);
  hv_watch (studies, "notify::current", hv_reading_show_current, self);
  hv_watch (studies, "changed", on_studies_changed, self);
  hv_reading_show_current (self);
  return self;
}

static void
hv_reading_finalize (GObject *object)
{
  HvReading *self = HV_READING (object);

  g_clear_handle_id (&self->resting, g_source_remove);
  g_clear_pointer (&self->chapter, hv_chapter_free);
  g_clear_pointer (&self->told, g_ptr_array_unref);
  g_ptr_array_unref (self->items);
  g_clear_object (&self->studies);
  G_OBJECT_CLASS (hv_reading_parent_class)->finalize (object);
}

static void
hv_reading_class_init (HvReadingClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = hv_reading_finalize;
  changed_signal = hv_signal_new (HV_TYPE_READING, "changed");
  told_signal = hv_signal_new (HV_TYPE_READING, "told");
}

static void
hv_reading_init (HvReading *self)
{
  self->items = g_ptr_array_new ();
  self->own_choice.view = HV_DEFAULT_STUDY_VIEW;
  self->own_choice.view.metric = HV_METRIC_winner;
}

#include "report/exhibit.h"

HvExhibit *
hv_exhibit_new (HvExhibitKind kind, const char *id, const char *title)
{
  HvExhibit *self = g_atomic_rc_box_new0 (HvExhibit);

  self->kind = kind;
  self->id = g_strdup (id);
  self->title = g_strdup (title);
  return self;
}

HvExhibit *
hv_exhibit_ref (HvExhibit *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear_exhibit (gpointer data)
{
  HvExhibit *self = data;

  if (self->free_user_data != NULL)
    self->free_user_data (self->user_data);
  g_clear_pointer (&self->study, hv_study_unref);
  g_clear_pointer (&self->picture, cairo_surface_destroy);
  g_clear_pointer (&self->table, hv_table_unref);
  g_clear_pointer (&self->chart, hv_chart_unref);
  g_free (self->caption);
  g_free (self->text);
  g_free (self->title);
  g_free (self->id);
}

void
hv_exhibit_unref (HvExhibit *self)
{
  g_atomic_rc_box_release_full (self, clear_exhibit);
}

GArray *
hv_exhibit_find_runs (const HvExhibit *self, int spot)
{
  GArray *runs = g_array_new (FALSE, FALSE, sizeof (HvRunRef));

  if (self->find_runs != NULL)
    self->find_runs (spot, runs, self->user_data);
  return runs;
}

HvStudy *
hv_exhibit_get_study (const HvExhibit *self, int spot)
{
  return self->find_study != NULL ? self->find_study (spot, self->user_data) : self->study;
}

HvChapter *
hv_chapter_new (const char *id, const char *title)
{
  HvChapter *self = g_new0 (HvChapter, 1);

  self->id = g_strdup (id);
  self->title = g_strdup (title);
  self->exhibits = g_ptr_array_new_with_free_func ((GDestroyNotify) hv_exhibit_unref);
  return self;
}

void
hv_chapter_free (HvChapter *self)
{
  g_ptr_array_unref (self->exhibits);
  g_free (self->title);
  g_free (self->id);
  g_free (self);
}

HvExhibit *
hv_chapter_add (HvChapter *self, HvExhibit *exhibit)
{
  g_ptr_array_add (self->exhibits, exhibit);
  return exhibit;
}

#include "chart/chart-class.h"

gpointer
hv_chart_new (const HvChartClass *klass)
{
  HvChart *self = g_atomic_rc_box_alloc0 (klass->size);

  self->klass = klass;
  return self;
}

HvChart *
hv_chart_ref (HvChart *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear_chart (gpointer data)
{
  HvChart *self = data;

  self->klass->clear (self);
}

void
hv_chart_unref (HvChart *self)
{
  g_atomic_rc_box_release_full (self, clear_chart);
}

double
hv_chart_measure (const HvChart *self, HvCanvas *canvas, double width)
{
  return self->klass->measure (self, canvas, width);
}

void
hv_chart_draw (const HvChart *self, HvCanvas *canvas, HvRect bounds, int focus)
{
  cairo_save (canvas->cr);
  cairo_new_path (canvas->cr);
  self->klass->draw (self, canvas, bounds,
                     focus >= 0 && focus < hv_chart_count_spots (self) ? focus : HV_NONE);
  cairo_restore (canvas->cr);
}

int
hv_chart_count_spots (const HvChart *self)
{
  return self->klass->count_spots (self);
}

int
hv_chart_find_spot (const HvChart *self, HvCanvas *canvas, HvRect bounds, double x, double y)
{
  return self->klass->find_spot (self, canvas, bounds, x, y);
}

char *
hv_chart_describe_spot (const HvChart *self, int spot)
{
  g_return_val_if_fail (spot >= 0 && spot < hv_chart_count_spots (self), NULL);

  return self->klass->describe_spot (self, spot);
}

HvTable *
hv_chart_to_table (const HvChart *self)
{
  return self->klass->to_table (self);
}

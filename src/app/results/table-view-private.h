#pragma once

#include "app/results/places.h"
#include "app/results/table-view.h"

struct _HvTableView
{
  AdwBin parent_instance;

  HvTable *table;  /* on show */
  guint *order;    /* its row at each position; NULL for its own order */
  HvTable *latest; /* shown once it has been sorted */
  int sort_column; /* or HV_NONE */
  gboolean is_descending, is_sorting, needs_sorting;

  HvChart *chart; /* the latest that was asked for, until it is shown */
  char *chart_name;

  gboolean is_long, fills_room;
  GPtrArray *columns; /* a GtkColumnViewColumn for each of the table's, shown or not */
  GHashTable *cells;  /* the GtkListItems that are bound */
  HvPlaces *places;
  GtkSelectionModel *selection;
  GtkColumnView *view;
  GtkScrolledWindow *scroller;

  guint clicked; /* the position that `picking`, a timeout, is about to pick */
  guint picking;
};

guint hv_table_view_row_at (HvTableView *self, guint position);
void hv_table_view_pick (HvTableView *self, guint position, gboolean is_activated);

/* table-columns.c */
void hv_table_view_build_columns (HvTableView *self);
void hv_table_view_watch_clicks (HvTableView *self);
void hv_table_view_fill_cells (HvTableView *self);
void hv_table_view_read_sorter (HvTableView *self);
gboolean hv_table_view_shows_column (HvTableView *self, guint column);
void hv_table_view_show_column (HvTableView *self, guint column, gboolean is_shown);

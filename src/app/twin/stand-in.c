#include "app/twin/stand-in.h"

#include "app/model/object.h"
#include "app/panels/page.h"
#include "app/twin/arm-view.h"
#include "app/twin/split.h"
#include "app/widgets/inner-buttons.h"

struct _HvStandIn
{
  AdwBin parent_instance;

  HvTwin *twin;
  HvBattlePanelFunc create;
  GtkWidget *own;
  GtkWidget *pair; /* made when it is first needed */
};

G_DEFINE_FINAL_TYPE (HvStandIn, hv_stand_in, ADW_TYPE_BIN)

/* The letter goes where there is room to spare. */
static void
place_letter (GtkWidget *half)
{
  gtk_orientable_set_orientation (GTK_ORIENTABLE (half), hv_page_is_strip (half)
                                                             ? GTK_ORIENTATION_HORIZONTAL
                                                             : GTK_ORIENTATION_VERTICAL);
}

static GtkWidget *
build_half (HvStandIn *self, int arm)
{
  GtkWidget *half = g_object_new (GTK_TYPE_BOX, "accessible-role", GTK_ACCESSIBLE_ROLE_GROUP, NULL);
  GtkWidget *letter = g_object_new (GTK_TYPE_LABEL, "halign", GTK_ALIGN_START, "valign",
                                    GTK_ALIGN_START, "margin-start", 9, "margin-top", 4, NULL);
  GtkWidget *panel =
      self->create (hv_twin_get_session (self->twin, arm), hv_twin_get_viewpoint (self->twin));

  hv_label_show_arm (GTK_LABEL (letter), arm);
  gtk_accessible_update_relation (GTK_ACCESSIBLE (half), GTK_ACCESSIBLE_RELATION_LABELLED_BY,
                                  letter, NULL, -1);
  g_object_set (panel, "hexpand", TRUE, "vexpand", TRUE, NULL);
  gtk_box_append (GTK_BOX (half), letter);
  gtk_box_append (GTK_BOX (half), panel);
  g_signal_connect (half, "map", G_CALLBACK (place_letter), NULL);
  return half;
}

static void
choose (HvStandIn *self)
{
  gboolean is_twin = hv_twin_get_active (self->twin);

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;
  if (is_twin && self->pair == NULL)
    {
      self->pair = hv_split_new (build_half (self, HV_ARM_A), build_half (self, HV_ARM_B));
      gtk_widget_set_vexpand (self->pair, TRUE);
      gtk_box_append (GTK_BOX (adw_bin_get_child (ADW_BIN (self))), self->pair);
      hv_name_inner_buttons (self->pair);
    }
  gtk_widget_set_visible (self->own, !is_twin);
  if (self->pair != NULL)
    gtk_widget_set_visible (self->pair, is_twin);
}

GtkWidget *
hv_stand_in_new (HvWorkbench *workbench, HvBattlePanelFunc create)
{
  HvStandIn *self = g_object_new (HV_TYPE_STAND_IN, NULL);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  self->twin = g_object_ref (workbench->twin);
  self->create = create;
  self->own = create (workbench->session, workbench->viewpoint);
  gtk_widget_set_vexpand (self->own, TRUE);
  gtk_box_append (GTK_BOX (box), self->own);
  adw_bin_set_child (ADW_BIN (self), box);
  hv_watch (self->twin, "notify::active", choose, self);
  g_signal_connect_after (self, "map", G_CALLBACK (choose), NULL);
  return GTK_WIDGET (self);
}

static gboolean
hv_stand_in_grab_focus (GtkWidget *widget)
{
  GtkWidget *own = HV_STAND_IN (widget)->own;

  return gtk_widget_get_visible (own) && gtk_widget_grab_focus (own);
}

static void
hv_stand_in_finalize (GObject *object)
{
  g_clear_object (&HV_STAND_IN (object)->twin);
  G_OBJECT_CLASS (hv_stand_in_parent_class)->finalize (object);
}

static void
hv_stand_in_class_init (HvStandInClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = hv_stand_in_finalize;
  GTK_WIDGET_CLASS (klass)->grab_focus = hv_stand_in_grab_focus;
}

static void
hv_stand_in_init (G_GNUC_UNUSED HvStandIn *self)
{
}

#include "app/twin/arm-view.h"

#include <glib/gi18n.h>

#include "app/application.h"
#include "app/model/object.h"
#include "app/widgets/helpers.h"
#include "chart/scale.h"
#include "report/changes.h"

struct _HvArmView
{
  GtkBox parent_instance;

  HvTwin *twin;
  int arm;
  HvBattleView *view;
  HvNavigator *navigator;

  GtkLabel *letter, *name, *outcome, *attacker, *defender, *capture, *ended;
  GtkOverlay *overlay;
};

G_DEFINE_FINAL_TYPE (HvArmView, hv_arm_view, GTK_TYPE_BOX)

static void
show_pair (HvArmView *self)
{
  const HvArm *arm = hv_study_get_arm (hv_twin_get_study (self->twin), self->arm);
  const HvRun *run = hv_arm_get_run (arm, hv_twin_get_run (self->twin));
  g_autofree char *name = hv_changes_title (hv_arm_get_scenario (arm));
  g_autofree char *time = hv_format_seconds (hv_run_get_value (run, HV_METRIC_duration_s));
  gboolean attacker_won = hv_run_attacker_won (run);

  hv_label_printf (self->name, "%s", name);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->name), name);
  hv_label_printf (self->outcome,
                   attacker_won ? _ ("Ember wins at %s · %s") : _ ("Granite wins at %s · %s"), time,
                   _ (hv_end_reason_names[hv_run_get_raw (run, HV_METRIC_end_reason)].label));
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->outcome), gtk_label_get_text (self->outcome));
  hv_widget_set_css_class (self->outcome, "attacker", attacker_won);
  hv_widget_set_css_class (self->outcome, "defender", !attacker_won);
}

static void
show_share (GtkLabel *label, const char *subject, int32_t thousandths_pct)
{
  g_autofree char *share = hv_format_quantity ((double) thousandths_pct / HV_MILLI, 0, "%");

  /* Translators: a live figure, such as "Ember 80%" or "Capture 15%". */
  hv_label_printf (label, C_ ("figure", "%s %s"), subject, share);
}

static void
show_moment (HvArmView *self)
{
  const HvMoment *moment = hv_session_get_moment (hv_battle_view_get_session (self->view));

  if (moment == NULL)
    return;

  HvSample sample = hv_sample_take (moment->setup, moment->world);

  show_share (self->attacker, _ (hv_side_names[HV_ATTACKER].label),
              sample.sides[HV_ATTACKER].strength_pct);
  show_share (self->defender, _ (hv_side_names[HV_DEFENDER].label),
              sample.sides[HV_DEFENDER].strength_pct);
  show_share (self->capture, _ ("Capture"), sample.capture_pct);
  gtk_widget_set_visible (GTK_WIDGET (self->ended), hv_moment_is_final (moment));
}

HvBattleView *
hv_arm_view_get_view (HvArmView *self)
{
  return self->view;
}

HvNavigator *
hv_arm_view_get_navigator (HvArmView *self)
{
  return self->navigator;
}

HvPicture *
hv_arm_view_take_picture (HvArmView *self)
{
  HvSession *session = hv_battle_view_get_session (self->view);
  cairo_surface_t *image = hv_battle_view_capture (self->view);

  if (image == NULL)
    return NULL;

  int seconds = hv_session_get_moment (session)->world->step / HV_STEPS_PER_SECOND;
  g_autofree char *time = hv_format_seconds (seconds);
  /* Translators: "A" or "B", a scenario's name, a seed and a time. */
  g_autofree char *caption = g_strdup_printf (
      _ ("%s: %s, seed %d, at %s"), gtk_label_get_text (self->letter),
      gtk_label_get_text (self->name),
      (int) hv_scenario_get_params (hv_session_get_shown (session))->general.seed, time);

  return hv_picture_new (image, caption);
}

void
hv_label_show_arm (GtkLabel *label, int arm)
{
  gtk_label_set_text (label, arm == HV_ARM_A ? _ ("A") : _ ("B"));
  hv_widget_set_css_class (label, "arm", TRUE);
  hv_widget_set_css_class (label, "b", arm == HV_ARM_B);
}

HvArmView *
hv_arm_view_new (HvTwin *twin, int arm)
{
  HvArmView *self = g_object_new (HV_TYPE_ARM_VIEW, NULL);
  HvSession *session = hv_twin_get_session (twin, arm);

  self->twin = g_object_ref (twin);
  self->arm = arm;
  self->view = hv_battle_view_new (session, hv_twin_get_viewpoint (twin));
  self->navigator = hv_navigator_attach (self->view);
  gtk_overlay_set_child (self->overlay, GTK_WIDGET (self->view));
  hv_widget_set_accessible_name (self->view,
                                 arm == HV_ARM_A ? _ ("Battlefield A") : _ ("Battlefield B"));
  hv_label_show_arm (self->letter, arm);

  hv_watch (twin, "changed", show_pair, self);
  hv_watch (session, "changed", show_moment, self);
  show_pair (self);
  show_moment (self);
  return self;
}

static void
hv_arm_view_finalize (GObject *object)
{
  g_clear_object (&HV_ARM_VIEW (object)->twin);
  G_OBJECT_CLASS (hv_arm_view_parent_class)->finalize (object);
}

static void
hv_arm_view_class_init (HvArmViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = hv_arm_view_finalize;
  gtk_widget_class_set_template_from_resource (widget_class, HV_RESOURCE_PATH "/twin/arm-view.ui");
  gtk_widget_class_bind_template_child (widget_class, HvArmView, letter);
  gtk_widget_class_bind_template_child (widget_class, HvArmView, name);
  gtk_widget_class_bind_template_child (widget_class, HvArmView, outcome);
  gtk_widget_class_bind_template_child (widget_class, HvArmView, attacker);
  gtk_widget_class_bind_template_child (widget_class, HvArmView, defender);
  gtk_widget_class_bind_template_child (widget_class, HvArmView, capture);
  gtk_widget_class_bind_template_child (widget_class, HvArmView, ended);
  gtk_widget_class_bind_template_child (widget_class, HvArmView, overlay);
}

static void
hv_arm_view_init (HvArmView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

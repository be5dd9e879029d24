#include "app/plan/questions.h"

#include <glib/gi18n.h>

#include "app/dialogs.h"
#include "app/studies/form.h"
#include "app/widgets/helpers.h"
#include "mapping/starter.h"

#define FORM_KEY "hv-form"
#define GO "go"
#define FIELD_WIDTH 150
#define USUAL_SIZE 400
#define SIZE_STEP 50
#define MOST_DRAWN_SEED 9999
#define USUAL_WHITE 24

enum
{
  WIDTH,
  HEIGHT,
  SEED,
  WHITE,
  NUMBER_COUNT
};

typedef struct
{
  GtkBox *box, *card;
  GtkLabel *fault;
  HvNumberField *numbers[NUMBER_COUNT];
  GtkDropDown *start;
  HvHeights *picture;
} Form;

static void
form_free (gpointer data)
{
  Form *form = data;

  g_free (form->picture);
  g_free (form);
}

/* It lives as long as its box. */
static Form *
form_new (void)
{
  Form *form = g_new0 (Form, 1);

  form->box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 9));
  form->card = hv_form_add_card (form->box);
  form->fault = hv_form_add_note (form->box, "", "error");
  hv_label_show (form->fault, NULL);
  g_object_set_data_full (G_OBJECT (form->box), FORM_KEY, form, form_free);
  return form;
}

static void
check (Form *form)
{
  g_autofree char *sentence = NULL;

  for (int i = 0; i < NUMBER_COUNT && sentence == NULL; i++)
    if (form->numbers[i] != NULL && hv_number_field_get_fault (form->numbers[i]) != NULL)
      sentence = hv_form_make_sentence (hv_number_field_get_fault (form->numbers[i]));
  hv_label_show (form->fault, sentence);
  hv_question_allow (GTK_WIDGET (form->box), GO, sentence == NULL);
}

static HvNumberField *
add_number (Form *form, const char *label, HvKeyInfo limits, int32_t increment)
{
  HvNumberField *field = g_object_new (HV_TYPE_NUMBER_FIELD, "width-request", FIELD_WIDTH, NULL);

  limits.step = 1;
  hv_number_field_describe (field, &limits, label, increment);
  hv_number_field_set_value (field, limits.fallback);
  g_signal_connect_swapped (field, "edited", G_CALLBACK (check), form);
  return hv_form_add_row (form->card, label, NULL, GTK_WIDGET (field));
}

static void
on_new_map (G_GNUC_UNUSED GtkWidget *window, const HvReply *reply)
{
  const Form *form = g_object_get_data (G_OBJECT (reply->extra), FORM_KEY);
  g_autofree HvMapSpec *spec = hv_map_spec_new_starter (
      hv_number_field_get_value (form->numbers[WIDTH]),
      hv_number_field_get_value (form->numbers[HEIGHT]),
      hv_number_field_get_value (form->numbers[SEED]),
      gtk_drop_down_get_selected (form->start) == 0 ? HV_STARTER_VALLEY : HV_STARTER_BARE);
  g_autoptr (HvSharedMap) map = hv_shared_map_new (spec);

  hv_map_editor_start_from (reply->subject, map);
}

void
hv_ask_for_new_map (GtkWidget *window, HvMapEditor *editor)
{
  const HvKeyInfo size = { .min = HV_MIN_STARTER_SIZE,
                           .max = HV_MAX_MAP_SIZE,
                           .fallback = USUAL_SIZE };
  const HvKeyInfo seed = { .max = INT32_MAX,
                           .fallback = g_random_int_range (1, MOST_DRAWN_SEED + 1) };
  Form *form = form_new ();
  const HvQuestion question = {
    _ ("New Map"),
    _ ("The scenario keeps its forces and moves to the new map. Undo brings the old one back."),
    { { GO, _ ("C_reate"), HV_RESPONSE_SUGGESTED } },
    GTK_WIDGET (form->box),
    editor,
  };

  form->start =
      hv_form_add_choice (form->card, _ ("Start with"), NULL,
                          (const char *[]){ _ ("A finished valley"), _ ("Bare land"), NULL });
  form->numbers[WIDTH] = add_number (form, _ ("West to east"), size, SIZE_STEP);
  form->numbers[HEIGHT] = add_number (form, _ ("South to north"), size, SIZE_STEP);
  form->numbers[SEED] = add_number (form, _ ("Terrain seed"), seed, 1);
  hv_ask (window, &question, on_new_map);
  gtk_widget_grab_focus (GTK_WIDGET (form->start));
}

static void
on_white (G_GNUC_UNUSED GtkWidget *window, const HvReply *reply)
{
  const Form *form = g_object_get_data (G_OBJECT (reply->extra), FORM_KEY);

  hv_map_editor_set_heights (reply->subject, form->picture,
                             HV_MAP_UNITS (hv_number_field_get_value (form->numbers[WHITE])));
}

void
hv_ask_for_height_of_white (GtkWidget *window, HvMapEditor *editor, HvHeights *picture)
{
  const HvKeyInfo white = { .min = 1, .max = HV_MAX_HILL_HEIGHT, .fallback = USUAL_WHITE };
  Form *form = form_new ();
  const HvQuestion question = {
    _ ("Import Heights"),
    _ ("The picture is stretched over the map, and replaces its hills. Black is level with the "
       "river’s banks."),
    { { GO, _ ("_Import"), HV_RESPONSE_SUGGESTED } },
    GTK_WIDGET (form->box),
    editor,
  };

  form->picture = picture;
  form->numbers[WHITE] = add_number (form, _ ("Height of white"), white, 1);
  hv_ask (window, &question, on_white);
}

/* Marks that stand for whole arms, as the points of a sweep do. */
#pragma once

#include "report/exhibit.h"

/* Lets an exhibit find every run of the arms behind a spot. It takes `links`, of HvArmLink, in
 * which a spot may have any number of arms. */
typedef struct
{
  int spot;
  guint arm;
} HvArmLink;

GArray *hv_arm_links_new (void);
void hv_arm_links_add (GArray *links, int spot, guint arm);
void hv_exhibit_link_arms (HvExhibit *exhibit, HvStudy *study, GArray *links);

/* One instant of a battle, which may lie between two steps. Immutable. */
#pragma once

#include "study/scenario.h"

typedef struct
{
  HvScenario *scenario;
  const HvSetup *setup;
  const HvWorld *world;
  const HvWorld *previous; /* one step earlier, or NULL */
  double fraction;         /* from 0 at `previous` to 1 at `world` */
  bool is_playable;        /* if its map is not, the battle never leaves its start */

  GBytes *storage[2]; /* private */
} HvMoment;

/* Takes references to the scenario and to the snapshots, each of which holds an HvWorld. */
HvMoment *hv_moment_new (HvScenario *scenario, GBytes *previous, GBytes *world, double fraction);
void hv_moment_free (HvMoment *moment);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HvMoment, hv_moment_free)

bool hv_moment_is_final (const HvMoment *moment);

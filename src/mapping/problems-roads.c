/* Junctions and roads must lie on open ground, and join the stores that trucks run between. */
#include "config.h"

#include "mapping/problems-private.h"

#include <glib/gi18n-lib.h>

#define PACE (HV_MAP_UNIT / 2)

/* A truck sets out for whichever junction is nearest to where it unloaded or parked. */
#define YARD_RADIUS HV_MAP_UNITS (25)
#define YARD_SAMPLES 16

void
hv_audit_junctions (HvAudit *self)
{
  for (int32_t node = 0; node < self->spec->node_count; node++)
    {
      const HvFeature feature = hv_nth_feature (HV_FEATURE_NODE, node);

      hv_audit_footing (self, feature);
      for (int32_t other = 0; other < node; other++)
        if (hv_point_equal (self->spec->nodes[node].at, self->spec->nodes[other].at))
          hv_audit_blame_with (self, feature,
                               _ ("%s at %s is in the same place as %s; move or remove one."),
                               hv_nth_feature (HV_FEATURE_NODE, other));
    }
}

static int32_t
find_building (const HvMap *map, HvPoint at)
{
  if (hv_map_cell (map, at)->clearance == 0)
    for (int32_t index = 0; index < map->spec.building_count; index++)
      if (hv_box_distance_squared (&map->spec.buildings[index].box, at) == 0)
        return index;
  return HV_NONE;
}

static void
check_road (HvAudit *self, HvFeature road, HvPoint from, HvPoint to)
{
  const int32_t paces = hv_distance (from, to) / PACE + 1;

  for (int32_t pace = 0; pace <= paces; pace++)
    {
      HvPoint at = hv_point_between (from, to, pace, paces);
      int32_t building = find_building (self->map, at);

      if (hv_map_ground (self->map, at) == HV_GROUND_WATER
          || hv_map_bank (self->map, at) != hv_map_bank (self->map, from))
        {
          hv_audit_blame_at (self, road, at,
                             _ ("%s runs into the river at %s; only a crossing can lead over it."),
                             NULL);
          return;
        }
      if (building != HV_NONE)
        {
          g_autofree char *name =
              hv_feature_describe (self->spec, hv_nth_feature (HV_FEATURE_BUILDING, building));

          hv_audit_blame_at (self, road, at, _ ("%s is blocked at %s by %s; move one of them."),
                             name);
          return;
        }
    }
}

void
hv_audit_roads (HvAudit *self)
{
  for (int32_t index = 0; index < self->spec->road_count; index++)
    {
      const HvRoad *road = &self->spec->roads[index];
      const HvFeature feature = hv_nth_feature (HV_FEATURE_ROAD, index);

      if (road->from == road->to)
        hv_audit_blame (self, feature, _ ("%s at %s ends where it starts; remove it."));
      else if (!hv_audit_has_blamed (self, hv_nth_feature (HV_FEATURE_NODE, road->from))
               && !hv_audit_has_blamed (self, hv_nth_feature (HV_FEATURE_NODE, road->to)))
        check_road (self, feature, self->spec->nodes[road->from].at,
                    self->spec->nodes[road->to].at);
    }
}

/* Gives the number to every junction that a truck can drive to from this one. */
static void
spread (const HvMap *map, int32_t node, int32_t number, int32_t *networks)
{
  if (networks[node] != HV_NONE)
    return;
  networks[node] = number;
  for (const HvRoadLink *link = &map->links[map->first_link[node]];
       link < &map->links[map->first_link[node + 1]]; link++)
    if (hv_link_takes_trucks (map, link))
      spread (map, link->to, number, networks);
}

/* The stores that one side's trucks run between. */
typedef struct
{
  int count;
  HvFeature stores[4];
  int32_t nodes[4]; /* where trucks leave the road for each */
} Chain;

static Chain
list_stores (const HvAudit *self, HvSide side)
{
  const HvFeature all[] = { hv_site_feature (side, HV_SITE_DEPOT),
                            hv_site_feature (side, HV_SITE_FORWARD_POINT),
                            hv_site_feature (side, HV_SITE_RAILHEAD),
                            hv_nth_feature (HV_FEATURE_BRIDGEHEAD, 0) };
  Chain chain = { 0 };

  for (int i = 0; i < (side == HV_ATTACKER ? 4 : 3); i++)
    if (!hv_audit_has_blamed (self, all[i]))
      {
        chain.stores[chain.count] = all[i];
        chain.nodes[chain.count++] =
            hv_map_nearest_node (self->map, hv_feature_get_place (self->spec, all[i]));
      }
  return chain;
}

/* The store that is joined to the most others, so that it is the odd one out that is blamed. */
static int
find_hub (const Chain *chain, const int32_t *networks)
{
  int hub = 0, most = 0;

  for (int i = 0; i < chain->count; i++)
    {
      int joined = 0;

      for (int j = 0; j < chain->count; j++)
        joined += networks[chain->nodes[i]] == networks[chain->nodes[j]];
      if (joined > most)
        {
          hub = i;
          most = joined;
        }
    }
  return hub;
}

static gboolean
has_blamed_network (const HvAudit *self, int32_t network, const int32_t *networks)
{
  for (int32_t node = 0; node < self->spec->node_count; node++)
    if (networks[node] == network
        && hv_audit_has_blamed (self, hv_nth_feature (HV_FEATURE_NODE, node)))
      return TRUE;
  return FALSE;
}

static void
check_yard (HvAudit *self, HvFeature store, int32_t network, const int32_t *networks)
{
  const HvPoint centre = hv_feature_get_place (self->spec, store);

  for (int32_t sample = 0; sample < YARD_SAMPLES; sample++)
    {
      HvPoint at = hv_map_clamp (
          self->map, hv_point_ahead (centre, sample * HV_FULL_TURN / YARD_SAMPLES, YARD_RADIUS));
      int32_t node = hv_map_nearest_node (self->map, at);

      if (hv_map_bank (self->map, at) == hv_map_bank (self->map, centre)
          && networks[node] != network && !has_blamed_network (self, networks[node], networks))
        hv_audit_blame_with (self, hv_nth_feature (HV_FEATURE_NODE, node),
                             _ ("%s at %s leads nowhere, and would strand the trucks of %s; join "
                                "it to their roads, or remove it."),
                             store);
    }
}

static void
check_chain (HvAudit *self, const Chain *chain, const int32_t *networks)
{
  const int hub = find_hub (chain, networks);
  const int32_t network = networks[chain->nodes[hub]];
  const guint before = self->problems->len;

  for (int i = 0; i < chain->count; i++)
    if (networks[chain->nodes[i]] != network)
      hv_audit_blame_with (self, chain->stores[i],
                           _ ("%s at %s cannot be reached by truck; join the junction nearest to "
                              "it to the roads of %s."),
                           chain->stores[hub]);
  for (int i = 0; i < chain->count && self->problems->len == before; i++)
    check_yard (self, chain->stores[i], network, networks);
  for (int32_t node = 0; node < self->spec->node_count; node++)
    self->is_used[node] |= networks[node] == network;
}

/* The crossings are sound, so each bank has a junction for trucks. */
void
hv_audit_network (HvAudit *self)
{
  int32_t networks[HV_MAX_NODES];

  for (int32_t node = 0; node < HV_MAX_NODES; node++)
    networks[node] = HV_NONE;
  for (int32_t node = 0; node < self->spec->node_count; node++)
    spread (self->map, node, node, networks);
  for (int side = 0; side < HV_SIDE_COUNT; side++)
    {
      const Chain chain = list_stores (self, side);

      if (chain.count > 0)
        check_chain (self, &chain, networks);
    }
}

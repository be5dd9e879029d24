#include "engine/options/troops/command-flood.h"

#include "engine/rules.h"

#include <stdlib.h>
#include <string.h>

#define FINEST_SQUARE_BITS (HV_MAP_UNIT_BITS + 2) /* 4 u */
#define MOST_SQUARES_ACROSS 128
#define SAMPLES_ACROSS 4 /* a square */
#define DIAGONAL 1414    /* thousandths of a side */
#define BLOCKED 0

typedef struct
{
  uint16_t toll; /* the cost of going straight across it, or BLOCKED */
  uint16_t cost; /* in the flood under way */
  bool is_queued;
} Square;

/* What flooding needs for a while. The queue is a ring that holds a square at most once. */
typedef struct
{
  HvCommandFloods *floods;
  const HvMap *map;
  int32_t count;
  Square *squares;
  int32_t *queue;
  int32_t head, queued;
} Survey;

static int32_t
source_count (const HvCommandFloods *floods)
{
  return HV_SIDE_COUNT + floods->crossing_count;
}

static int32_t
speed_over (const HvMap *map, HvGround ground)
{
  int32_t speed = map->spec.ground[ground].speed;

  return hv_max (1, ground == HV_GROUND_FORD ? hv_percent_of (speed, HV_WADING_PERCENT) : speed);
}

static uint16_t
toll_at_speed (const Survey *survey, int32_t speed)
{
  int32_t side = HV_COST_PER_UNIT << (survey->floods->square_bits - HV_MAP_UNIT_BITS);

  return (uint16_t) hv_clamp (hv_scale (side, speed_over (survey->map, HV_GROUND_OPEN), speed), 1,
                              HV_BEYOND_REACH);
}

/* On each bank, a square goes at the mean speed of what is neither solid nor deep water. */
static void
sample_square (Survey *survey, int32_t column, int32_t row)
{
  const HvCommandFloods *floods = survey->floods;
  const int32_t spacing = (1 << floods->square_bits) / SAMPLES_ACROSS;
  int32_t speeds[2] = { 0 }, samples[2] = { 0 };

  for (int32_t sample = 0; sample < SAMPLES_ACROSS * SAMPLES_ACROSS; sample++)
    {
      HvPoint at = { (column * SAMPLES_ACROSS + sample % SAMPLES_ACROSS) * spacing + spacing / 2,
                     (row * SAMPLES_ACROSS + sample / SAMPLES_ACROSS) * spacing + spacing / 2 };

      if (!hv_map_contains (survey->map, at) || hv_map_cell (survey->map, at)->clearance == 0)
        continue;

      HvBank bank = hv_map_bank (survey->map, at);
      speeds[bank] += speed_over (survey->map, hv_map_ground (survey->map, at));
      samples[bank]++;
    }
  for (int bank = HV_SOUTH_BANK; bank <= HV_NORTH_BANK; bank++)
    if (samples[bank] > 0)
      survey->squares[bank * hv_flood_layer_size (floods) + row * floods->columns + column].toll =
          toll_at_speed (survey, speeds[bank] / samples[bank]);
}

static void
unblock (Survey *survey, int32_t square, HvGround ground)
{
  if (survey->squares[square].toll == BLOCKED)
    survey->squares[square].toll = toll_at_speed (survey, speed_over (survey->map, ground));
}

/* Samples can miss a narrow span, so it is walked. Returns the square in which it changes banks. */
static int32_t
walk_span (Survey *survey, const HvCrossingSite *site)
{
  const int32_t layer = hv_flood_layer_size (survey->floods);
  const int32_t paces = 1 + hv_distance (site->ends[0], site->ends[1]) / HV_MAP_UNIT;
  HvGround ground = site->is_bridge ? HV_GROUND_BRIDGE : HV_GROUND_FORD;
  int32_t midstream = HV_NONE;

  for (int32_t pace = 0; pace <= paces; pace++)
    {
      HvPoint at = hv_point_between (site->ends[0], site->ends[1], pace, paces);
      int32_t square =
          hv_flood_square (survey->floods, survey->map, hv_map_clamp (survey->map, at));

      unblock (survey, square, ground);
      if (square < layer || midstream == HV_NONE)
        midstream = square % layer;
    }
  unblock (survey, midstream, ground);
  unblock (survey, midstream + layer, ground);
  return midstream;
}

/* A blocked square takes a cost, for whoever stands at its edge, but passes none on. */
static void
offer (Survey *survey, int32_t index, int32_t cost)
{
  Square *square = &survey->squares[index];

  if (cost >= square->cost || cost > survey->floods->reach)
    return;
  square->cost = (uint16_t) cost;
  if (square->toll == BLOCKED || square->is_queued)
    return;
  square->is_queued = true;
  survey->queue[(survey->head + survey->queued++) % survey->count] = index;
}

static void
spread_from (Survey *survey, int32_t index)
{
  const int32_t columns = survey->floods->columns, rows = survey->floods->rows;
  const int32_t column = index % columns, row = index / columns % rows;
  const Square here = survey->squares[index];

  for (int32_t north = row > 0 ? -1 : 0; north <= (row < rows - 1); north++)
    for (int32_t east = column > 0 ? -1 : 0; east <= (column < columns - 1); east++)
      {
        int32_t next = index + north * columns + east, toll = survey->squares[next].toll;
        int32_t straight = toll == BLOCKED ? here.toll : (here.toll + toll) / 2;

        offer (survey, next,
               here.cost + (north != 0 && east != 0 ? straight * DIAGONAL / HV_MILLI : straight));
      }
}

/* Floods from two squares, which may be the same, and keeps the costs as that source's. */
static void
flood (Survey *survey, int32_t source, int32_t first, int32_t second)
{
  for (int32_t index = 0; index < survey->count; index++)
    survey->squares[index].cost = HV_BEYOND_REACH;
  offer (survey, first, 0);
  offer (survey, second, 0);
  while (survey->queued > 0)
    {
      int32_t index = survey->queue[survey->head];

      survey->head = (survey->head + 1) % survey->count;
      survey->queued--;
      survey->squares[index].is_queued = false;
      spread_from (survey, index);
    }
  for (int32_t index = 0; index < survey->count; index++)
    survey->floods->costs[index * source_count (survey->floods) + source] =
        survey->squares[index].cost;
}

static int32_t
headquarters_square (const Survey *survey, int side)
{
  HvPoint site = survey->map->spec.sides[side].sites[HV_SITE_HEADQUARTERS].at;

  return hv_flood_square (survey->floods, survey->map, hv_map_clamp (survey->map, site));
}

static void
flood_from_every_source (Survey *survey)
{
  HvCommandFloods *floods = survey->floods;

  for (int32_t row = 0; row < floods->rows; row++)
    for (int32_t column = 0; column < floods->columns; column++)
      sample_square (survey, column, row);
  for (int32_t crossing = 0; crossing < floods->crossing_count; crossing++)
    floods->midstream[crossing] = walk_span (survey, &survey->map->crossings[crossing]);
  for (int side = 0; side < HV_SIDE_COUNT; side++)
    unblock (survey, headquarters_square (survey, side), HV_GROUND_OPEN);

  for (int side = 0; side < HV_SIDE_COUNT; side++)
    flood (survey, side, headquarters_square (survey, side), headquarters_square (survey, side));
  for (int32_t crossing = 0; crossing < floods->crossing_count; crossing++)
    flood (survey, HV_SIDE_COUNT + crossing, floods->midstream[crossing],
           floods->midstream[crossing] + hv_flood_layer_size (floods));
}

static HvCommandFloods
lay_out_squares (const HvMapSpec *spec, int32_t reach)
{
  int32_t bits = FINEST_SQUARE_BITS;

  while (HV_MAP_UNITS (hv_max (spec->width, spec->height)) > MOST_SQUARES_ACROSS << bits)
    bits++;
  return (HvCommandFloods){ .reach = hv_min (reach * HV_COST_PER_UNIT, HV_BEYOND_REACH - 1),
                            .square_bits = bits,
                            .columns = ((HV_MAP_UNITS (spec->width) - 1) >> bits) + 1,
                            .rows = ((HV_MAP_UNITS (spec->height) - 1) >> bits) + 1,
                            .crossing_count = spec->crossing_count };
}

HvCommandFloods *
hv_command_floods_new (const HvMap *map, int32_t reach)
{
  HvCommandFloods shape = lay_out_squares (&map->spec, reach);
  size_t count = 2 * (size_t) hv_flood_layer_size (&shape);
  Survey survey = {
    .floods = malloc (sizeof shape + count * (size_t) source_count (&shape) * sizeof (uint16_t)),
    .map = map,
    .count = (int32_t) count,
    .squares = calloc (count, sizeof (Square)),
    .queue = calloc (count, sizeof (int32_t)),
  };

  if (survey.floods != NULL && survey.squares != NULL && survey.queue != NULL)
    {
      *survey.floods = shape;
      flood_from_every_source (&survey);
    }
  else
    {
      free (survey.floods);
      survey.floods = NULL;
    }
  free (survey.squares);
  free (survey.queue);
  return survey.floods;
}

int32_t
hv_flood_cost (const HvCommandFloods *floods, const HvCommandArea *area, int side, int32_t square)
{
  const uint16_t *from = &floods->costs[(size_t) square * (size_t) source_count (floods)];
  int32_t cost = from[side];

  for (int32_t crossing = 0; crossing < floods->crossing_count; crossing++)
    cost = hv_min (cost, area->to_crossing[crossing] + from[HV_SIDE_COUNT + crossing]);
  return area->has_headquarters && cost <= floods->reach ? cost : HV_BEYOND_REACH;
}

int32_t
hv_flood_cost_to_crossing (const HvCommandFloods *floods, const HvCommandArea *area, int side,
                           int32_t crossing)
{
  int32_t square = floods->midstream[crossing];

  return hv_min (hv_flood_cost (floods, area, side, square),
                 hv_flood_cost (floods, area, side, square + hv_flood_layer_size (floods)));
}

/* One crossing may be best reached over another, so it goes round until no cost falls. */
HvCommandArea
hv_flood_area (const HvCommandFloods *floods, int side, int32_t open_crossings)
{
  HvCommandArea area = { .has_headquarters = true }, before;

  for (int32_t crossing = 0; crossing < HV_MAX_CROSSINGS; crossing++)
    area.to_crossing[crossing] = HV_BEYOND_REACH;
  do
    {
      before = area;
      for (int32_t crossing = 0; crossing < floods->crossing_count; crossing++)
        if ((open_crossings >> crossing) & 1)
          area.to_crossing[crossing] = hv_flood_cost_to_crossing (floods, &area, side, crossing);
    }
  while (memcmp (&before, &area, sizeof area) != 0);
  return area;
}

/* Weighted A* over the map's cells, in a window round the unit. */
#include "engine/systems/detour.h"

#include "engine/scan.h"
#include "engine/systems/steering.h"

#include <stdlib.h>
#include <string.h>

#define WINDOW 128
#define CELLS (WINDOW * WINDOW)
#define MIDDLE (WINDOW / 2 * WINDOW + WINDOW / 2)
#define TILE 16
#define TILES (WINDOW / TILE) /* each way */
#define MOST_EXPANSIONS 3000
#define STRAIGHT 5 /* the cost of a move */
#define DIAGONAL 7
#define FAR_ENOUGH (16 * STRAIGHT) /* nearer the waypoint by this, steering can take over */
#define NEAR_ENOUGH (2 * STRAIGHT)
#define WORTH_GOING (2 * STRAIGHT)
#define NEAR_A_TAKEN_GOAL (6 * STRAIGHT)
#define PUSH_COST (4 * STRAIGHT) /* more, for each cell */
#define ESCAPE_WITHIN HV_MAP_UNITS (2)
#define UNMISSABLE_WITHIN HV_MAP_UNITS (12)
#define CORNER_LOOKAHEAD 8 /* cells */
#define HULL_MARGIN (HV_MAP_UNIT / 3)
#define WIDEST_DISC HV_MAP_UNITS (10)

/* A cell that has been reached holds the number of the move that reached it. */
enum
{
  MOVES = 8,
  UNSEEN = MOVES,
  START,
  IMPASSABLE
};

typedef enum
{
  FREE,
  WRECK, /* that the unit could push */
  TAKEN
} Occupancy;

/* What each move adds to a cell's number. The straight ones come first. */
static const int16_t move_offsets[MOVES] = { 1,          WINDOW,     -1,          -WINDOW,
                                             WINDOW + 1, WINDOW - 1, -WINDOW - 1, -WINDOW + 1 };

struct HvSearchSpace
{
  const HvBattle *battle;
  const HvUnit *unit; /* NULL on an empty map */
  const HvMap *map;
  int32_t clearance, permit;
  HvPoint corner, goal; /* in cells: of the map, and of the window */
  int32_t open_count;
  bool is_surveyed[TILES * TILES];
  uint8_t marks[CELLS];
  uint8_t occupancy[CELLS]; /* read it through occupancy_of () */
  uint16_t costs[CELLS];
  uint32_t open[CELLS]; /* a heap of estimate × CELLS + cell */
  uint16_t path[MOST_EXPANSIONS + 2];
};

HvSearchSpace *
hv_search_space_new (void)
{
  return malloc (sizeof (HvSearchSpace));
}

static inline int32_t
column_of (int32_t cell)
{
  return (int32_t) ((uint32_t) cell % WINDOW);
}

static inline int32_t
row_of (int32_t cell)
{
  return (int32_t) ((uint32_t) cell / WINDOW);
}

static HvPoint
centre_of (const HvSearchSpace *search, int32_t cell)
{
  return hv_cell_centre (search->corner.x + column_of (cell), search->corner.y + row_of (cell));
}

/* The grid is coarse, so just round the unit the test is more lenient. Otherwise one that had
 * nosed in between two hulls would find itself walled in. */
static bool
is_shut_off (HvPoint cell, HvPoint unit, HvPoint hull, int32_t reach)
{
  if (hv_within (cell, unit, ESCAPE_WITHIN / 2))
    return false;
  return hv_within (cell, hull,
                    hv_within (cell, unit, ESCAPE_WITHIN) ? reach - HULL_MARGIN
                                                          : reach + HULL_MARGIN);
}

/* mark_hull () for one that is away from the unit, and whose squared reach fits 32 bits. It takes
 * whole rows of the tile, which compilers turn into vector instructions. */
static void
mark_disc (HvSearchSpace *search, HvPoint tile, HvPoint hull, int32_t radius, uint8_t occupancy)
{
  HvPoint first = hv_point_subtract (centre_of (search, tile.y * WINDOW + tile.x), hull);
  int32_t squares[TILE];

#pragma GCC unroll 1 /* unrolled, these loops would stay scalar */
  for (int32_t x = 0; x < TILE; x++)
    {
      int32_t east = hv_min (hv_abs (first.x + x * HV_MAP_UNIT), radius + 1);

      squares[x] = east * east;
    }
  for (int32_t y = hv_max (0, (-radius - first.y) / HV_MAP_UNIT);
       y < TILE && first.y + y * HV_MAP_UNIT <= radius; y++)
    {
      uint8_t *row = &search->occupancy[(tile.y + y) * WINDOW + tile.x];
      int32_t room = (int32_t) (hv_square (radius) - hv_square (first.y + y * HV_MAP_UNIT));

#pragma GCC unroll 1
      for (int32_t x = 0; x < TILE; x++)
        {
          uint8_t mark = squares[x] <= room ? occupancy : FREE;

          row[x] = row[x] > mark ? row[x] : mark;
        }
    }
}

static void
mark_hull (HvSearchSpace *search, HvPoint tile, HvPoint hull, int32_t reach, Occupancy occupancy)
{
  HvPoint unit = search->unit->at;
  int32_t cells = (reach + HULL_MARGIN) / HV_MAP_UNIT + 1;
  int32_t column = hull.x / HV_MAP_UNIT - search->corner.x,
          row = hull.y / HV_MAP_UNIT - search->corner.y;

  bool is_beside_unit = hv_within (hull, unit, reach + HULL_MARGIN + ESCAPE_WITHIN);
  int32_t west = hv_max (tile.x, column - cells), east = hv_min (tile.x + TILE - 1, column + cells);

  if (west > east || row + cells < tile.y || row - cells >= tile.y + TILE)
    return;
  if (!is_beside_unit && reach + HULL_MARGIN <= WIDEST_DISC && search->battle->shortcuts != NULL)
    {
      mark_disc (search, tile, hull, reach + HULL_MARGIN, (uint8_t) occupancy);
      return;
    }
  for (int32_t y = hv_max (tile.y, row - cells); y <= hv_min (tile.y + TILE - 1, row + cells); y++)
    {
      uint8_t *cell = &search->occupancy[y * WINDOW + west];
      HvPoint centre = centre_of (search, y * WINDOW + west);

      for (int32_t x = west; x <= east; x++, cell++, centre.x += HV_MAP_UNIT)
        {
          bool is_covered = is_beside_unit ? is_shut_off (centre, unit, hull, reach)
                                           : hv_within (centre, hull, reach + HULL_MARGIN);

          *cell = (uint8_t) hv_max (*cell, is_covered * (int32_t) occupancy);
        }
    }
}

static bool
is_known_to (const HvUnit *unit, const HvUnit *hull)
{
  return hull->side == unit->side || hull->life != HV_ALIVE || hv_unit_is_seen (hull)
         || hv_within (hull->at, unit->at, UNMISSABLE_WITHIN);
}

/* `tile` is its south-west cell. A hull that is getting along will have gone by the time the unit
 * is there. */
static void
survey_tile (HvSearchSpace *search, HvPoint tile)
{
  const HvUnit *unit = search->unit;
  int32_t first = tile.y * WINDOW + tile.x, last = first + (TILE - 1) * (WINDOW + 1);

  for (int32_t row = first; row <= last; row += WINDOW)
    memset (&search->occupancy[row], FREE, TILE);
  if (unit == NULL)
    return;

  const HvBattle *battle = search->battle;
  const HvKind *kind = hv_kind (battle, unit);
  bool may_push = unit->status != HV_STATUS_PUSHING; /* or that is what has just failed */

  HV_EACH_ALONG (other, battle, HV_SET_HULLS, centre_of (search, first), centre_of (search, last),
                 kind->radius + battle->setup->widest_hull + HULL_MARGIN)
    if (other != unit && is_known_to (unit, other)
        && (!hv_unit_is_in (other, HV_SET_DRIVING)
            || other->progress.stalled_steps > HV_THINK_PERIOD))
      mark_hull (search, tile, other->at, kind->radius + hv_kind (battle, other)->radius,
                 may_push && hv_can_push (battle, unit, other) ? WRECK : TAKEN);
}

/* Most searches stay in a small part of the window, so each tile is surveyed when first read. */
static inline Occupancy
occupancy_of (HvSearchSpace *search, int32_t cell)
{
  int32_t column = column_of (cell) / TILE, row = row_of (cell) / TILE;

  if (!search->is_surveyed[row * TILES + column])
    {
      search->is_surveyed[row * TILES + column] = true;
      survey_tile (search, (HvPoint){ column * TILE, row * TILE });
    }
  return (Occupancy) search->occupancy[cell];
}

static inline bool
is_passable (HvSearchSpace *search, int32_t cell)
{
  return occupancy_of (search, cell) != TAKEN
         && hv_cell_admits (hv_map_cell (search->map, centre_of (search, cell)), search->clearance,
                            search->permit);
}

static int32_t
distance_to_goal (const HvSearchSpace *search, int32_t cell)
{
  int32_t east = hv_abs (column_of (cell) - search->goal.x),
          north = hv_abs (row_of (cell) - search->goal.y);

  return STRAIGHT * hv_max (east, north) + (DIAGONAL - STRAIGHT) * hv_min (east, north);
}

static void
push_open (HvSearchSpace *search, uint32_t entry)
{
  int32_t place = search->open_count++;

  for (; place > 0 && search->open[(place - 1) / 2] > entry; place = (place - 1) / 2)
    search->open[place] = search->open[(place - 1) / 2];
  search->open[place] = entry;
}

static int32_t
pop_open (HvSearchSpace *search)
{
  uint32_t best = search->open[0], last = search->open[--search->open_count];
  int32_t place = 0;

  /* `last` still lies just past the end, so every child has a sibling to compare with. */
  for (int32_t child = 1; child < search->open_count; place = child, child = 2 * child + 1)
    {
      child += search->open[child + 1] < search->open[child];
      if (search->open[child] >= last)
        break;
      search->open[place] = search->open[child];
    }
  search->open[place] = last;
  return (int32_t) (best % CELLS);
}

static void
place_window (HvSearchSpace *search, HvPoint at, HvPoint goal)
{
  search->corner = (HvPoint){ at.x / HV_MAP_UNIT - WINDOW / 2, at.y / HV_MAP_UNIT - WINDOW / 2 };
  search->goal =
      (HvPoint){ goal.x / HV_MAP_UNIT - search->corner.x, goal.y / HV_MAP_UNIT - search->corner.y };
  search->open_count = 0;
  memset (search->marks, UNSEEN, sizeof search->marks);
  memset (search->is_surveyed, false, sizeof search->is_surveyed);
}

static void
open_window (HvBattle *battle, HvSearchSpace *search, const HvUnit *unit)
{
  search->battle = battle;
  search->unit = unit;
  search->map = battle->map;
  search->clearance = hv_kind (battle, unit)->clearance;
  search->permit = unit->route.permit;
  place_window (search, unit->at, unit->progress.waypoint);
}

/* A passable cell is never on the map's edge, so its neighbours are on the map. */
static void
expand (HvSearchSpace *search, int32_t cell)
{
  if (hv_max (hv_abs (column_of (cell) - WINDOW / 2), hv_abs (row_of (cell) - WINDOW / 2))
      >= WINDOW / 2 - 1)
    return;

  /* Gathered first, since a branch for each neighbour cannot be predicted. */
  uint64_t unseen = 0;
  for (int move = 0; move < MOVES; move++)
    unseen |= (uint64_t) (search->marks[cell + move_offsets[move]] == UNSEEN) << move;

  for (; unseen != 0; unseen &= unseen - 1)
    {
      int32_t move = hv_lowest_bit (unseen), next = cell + move_offsets[move];

      if (!is_passable (search, next))
        {
          search->marks[next] = IMPASSABLE;
          continue;
        }
      search->marks[next] = (uint8_t) move;
      search->costs[next] = (uint16_t) (search->costs[cell] + (move < 4 ? STRAIGHT : DIAGONAL)
                                        + (occupancy_of (search, next) == WRECK ? PUSH_COST : 0));
      push_open (search,
                 (uint32_t) (search->costs[next] + 2 * distance_to_goal (search, next)) * CELLS
                     + (uint32_t) next);
    }
}

static bool
goal_is_taken (HvSearchSpace *search)
{
  return (uint32_t) search->goal.x < WINDOW && (uint32_t) search->goal.y < WINDOW
         && occupancy_of (search, search->goal.y * WINDOW + search->goal.x) == TAKEN;
}

/* Returns the cell nearest the goal that it reached. */
static int32_t
explore (HvSearchSpace *search, int32_t start)
{
  int32_t best = start, least = distance_to_goal (search, start);
  int32_t enough =
      hv_max (goal_is_taken (search) ? NEAR_A_TAKEN_GOAL : NEAR_ENOUGH, least - FAR_ENOUGH);

  search->marks[start] = START;
  search->costs[start] = 0;
  push_open (search, (uint32_t) start);
  for (int32_t count = 0; count < MOST_EXPANSIONS && search->open_count > 0 && least > enough;
       count++)
    {
      int32_t cell = pop_open (search);

      if (distance_to_goal (search, cell) < least)
        {
          best = cell;
          least = distance_to_goal (search, cell);
        }
      expand (search, cell);
    }
  return best;
}

static bool
is_worth_going (const HvSearchSpace *search, int32_t cell)
{
  return distance_to_goal (search, cell) <= distance_to_goal (search, MIDDLE) - WORTH_GOING;
}

static bool
is_straight_run (HvSearchSpace *search, int32_t from, int32_t to, Occupancy worst)
{
  int32_t east = to % WINDOW - from % WINDOW, north = to / WINDOW - from / WINDOW;
  int32_t paces = 2 * hv_max (hv_abs (east), hv_abs (north));

  for (int32_t pace = 1; pace < paces; pace++)
    {
      int32_t column = ((2 * (from % WINDOW) + 1) * paces + 2 * east * pace) / (2 * paces);
      int32_t row = ((2 * (from / WINDOW) + 1) * paces + 2 * north * pace) / (2 * paces);

      if (occupancy_of (search, row * WINDOW + column) > worst
          || !is_passable (search, row * WINDOW + column))
        return false;
    }
  return true;
}

/* The furthest cell of the path, which runs from its end back to the start, that can be reached in
 * a straight line. The path hugs obstacles, so one cell that cannot does not end the hunt. */
static int32_t
next_corner (HvSearchSpace *search, int32_t from, HvProgress *progress)
{
  Occupancy worst = FREE;
  int32_t corner = from - 1;

  for (int32_t to = corner; to >= 0 && corner - to <= CORNER_LOOKAHEAD; to--)
    {
      worst = (Occupancy) hv_max (worst, occupancy_of (search, search->path[to]));
      if (is_straight_run (search, search->path[from], search->path[to], worst))
        corner = to;
    }
  progress->must_push |= worst == WRECK;
  return corner;
}

static void
take_corners (HvSearchSpace *search, int32_t length, HvProgress *progress)
{
  int32_t corners[HV_DETOUR_POINTS];
  int32_t count = 0, at = length - 1;

  progress->must_push = false;
  while (at > 0 && count < HV_DETOUR_POINTS)
    {
      at = next_corner (search, at, progress);
      corners[count++] = (search->corner.y + search->path[at] / WINDOW) * HV_MAX_MAP_SIZE
                         + search->corner.x + search->path[at] % WINDOW;
    }
  progress->is_cut_short = at > 0;
  for (progress->detour_count = 0; count > 0;)
    progress->detour[progress->detour_count++] = corners[--count];
}

void
hv_plan_detour (HvBattle *battle, HvUnit *unit)
{
  HvSearchSpace *search = battle->search;
  const int32_t start = MIDDLE;
  int32_t length = 0;

  open_window (battle, search, unit);

  int32_t cell = explore (search, start);
  if (is_worth_going (search, cell))
    for (; cell != start; cell -= move_offsets[search->marks[cell]])
      search->path[length++] = (uint16_t) cell;
  search->path[length++] = (uint16_t) start;
  take_corners (search, length, &unit->progress);
}

static HvPoint
drive_straight (const HvSearchSpace *search, HvPoint from, HvPoint to)
{
  int32_t paces = hv_distance (from, to) / (HV_MAP_UNIT / 2) + 1;
  HvPoint at = from;

  for (int32_t pace = 1; pace <= paces; pace++)
    {
      HvPoint next = hv_point_between (from, to, pace, paces);

      if (!hv_cell_admits (hv_map_cell (search->map, next), search->clearance, HV_NONE))
        break;
      at = next;
    }
  return at;
}

/* Every search that is followed ends nearer the goal, so there is an end to them. */
bool
hv_map_scout (const HvMap *map, int32_t radius, HvPoint goal, HvPoint *at)
{
  HvSearchSpace *search = hv_search_space_new ();

  if (search == NULL)
    return false;
  search->unit = NULL;
  search->map = map;
  search->clearance = hv_clearance_for (radius);
  search->permit = HV_NONE;
  for (;;)
    {
      *at = drive_straight (search, *at, goal);
      if (hv_point_equal (*at, goal))
        break;
      place_window (search, *at, goal);

      int32_t cell = explore (search, MIDDLE);
      if (!is_worth_going (search, cell))
        break;
      *at = centre_of (search, cell);
    }
  free (search);
  return true;
}

/* The floor: about the least that moving 100 units can cost. At every step each unit steers, reads
 * the slope, looks for neighbours in its way and counts down three timers.
 *
 * This is the yardstick for the engine's speed, so neither its work nor its cost may change.
 * speed.py checks the sum that it prints. */
#include <math.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum
{
  UNIT_COUNT = 100,
  TIMER_COUNT = 3,
  STEPS_PER_SECOND = 30,
  STEPS_PER_BATTLE = 420 * STEPS_PER_SECOND,
  USUAL_BATTLES = 40,

  MAP_SIZE = 512,
  MAP_MARGIN = 8,
  POINT_BITS = 16, /* positions are 16.16 fixed point */
  CELL_BITS = POINT_BITS + 2,
  CELL_COUNT = 130,

  SINE_COUNT = 1024,
  SHARPEST_TURN = 400, /* a full turn is 65,536 */
  REBOUND_TURN = 1500,
  LEVEL_SPEED = 110,
  ARRIVAL_DISTANCE = 8,
  CLEARANCE = 3 << 8, /* 24.8 fixed point */
};

/* A bit for each unit. They are numbered from 1. */
typedef unsigned __int128 UnitSet;

typedef struct
{
  int32_t x, y;
  int32_t goal_x, goal_y;
  uint16_t heading;
  uint16_t timers[TIMER_COUNT];
} Unit;

typedef struct
{
  uint64_t sum, blocked, shots;
} Tally;

static int16_t sines[SINE_COUNT];
static int16_t heights[MAP_SIZE][MAP_SIZE];
static UnitSet columns[CELL_COUNT], rows[CELL_COUNT]; /* the units in or next to each */
static Unit units[UNIT_COUNT + 1];
static uint32_t random_state = 1;

static uint32_t
draw (void)
{
  random_state ^= random_state << 13;
  random_state ^= random_state >> 17;
  random_state ^= random_state << 5;
  return random_state;
}

static int32_t
draw_coordinate (void)
{
  return (int32_t) (100 + draw () % 200) << POINT_BITS;
}

static void
toggle (UnitSet *lines, int32_t coordinate, int id)
{
  for (int i = 0; i < 3; i++)
    lines[(coordinate >> CELL_BITS) + i] ^= (UnitSet) 1 << id;
}

static void
fill_tables (void)
{
  for (int i = 0; i < SINE_COUNT; i++)
    sines[i] = 16384 * sin (i * M_PI / 512);
  for (int y = 0; y < MAP_SIZE; y++)
    for (int x = 0; x < MAP_SIZE; x++)
      heights[y][x] = 900 * sin (x / 26.) * cos (y / 31.);
}

static void
deploy (void)
{
  memset (columns, 0, sizeof columns);
  memset (rows, 0, sizeof rows);
  for (int id = 1; id <= UNIT_COUNT; id++)
    {
      units[id].x = draw_coordinate ();
      units[id].y = draw_coordinate ();
      units[id].goal_x = draw_coordinate ();
      units[id].goal_y = draw_coordinate ();
      units[id].heading = draw ();
      for (int i = 0; i < TIMER_COUNT; i++)
        units[id].timers[i] = 1 + draw () % 120;
      toggle (columns, units[id].x, id);
      toggle (rows, units[id].y, id);
    }
}

static inline void
steer (int id, int cosine, int sine)
{
  int32_t dx = (units[id].goal_x - units[id].x) >> POINT_BITS;
  int32_t dy = (units[id].goal_y - units[id].y) >> POINT_BITS;
  int turn = (cosine * dy - sine * dx) >> 10;

  units[id].heading += turn > SHARPEST_TURN    ? SHARPEST_TURN
                       : turn < -SHARPEST_TURN ? -SHARPEST_TURN
                                               : turn;
  if (dx * dx + dy * dy < ARRIVAL_DISTANCE * ARRIVAL_DISTANCE)
    {
      units[id].goal_x = draw_coordinate ();
      units[id].goal_y = draw_coordinate ();
    }
}

static inline int
height_at (int32_t x, int32_t y)
{
  return heights[y >> POINT_BITS][x >> POINT_BITS];
}

static inline int
meets_neighbour (int id, int32_t x, int32_t y, int cosine, int sine)
{
  UnitSet near = columns[(x >> CELL_BITS) + 1] & rows[(y >> CELL_BITS) + 1] & ~((UnitSet) 1 << id);
  int meets = 0;

  for (; near != 0; near &= near - 1)
    {
      int other = (uint64_t) near ? __builtin_ctzll (near) : 64 + __builtin_ctzll (near >> 64);
      int dx = (units[other].x - x) >> 8, dy = (units[other].y - y) >> 8;

      meets |= (dx * dx + dy * dy < CLEARANCE * CLEARANCE) & (dx * cosine + dy * sine > 0);
    }
  return meets;
}

static inline int
is_off_map (int32_t coordinate)
{
  return (uint32_t) (coordinate - (MAP_MARGIN << POINT_BITS))
         >= (uint32_t) (MAP_SIZE - 2 * MAP_MARGIN) << POINT_BITS;
}

static inline void
refile (UnitSet *lines, int32_t from, int32_t to, int id)
{
  if ((from ^ to) >> CELL_BITS)
    {
      toggle (lines, from, id);
      toggle (lines, to, id);
    }
}

static inline void
step_unit (int id, Tally *tally)
{
  int32_t x = units[id].x, y = units[id].y;
  int angle = units[id].heading >> 6;
  int cosine = sines[(angle + SINE_COUNT / 4) & (SINE_COUNT - 1)], sine = sines[angle];

  steer (id, cosine, sine);

  int speed = LEVEL_SPEED - (height_at (x + cosine * 4, y + sine * 4) - height_at (x, y));
  int32_t next_x = x + (cosine * speed >> 8), next_y = y + (sine * speed >> 8);
  int is_crowded = meets_neighbour (id, next_x, next_y, cosine, sine);

  if (is_off_map (next_x) || is_off_map (next_y) || is_crowded)
    {
      tally->blocked++;
      units[id].heading += REBOUND_TURN;
    }
  else
    {
      units[id].x = next_x;
      units[id].y = next_y;
      refile (columns, x, next_x, id);
      refile (rows, y, next_y, id);
    }
  for (int i = 0; i < TIMER_COUNT; i++)
    if (--units[id].timers[i] == 0)
      {
        units[id].timers[i] = 60 + 30 * i;
        tally->shots++;
      }
}

int
main (int argc, char **argv)
{
  int battles = argc > 1 ? (int) strtol (argv[1], NULL, 10) : USUAL_BATTLES;
  Tally tally = { 0, 0, 0 };

  if (argc > 2 || battles < 1)
    {
      fputs ("Usage: floor [BATTLES]\n", stderr);
      return 2;
    }
  fill_tables ();

  clock_t start = clock ();

  for (int battle = 0; battle < battles; battle++)
    {
      deploy ();
      for (int step = 0; step < STEPS_PER_BATTLE; step++)
        for (int id = 1; id <= UNIT_COUNT; id++)
          step_unit (id, &tally);
      for (int id = 1; id <= UNIT_COUNT; id++)
        tally.sum = tally.sum * 31 + units[id].x + units[id].y;
    }

  double cpu_s = (double) (clock () - start) / CLOCKS_PER_SEC;
  double steps = (double) battles * STEPS_PER_BATTLE;

  printf ("sum=%llx blocked=%llu shots=%llu\n", (unsigned long long) tally.sum,
          (unsigned long long) tally.blocked, (unsigned long long) tally.shots);
  printf ("battles=%d simulated_s=%.0f unit_steps=%.0f cpu_s=%.6f\n", battles,
          steps / STEPS_PER_SECOND, steps * UNIT_COUNT, cpu_s);
  return 0;
}

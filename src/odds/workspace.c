#include "odds/workspace.h"

#include <stdlib.h>

#define BLOCK_SIZE ((size_t) 64 * 1024)
#define WORK_BETWEEN_LOOKS 1000000

struct HvOddsBlock
{
  HvOddsBlock *next;
  size_t size, used;
  max_align_t bytes[];
};

HvOddsStatus
hv_odds_attempt (HvOddsWorkspace *space, int64_t work, void (*attempt) (void *data), void *data)
{
  space->most_work = space->work + work;
  space->next_look = 0;
  space->status = HV_ODDS_DONE;
  if (setjmp (space->exit) == 0)
    attempt (data);
  return space->status;
}

void
hv_odds_give_up (HvOddsWorkspace *space, HvOddsStatus status)
{
  space->status = status;
  longjmp (space->exit, 1);
}

void
hv_odds_look_up (HvOddsWorkspace *space)
{
  const HvOddsRequest *request = space->request;

  if (request != NULL && request->is_cancelled != NULL && request->is_cancelled (request->data))
    hv_odds_give_up (space, HV_ODDS_CANCELLED);
  if (space->work > space->most_work)
    hv_odds_give_up (space, HV_ODDS_TOO_LARGE);
  space->next_look = space->work + WORK_BETWEEN_LOOKS;
}

/* A large block goes behind the one in use, whose room is then not wasted. */
static HvOddsBlock *
add_block (HvOddsWorkspace *space, size_t bytes)
{
  size_t size = bytes > BLOCK_SIZE ? bytes : BLOCK_SIZE;
  HvOddsBlock *block =
      size <= space->most_memory - space->memory ? calloc (1, sizeof *block + size) : NULL;
  HvOddsBlock **place =
      bytes > BLOCK_SIZE && space->blocks != NULL ? &space->blocks->next : &space->blocks;

  if (block == NULL)
    hv_odds_give_up (space, HV_ODDS_TOO_LARGE);
  space->memory += size;
  block->size = size;
  block->next = *place;
  *place = block;
  return block;
}

void *
hv_odds_allocate (HvOddsWorkspace *space, size_t count, size_t size)
{
  const size_t grain = _Alignof(max_align_t);
  size_t bytes = (count * size + grain - 1) / grain * grain;
  HvOddsBlock *block = space->blocks;

  if (block == NULL || block->size - block->used < bytes)
    block = add_block (space, bytes);
  block->used += bytes;
  return (char *) block->bytes + block->used - bytes;
}

void
hv_odds_workspace_clear (HvOddsWorkspace *space)
{
  while (space->blocks != NULL)
    {
      HvOddsBlock *block = space->blocks;

      space->blocks = block->next;
      free (block);
    }
  space->memory = 0;
}

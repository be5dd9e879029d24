/* A side's production queue, as a list in a file and as one word on the command line. Both count
 * entry points from 1. help/reference/files.md describes them. */
#pragma once

#include "formats/json-read.h"
#include "formats/json-writer.h"

/* The members of an entry, in the order in which the command line gives them. */
typedef enum
{
  HV_QUEUE_TYPE,
  HV_QUEUE_EARLIEST,
  HV_QUEUE_ENTRY_POINT,
  HV_QUEUE_CANCEL_AT,
  HV_QUEUE_FIELD_COUNT
} HvQueueField;

/* What a user may give for one of the numbers. */
HvKeyInfo hv_queue_field_limits (HvQueueField field);

/* "attacker.queue" */
const char *hv_queue_name (HvSide side);

/* The side whose queue has that name, or HV_NONE. */
int hv_queue_lookup (const char *name);

/* Leaves the queue alone if `list` is NULL. */
void hv_queue_read (HvJson *list, HvQueue *queue);
void hv_queue_write (HvJsonWriter *writer, const char *name, const HvQueue *queue);

/* TYPE[:EARLIEST[:ENTRY[:CANCEL]]] for each entry, with commas between. "" is the empty queue. */
gboolean hv_queue_parse (HvSide side, const char *text, HvQueue *queue, GError **error);
char *hv_queue_format (const HvQueue *queue);

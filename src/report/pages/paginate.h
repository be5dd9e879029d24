/* Breaks a galley into pages. */
#pragma once

#include "report/pages/strip.h"

typedef struct
{
  const HvStrip *strip;
  double y, height;
} HvPlacement;

/* Returns a GArray of HvPlacement for each page, and at least one. They borrow the strips. */
GPtrArray *hv_paginate (const GPtrArray *galley, double page_height);

/* How far down its strips reach. */
double hv_page_measure (const GArray *page);

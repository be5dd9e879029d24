/* The parts of a sweep's account. Only report/ includes this. */
#pragma once

#include "chart/format.h"
#include "report/account.h"
#include "study/sweep-findings.h"

/* What every part is told from. */
typedef struct
{
  HvStudy *study;
  const HvSweepDesign *design;
  const HvSweepFindings *findings;
} HvSweepTale;

/* What its finding and first chart are. */
typedef enum
{
  HV_SHAPE_CURVE,      /* a grid of one key */
  HV_SHAPE_MAP,        /* of two */
  HV_SHAPE_STRATEGIES, /* of both sides' strategies, in the win rate */
  HV_SHAPE_RANKING,    /* a larger grid, or a hypercube */
  HV_SHAPE_TORNADO,
  HV_SHAPE_SCREENING,
} HvSweepShape;

HvSweepShape hv_sweep_shape (const HvSweepTale *tale);

static inline HvKey
hv_sweep_key_of (const HvSweepTale *tale, const HvSweepEffect *effect)
{
  return tale->design->axes[effect->axis].key;
}

/* sweep-words.c. These are quick. */
char *hv_sweep_word_finding (const HvSweepTale *tale);
char *hv_sweep_word_caption (const HvSweepTale *tale); /* NULL with nothing to qualify */
char *hv_sweep_word_gist (const HvSweepTale *tale);

/* A level of a grid or a hypercube, or a point of a tornado: "4", "0 to 25%". */
char *hv_sweep_word_level (const HvSweepTale *tale, const HvSweepEffect *effect, int level);

/* For an axis of the metric's means, or of its differences. Clear each after use. */
HvQuantity hv_sweep_mean_quantity (const HvSweepFindings *findings);
HvQuantity hv_sweep_change_quantity (const HvSweepFindings *findings, const char *title);

/* The size of an effect, which has no sign, with its interval. */
char *hv_sweep_word_size (const HvSweepFindings *findings, const HvSweepEffect *effect);

/* sweep-method.c */
char *hv_sweep_explain (const HvStudy *study);

/* sweep-curves.c. An axis's levels, with a hypercube's points behind them. */
HvExhibit *hv_sweep_tell_levels (HvChapter *chapter, const HvSweepTale *tale,
                                 const HvSweepEffect *effect, const char *id, const char *title);

/* sweep-map.c */
void hv_sweep_tell_map (HvChapter *chapter, const HvSweepTale *tale);
void hv_sweep_tell_strategies (HvChapter *chapter, const HvSweepTale *tale);

/* sweep-ranks.c. The charts show the largest effects, and the table all. */
void hv_sweep_tell_ranking (HvChapter *chapter, const HvSweepTale *tale);
void hv_sweep_tell_tornado (HvChapter *chapter, const HvSweepTale *tale);
void hv_sweep_tell_spread (HvChapter *chapter, const HvSweepTale *tale);

/* Links a spot to the points that an effect was measured between. */
void hv_sweep_link_effect (GArray *links, int spot, const HvSweepTale *tale,
                           const HvSweepEffect *effect);
void hv_sweep_link_level (GArray *links, int spot, const HvSweepTale *tale,
                          const HvSweepEffect *effect, int level);

/* sweep-tables.c */
HvExhibit *hv_sweep_tell_effects (HvChapter *chapter, const HvSweepTale *tale);
HvExhibit *hv_sweep_tell_points (HvChapter *chapter, const HvSweepTale *tale);
void hv_sweep_tell_axes (HvChapter *chapter, const HvSweepTale *tale);

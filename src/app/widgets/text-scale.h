#pragma once

/* A width in pixels that was chosen to fit text, grown by the desktop's setting for large text. */
int hv_scale_with_text (int width);

/* The user's locale and language. */
#pragma once

/* Takes both from the environment. Call it first, before there is a second thread. */
void hv_language_set_up (void);

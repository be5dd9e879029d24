/* Where a study is kept that has no file of its own, or cannot write it. */
#pragma once

#include "study/study.h"

/* A new name in the user's state folder, which is made if need be. */
GFile *hv_spare_file_new (const HvStudy *study);

/* The same in a new temporary folder, for when the first fails too. */
GFile *hv_spare_file_new_temporary (const HvStudy *study, GError **error);

/* The paths of the studies in the state folder, oldest first. */
GStrv hv_spare_files_list (void);

/* Tests of the pure designs and of axes, which share a program with those of findings. */
#pragma once

void add_design_tests (void);

/* The normal and Student's t distributions, as far as intervals and tests need them. */
#pragma once

double hv_log_beta (double a, double b);

/* The chance of a value at least that far from 0, on either side. */
double hv_normal_p_value (double z);
double hv_student_p_value (double t, double degrees_of_freedom);

/* Their inverses: how far from 0 a value lies with chance `alpha`. */
double hv_normal_critical (double alpha);
double hv_student_critical (double alpha, double degrees_of_freedom);

/* Shorthand for the GObject idioms that the models and widgets share. */
#pragma once

#include <glib-object.h>

#define HV_PARAM_READABLE (G_PARAM_READABLE | G_PARAM_STATIC_STRINGS)
#define HV_PARAM_READWRITE (G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS)

/* A signal without arguments. */
static inline guint
hv_signal_new (GType type, const char *name)
{
  return g_signal_new (name, type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

/* Calls `method (object)` on each emission, for as long as the object lives. */
#define hv_watch(source, signal, method, object)                                                   \
  g_signal_connect_object (source, signal, G_CALLBACK (method), object, G_CONNECT_SWAPPED)

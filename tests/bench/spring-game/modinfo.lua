return {
  name = "skirmish",
  shortname = "skirmish",
  version = "1",
  modtype = 1, -- a game, not a map or a library
  onlyLocal = true,
  depend = { "Spring content v1", "cursors.sdz" },
}

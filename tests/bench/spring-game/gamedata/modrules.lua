return {
  system = { pathFinderSystem = 0 }, -- the default, grid-based path finder
  sensors = { los = { losMipLevel = 2, airMipLevel = 4 } },
}

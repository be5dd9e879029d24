-- Three vehicles that differ only in speed and gun, and two obstacles that cannot be cleared.
local FOOTPRINT = 3

local vehicles = {
  tank = { speed = 1.4, range = 600, reload = 4, muzzle = 600, damage = 120, blast = 24, lob = 0 },
  carrier = { speed = 1.8, range = 450, reload = 1.2, muzzle = 800, damage = 25, blast = 8, lob = 0 },
  howitzer = { speed = 1, range = 1200, reload = 8, muzzle = 450, damage = 150, blast = 96, lob = 1 },
}

local defs = { unitdefs = {}, weapondefs = {}, featuredefs = {}, armordefs = {} }

defs.movedefs = {
  {
    name = "tank3", -- Spring reads the kind of movement from the name
    footprintx = FOOTPRINT,
    footprintz = FOOTPRINT,
    maxslope = 30,
    maxwaterdepth = 20,
    crushstrength = 0,
  },
}

-- Spring looks for this one when a unit dies.
defs.weapondefs.noweapon = { weapontype = "Cannon", areaofeffect = 0, damage = { default = 0 } }

for name, vehicle in pairs(vehicles) do
  defs.weapondefs[name .. "_gun"] = {
    weapontype = "Cannon",
    turret = true,
    range = vehicle.range,
    reloadtime = vehicle.reload,
    weaponvelocity = vehicle.muzzle,
    hightrajectory = vehicle.lob,
    accuracy = 500,
    damage = { default = vehicle.damage },
    areaofeffect = vehicle.blast,
    impulsefactor = 0,
    cratermult = 0,
    craterboost = 0,
  }
  defs.unitdefs[name] = {
    name = name,
    category = "GROUND",
    objectname = "box.s3o",
    script = "none.lua",
    corpse = "wreck",
    buildcostmetal = 100,
    buildtime = 100,

    maxdamage = 2000,
    mass = 200,
    footprintx = FOOTPRINT,
    footprintz = FOOTPRINT,
    collisionvolumetype = "box",
    collisionvolumescales = "24 20 32",

    canmove = true,
    movementclass = "tank3",
    maxvelocity = vehicle.speed,
    acceleration = 0.05,
    brakerate = 0.15,
    turnrate = 400,

    canattack = true,
    canfight = true,
    sightdistance = 700,
    losemitheight = 20,
    weapons = { { name = name .. "_gun" } },
  }
end

for _, name in ipairs({ "rock", "wreck" }) do
  defs.featuredefs[name] = {
    description = name,
    object = "box.s3o",
    footprintx = FOOTPRINT,
    footprintz = FOOTPRINT,
    blocking = true,
    damage = 1e6,
    mass = 1e5,
    crushresistance = 1e5,
  }
end

return defs

-- Two sides of 50 fight over hills and rocks, with losses replaced. The log gets a tally at the
-- start and every ten simulated seconds.
local MAP_SIZE, MAP_SQUARE = 4096, 8
local ROCK_COUNT, UNIT_COUNT = 300, 100
local LINE_UP = { "tank", "carrier", "tank", "carrier", "howitzer" }
local FIRST_FRAME = 60 -- by which the path finder has taken in the terrain
local STEPS_PER_VISIT, STEPS_PER_TALLY = 3, 300

local roster = {}
local alive, unit_steps, shots, hits, losses = 0, 0, 0, 0, 0

local function raise_hills()
  for z = 0, MAP_SIZE, MAP_SQUARE do
    for x = 0, MAP_SIZE, MAP_SQUARE do
      local hills = 55 * math.sin(x / 260) * math.cos(z / 310)
      local ridges = 18 * math.sin(x / 97 + z / 131)
      Spring.SetHeightMap(x, z, 150 + hills + ridges)
    end
  end
end

local function scatter_rocks()
  for _ = 1, ROCK_COUNT do
    local x, z = math.random(200, 3900), math.random(200, 3900)
    Spring.CreateFeature("rock", x, Spring.GetGroundHeight(x, z), z)
  end
end

local function send_to_middle(unit)
  Spring.GiveOrderToUnit(unit, CMD.FIGHT, { math.random(700, 3400), 0, math.random(1200, 2900) }, 0)
end

-- The least that lets a unit fire and die: its gun is always on target.
local function attach_script(unit)
  local script = {}
  function script.QueryWeapon()
    return 1
  end
  script.AimFromWeapon = script.QueryWeapon
  function script.AimWeapon()
    Spring.SetUnitWeaponState(unit, 1, "aimReady", 1)
  end
  function script.FireWeapon()
    shots = shots + 1
  end
  function script.Killed()
    Spring.UnitScript.SetDeathScriptFinished(1)
  end
  Spring.UnitScript.CreateScript(unit, script)
end

local function find_start(side)
  while true do
    local x, z = math.random(600, 3500), math.random(500, 900) + 2700 * side
    if Spring.TestMoveOrder(1, x, 0, z) then
      return x, Spring.GetGroundHeight(x, z), z
    end
  end
end

local function enlist(place)
  local side = place % 2
  local x, y, z = find_start(side)
  local unit = Spring.CreateUnit(LINE_UP[place % #LINE_UP + 1], x, y, z, 2 * side, side)
  attach_script(unit)
  send_to_middle(unit)
  roster[place] = unit
  alive = alive + 1
end

local function visit(place)
  local unit = roster[place]
  if Spring.GetUnitIsDead(unit) ~= false then
    enlist(place)
  elseif Spring.GetCommandQueue(unit, 0) == 0 then
    send_to_middle(unit)
  end
end

function GameFrame(frame)
  local step = frame - FIRST_FRAME
  if frame == 1 then
    Spring.SetHeightMapFunc(raise_hills)
    scatter_rocks()
  elseif step == 0 then
    for place = 1, UNIT_COUNT do
      enlist(place)
    end
  elseif step > 0 then
    unit_steps = unit_steps + alive
    if step % STEPS_PER_VISIT == 0 then
      visit(step / STEPS_PER_VISIT % UNIT_COUNT + 1)
    end
  end
  if step >= 0 and step % STEPS_PER_TALLY == 0 then
    local tally = "TALLY steps=%d unit_steps=%d shots=%d hits=%d losses=%d"
    Spring.Echo(tally:format(step, unit_steps, shots, hits, losses))
  end
end

function UnitDamaged()
  hits = hits + 1
end

function UnitDestroyed()
  alive = alive - 1
  losses = losses + 1
end

Script.UpdateCallIn("GameFrame")
Script.UpdateCallIn("UnitDamaged")
Script.UpdateCallIn("UnitDestroyed")

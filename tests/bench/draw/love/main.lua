-- LÖVE's side. Its arguments are a file, "sprites" or "flashes", and how many of work.h's sprites.
-- It writes the median milliseconds of its fastest way to the file, and then its draw calls.
local ffi = require("ffi")
ffi.cdef([[
    typedef struct { long seconds, nanoseconds; } timespec;
    int clock_gettime(int clock, timespec *now);
]])

local SIDE, WIDTH, HEIGHT, ROUNDS, THREAD_CLOCK = 16, 1280, 768, 101, 3

---@return number
local function cpu_ms()
    local now = ffi.new("timespec")
    ffi.C.clock_gettime(THREAD_CLOCK, now)
    return tonumber(now.seconds) * 1e3 + tonumber(now.nanoseconds) / 1e6
end

---@param work fun()
---@return number
local function median_ms(work)
    local samples = {}
    for round = 1, ROUNDS do
        local start = cpu_ms()
        work()
        samples[round] = cpu_ms() - start
    end
    table.sort(samples)
    return samples[(ROUNDS + 1) / 2]
end

---@param image love.Image
---@param xs number[]
---@param ys number[]
---@return number milliseconds, integer calls
local function time_sprites(image, xs, ys)
    local count = #xs
    local batch = love.graphics.newSpriteBatch(image, count, "stream")
    local add, set = batch.add, batch.set
    local adding = median_ms(function()
        batch:clear()
        for i = 1, count do add(batch, xs[i], ys[i]) end
    end)
    local setting = median_ms(function()
        for i = 1, count do set(batch, i, xs[i], ys[i]) end
    end)
    assert(batch:getCount() == count)
    love.graphics.draw(batch)
    return math.min(adding, setting), love.graphics.getStats().drawcalls
end

---@param image love.Image
---@param xs number[]
---@param ys number[]
---@return number milliseconds, integer calls
local function time_flashes(image, xs, ys)
    local shader = love.graphics.newShader([[
        uniform float amount;
        vec4 effect(vec4 tint, Image image, vec2 uv, vec2 pixel) {
            vec4 color = tint * Texel(image, uv);
            return vec4(mix(color.rgb, vec3(1.0), amount), color.a);
        }
    ]])
    local send, draw = shader.send, love.graphics.draw
    love.graphics.setShader(shader)
    local time = median_ms(function()
        for i = 1, #xs do
            send(shader, "amount", xs[i] / WIDTH)
            draw(image, xs[i], ys[i])
        end
        love.graphics.flushBatch()
    end)
    return time, love.graphics.getStats().drawcalls / ROUNDS
end

---@param arguments string[]
function love.load(arguments)
    local xs, ys, state = {}, {}, 1
    for i = 1, tonumber(arguments[3]) do
        state = state * 16807 % 2147483647
        xs[i] = state % (WIDTH - SIDE)
        state = state * 16807 % 2147483647
        ys[i] = state % (HEIGHT - SIDE)
    end
    local image = love.graphics.newImage(love.image.newImageData(SIDE, SIDE))
    local time, calls = (arguments[2] == "flashes" and time_flashes or time_sprites)(image, xs, ys)

    local file = assert(io.open(arguments[1], "w"))
    file:write(time, " ", calls, "\n")
    file:close()
    os.exit(0)
end

-- The default shows the error in the window, and waits for ever.
---@param message string
function love.errorhandler(message)
    io.stderr:write(message, "\n")
    os.exit(1)
end

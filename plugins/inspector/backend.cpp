#include "backend.h"

#include "look.h"

#include <imgui_internal.h>

#include <algorithm>
#include <cmath>
#include <deque>
#include <set>
#include <string>
#include <vector>

namespace backend {
namespace {

struct Waiting {
    gr_tool_input input;
    std::string text;
    bool ours;
};

struct Key {
    gr_key_code code;
    ImGuiKey key;
};

// V is missing, since the kernel pastes by typing.
constexpr Key keys[] = {{GR_KEY_TAB, ImGuiKey_Tab},
                        {GR_KEY_LEFT, ImGuiKey_LeftArrow},
                        {GR_KEY_RIGHT, ImGuiKey_RightArrow},
                        {GR_KEY_UP, ImGuiKey_UpArrow},
                        {GR_KEY_DOWN, ImGuiKey_DownArrow},
                        {GR_KEY_HOME, ImGuiKey_Home},
                        {GR_KEY_END, ImGuiKey_End},
                        {GR_KEY_DELETE, ImGuiKey_Delete},
                        {GR_KEY_BACKSPACE, ImGuiKey_Backspace},
                        {GR_KEY_ENTER, ImGuiKey_Enter},
                        {GR_KEY_ESCAPE, ImGuiKey_Escape},
                        {GR_KEY_A, ImGuiKey_A},
                        {GR_KEY_C, ImGuiKey_C},
                        {GR_KEY_X, ImGuiKey_X},
                        {GR_KEY_Y, ImGuiKey_Y},
                        {GR_KEY_Z, ImGuiKey_Z}};

constexpr int PASSES_MAX = 64;
constexpr double LINGER_SECONDS = 0.5;

struct {
    ImGuiContext *context;
    std::deque<Waiting> waiting;
    bool down[GR_MOUSE_FORWARD + 1];
    double drawn_at, heard_at;
    int pressed;
    std::set<ImWchar> letters;
    bool font_is_current;
    float scale;
    gr_texture atlas;
} state;

void open() {
    state.context = ImGui::CreateContext();
    ImGuiIO &io = ImGui::GetIO();
    io.IniFilename = io.LogFilename = nullptr;
    io.ConfigDragClickToInputText = true;
    io.BackendFlags |= ImGuiBackendFlags_RendererHasVtxOffset;
    io.SetClipboardTextFn = [](void *, const char *text) { gr_tool()->copy_text(text); };
    io.GetClipboardTextFn = [](void *) { return ""; };
#if IMGUI_VERSION_NUM < 18700
    for (const Key &each : keys) io.KeyMap[each.key] = each.code;
#else
    io.ConfigInputTrickleEventQueue = false;
#endif
}

// All of Hangul would take a third of a second, so the atlas holds only the letters seen so far.
void build_font(float scale) {
    std::vector<ImWchar> ranges = {0x20, 0xff, 0xfffd, 0xfffd};
    for (ImWchar letter : state.letters) ranges.insert(ranges.end(), 2, letter);
    ranges.push_back(0);
    ImFontAtlas &fonts = *ImGui::GetIO().Fonts;
    fonts.Clear();
    ImFontConfig config;
    config.OversampleH = 1;
    config.PixelSnapH = true;
    config.RasterizerMultiply = 1.2f;
    for (const char *name : {"gr.spare.ttf", "gr.font.ttf"}) {
        size_t size = 0;
        void *bytes = ImFileLoadToMemory(gr_asset_path(name), "rb", &size);
        if (!bytes) continue;
        fonts.AddFontFromMemoryTTF(bytes, static_cast<int>(size), std::round(FONT_SIZE * scale),
                                   &config, ranges.data());
        config.MergeMode = true;
    }
    unsigned char *pixels = nullptr;
    gr_image image = {};
    fonts.GetTexDataAsRGBA32(&pixels, &image.width, &image.height);
    image.pixels = reinterpret_cast<const gr_color *>(pixels);
    image.crisp = true;
    gr_texture_destroy(state.atlas);
    state.atlas = gr_texture_create(image);
    fonts.ClearInputData();
    look_apply(scale);
    state.scale = scale;
    state.font_is_current = true;
}

// Dear ImGui drops text that comes while Ctrl is down, as a paste does.
void tell_keys(bool with_text) {
    ImGuiIO &io = ImGui::GetIO();
    const bool *down = state.down;
    bool ctrl = !with_text && (down[GR_KEY_LEFT_CTRL] || down[GR_KEY_RIGHT_CTRL]);
    bool shift = down[GR_KEY_LEFT_SHIFT] || down[GR_KEY_RIGHT_SHIFT];
#if IMGUI_VERSION_NUM < 18700
    for (const Key &each : keys) io.KeysDown[each.code] = down[each.code];
    io.KeyCtrl = ctrl;
    io.KeyShift = shift;
    io.MouseDown[0] = down[GR_MOUSE_LEFT];
    io.MouseDown[1] = down[GR_MOUSE_RIGHT];
    io.MouseDown[2] = down[GR_MOUSE_MIDDLE];
#else
    for (const Key &each : keys) io.AddKeyEvent(each.key, down[each.code]);
    io.AddKeyEvent(ImGuiMod_Ctrl, ctrl);
    io.AddKeyEvent(ImGuiMod_Shift, shift);
    io.AddMouseButtonEvent(0, down[GR_MOUSE_LEFT]);
    io.AddMouseButtonEvent(1, down[GR_MOUSE_RIGHT]);
    io.AddMouseButtonEvent(2, down[GR_MOUSE_MIDDLE]);
#endif
}

void tell(const Waiting &next) {
    ImGuiIO &io = ImGui::GetIO();
    const gr_tool_input &input = next.input;
    float density = gr_draw_density();
    if (input.kind == GR_TOOL_INPUT_KEY) state.down[key_by_layout(input.key)] = input.down;
    if (input.kind == GR_TOOL_INPUT_KEY && input.down && next.ours)
        state.pressed = key_by_layout(input.key);
    if (state.down[GR_KEY_ESCAPE] && has_popup()) ImGui::ClosePopupToLevel(0, true);
    if (input.kind == GR_TOOL_INPUT_BLUR)
        std::fill(std::begin(state.down), std::end(state.down), false);
    if (input.kind == GR_TOOL_INPUT_POINTER)
        io.MousePos = {input.at.x * density, input.at.y * density};
    if (input.kind == GR_TOOL_INPUT_TEXT) io.AddInputCharactersUTF8(shown(next.text.c_str()));
#if IMGUI_VERSION_NUM < 18700
    if (input.kind == GR_TOOL_INPUT_WHEEL) io.MouseWheel += input.at.y;
#else
    if (input.kind == GR_TOOL_INPUT_WHEEL) io.AddMouseWheelEvent(0, input.at.y);
#endif
    tell_keys(input.kind == GR_TOOL_INPUT_TEXT);
}

void paint(const ImDrawList &list) {
    static std::vector<gr_vertex> vertices;
    static std::vector<int> indices;
    float unit = 1 / gr_draw_density();
    vertices.clear();
    for (const ImDrawVert &v : list.VtxBuffer) {
        gr_color color;
        memcpy(&color, &v.col, sizeof color);
        vertices.push_back({{v.pos.x * unit, v.pos.y * unit}, {v.uv.x, v.uv.y}, color});
    }
    indices.assign(list.IdxBuffer.begin(), list.IdxBuffer.end());
    for (const ImDrawCmd &command : list.CmdBuffer) {
        const ImVec4 &clip = command.ClipRect;
        if (clip.z <= clip.x || clip.w <= clip.y) continue;
        gr_draw_clip(gr_mul(gr_xy(clip.x + clip.z, clip.y + clip.w), unit / 2),
                     gr_mul(gr_xy(clip.z - clip.x, clip.w - clip.y), unit));
        gr_mesh mesh = {};
        mesh.texture = state.atlas;
        mesh.vertices = vertices.data() + command.VtxOffset;
        mesh.vertex_count = static_cast<int>(vertices.size() - command.VtxOffset);
        mesh.indices = indices.data() + command.IdxOffset;
        mesh.index_count = static_cast<int>(command.ElemCount);
        gr_draw_mesh(mesh);
    }
}

float choose_scale(ImVec2 pixels) {
    float wanted = std::max(gr_tool()->pixel_ratio(), pixels.y / 900);
    return std::max(std::min({wanted, pixels.x / 800, pixels.y / 500}), 0.6f);
}

} // namespace

// Shortcuts go by the letter on a key. A layout that is not Latin has them by their places.
int key_by_layout(int key) {
    if (key == GR_KEY_KP_ENTER) return GR_KEY_ENTER;
    const char *label = gr_key_label(static_cast<gr_key_code>(key));
    if (!label || label[1]) return key;
    return *label >= 'A' && *label <= 'Z' ? GR_KEY_A + *label - 'A' : key <= GR_KEY_Z ? 0 : key;
}

void queue(const gr_tool_input &input, bool ours) {
    state.heard_at = gr_real_time();
    if (input.kind == GR_TOOL_INPUT_POINTER && !state.waiting.empty() &&
        state.waiting.back().input.kind == GR_TOOL_INPUT_POINTER)
        state.waiting.pop_back();
    state.waiting.push_back({input, input.text, ours});
}

// A click that has yet to be looked at may be on a box for text.
bool wants_keys() {
    return (state.context && GImGui->WantTextInputNextFrame == 1) || has_popup() ||
           std::any_of(state.waiting.begin(), state.waiting.end(), [](const Waiting &each) {
               return each.input.kind == GR_TOOL_INPUT_KEY && each.input.key == GR_MOUSE_LEFT;
           });
}

int pressed() { return state.pressed; }

bool has_popup() { return state.context && !GImGui->OpenPopupStack.empty(); }

bool is_busy() {
    return gr_real_time() - state.heard_at < LINGER_SECONDS ||
           std::find(std::begin(state.down), std::end(state.down), true) != std::end(state.down);
}

// Dear ImGui sees one change of input in a pass, and some of its layout lags a pass or two behind.
void draw(void (*build)()) {
    if (!state.context) open();
    ImGuiIO &io = ImGui::GetIO();
    gr_vec2 pixels = gr_mul(gr_screen_size(), gr_draw_density());
    io.DisplaySize = {std::round(pixels.x), std::round(pixels.y)};
    double now = gr_real_time();
    io.DeltaTime = static_cast<float>(std::clamp(now - state.drawn_at, 1e-4, 0.1));
    int settling = gr_headless() || now - state.drawn_at > 1 ? 3 : 1;
    state.drawn_at = now;
    float scale = choose_scale(io.DisplaySize);
    for (int pass = 0; pass < PASSES_MAX && (settling-- > 0 || !state.font_is_current); pass++) {
        if (!state.waiting.empty()) {
            tell(state.waiting.front());
            state.waiting.pop_front();
            settling = 2;
        }
        if (!state.font_is_current || scale != state.scale) build_font(scale);
        ImGui::NewFrame();
        build();
        ImGui::Render();
        io.DeltaTime = 1e-5f;
        state.pressed = 0;
    }
    const ImDrawData &built = *ImGui::GetDrawData();
    for (int i = 0; i < built.CmdListsCount; i++) paint(*built.CmdLists[i]);
}

const char *shown(const char *text) {
    for (const char *at = text; *at;) {
        unsigned letter = static_cast<unsigned char>(*at);
        at += letter < 0x80 ? 1 : std::max(ImTextCharFromUtf8(&letter, at, nullptr), 1);
        if (letter > 0xff && state.letters.insert(static_cast<ImWchar>(letter)).second)
            state.font_is_current = false;
    }
    return text;
}

void close() {
    if (state.context) ImGui::DestroyContext(state.context);
    gr_texture_destroy(state.atlas);
    state = {};
}

} // namespace backend

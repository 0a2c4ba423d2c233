// The console: the log, and a line of script with history and completion.
#include "inspector.h"

#include <algorithm>
#include <deque>
#include <set>
#include <sstream>
#include <vector>

namespace {

struct Line {
    std::string words;
    ImU32 color;
};

constexpr size_t LINES_MAX = 500, OFFERS_SHOWN = 40;
constexpr int NAMES_LOOKED_AT = 10000;

std::deque<Line> lines;
uint32_t next_logged;
std::vector<std::string> history;
size_t recalled; // a place in `history`, or its size
char typed[1024];

void print(const std::string &words, ImU32 color) {
    lines.push_back({words, color});
    if (lines.size() > LINES_MAX) lines.pop_front();
}

void offer_registered(std::set<std::string> &offers, gr_role role) {
    for (int i = 0; const char *name = gr_registered(role, i); i++) offers.insert(name);
}

void offer_subjects(std::set<std::string> &offers) {
    std::vector<gr_id> ids(NAMES_LOOKED_AT);
    ids.resize(static_cast<size_t>(gr_find_all({}, ids.data(), NAMES_LOOKED_AT)));
    for (gr_id id : ids) offers.insert(gr_name_of(id));
    offer_registered(offers, GR_ROLE_SYSTEM);
    offers.insert("scene");
}

void offer_paths(std::set<std::string> &offers, gr_id id, const std::string &begun) {
    size_t dot = begun.rfind('.');
    std::string outer = dot == std::string::npos ? "" : begun.substr(0, dot);
    for (int i = 0; const char *name = gr_field_name(id, outer.c_str(), i); i++)
        offers.insert(outer.empty() ? name : outer + "." + name);
    if (!gr_read(id)) return;
    offers.insert({"pos", "scale", "collider.size", "collider.offset", "name", "owner", "enabled"});
    for (const std::string path :
         {"angle", "shape", "attachment.attached", "attachment.offset", "attachment.angle"}) {
        const bool is_hidden = gr_field_kind(id, path.substr(0, path.find('.')).c_str());
        offers.insert(is_hidden || begun.starts_with("object:") ? "object:" + path : path);
    }
}

// Whether the last of the words is the kind of an object's shape.
bool wants_shape(const std::vector<std::string> &words) {
    if (words[0] == "create") return words.size() > 3 && words[words.size() - 2] == "shape";
    if (words.size() != (words[0] == "expect" ? 5U : 4U)) return false;
    return words[2] == "object:shape" ||
           (words[2] == "shape" && !gr_field_kind(subject_named(words[1]), "shape"));
}

// What may stand in place of the last of the words, which is being typed.
std::set<std::string> offers_for(const std::vector<std::string> &words) {
    std::set<std::string> offers;
    const std::string &command = words[0];
    bool takes_path =
        command == "set" || command == "expect" || command == "print" || command == "why";
    if (words.size() == 1)
        for (int i = 0; const char *usage = gr_tool()->command(i); i++)
            offers.emplace(usage, strcspn(usage, " "));
    else if (words.size() == 2 && (command == "create" || command == "scene"))
        offer_registered(offers, command == "create" ? GR_ROLE_TYPE : GR_ROLE_SCENE);
    else if (words.size() == 3 && takes_path)
        offer_paths(offers, subject_named(words[1]), words[2]);
    else if (wants_shape(words))
        offers.insert(std::begin(SHAPE_NAMES), std::end(SHAPE_NAMES));
    else if (command == "create" && words[words.size() - 2] != "owner")
        offers.insert({"name", "owner", "group", "scale", "angle", "shape"});
    else if (takes_path || command == "delete" || command == "create")
        offer_subjects(offers);
    std::erase_if(offers,
                  [&words](const std::string &each) { return !each.starts_with(words.back()); });
    return offers;
}

void complete(ImGuiInputTextCallbackData &box) {
    std::string before(box.Buf, static_cast<size_t>(box.CursorPos));
    std::vector<std::string> words;
    std::istringstream stream(before);
    for (std::string word; stream >> word;) words.push_back(word);
    if (words.empty() || before.back() == ' ') words.emplace_back();
    std::set<std::string> offers = offers_for(words);
    if (offers.empty()) return;

    const std::string &first = *offers.begin(), &last = *offers.rbegin();
    size_t shared = static_cast<size_t>(
        std::mismatch(first.begin(), first.end(), last.begin(), last.end()).first - first.begin());
    while (shared && (first[shared] & 0xc0) == 0x80) shared--;
    std::string word = first.substr(0, shared);
    if (offers.size() == 1)
        word = (word.find_first_of(" \"#") == std::string::npos ? word : in_quotes(word)) + " ";
    if (word.size() > words.back().size()) {
        int length = static_cast<int>(words.back().size());
        box.DeleteChars(box.CursorPos - length, length);
        box.InsertChars(box.CursorPos, backend::shown(word.c_str()));
        return;
    }
    std::string listed;
    size_t count = 0;
    for (const std::string &each : offers)
        if (count++ < OFFERS_SHOWN) listed += each + "   ";
    print(listed + (count > OFFERS_SHOWN ? "..." : ""), FAINT);
}

void recall(ImGuiInputTextCallbackData &box) {
    if (box.EventKey == ImGuiKey_UpArrow && recalled) recalled--;
    if (box.EventKey == ImGuiKey_DownArrow && recalled < history.size()) recalled++;
    box.DeleteChars(0, box.BufTextLen);
    if (recalled < history.size()) box.InsertChars(0, history[recalled].c_str());
}

int assist(ImGuiInputTextCallbackData *box) {
    (box->EventFlag == ImGuiInputTextFlags_CallbackCompletion ? complete : recall)(*box);
    return 0;
}

std::string usage_of_typed() {
    std::string name(typed, strcspn(typed, " "));
    for (int i = 0; const char *usage = gr_tool()->command(i); i++)
        if (std::string(usage).starts_with(name + " ")) return usage;
    return "";
}

void submit() {
    print(format("> %s", typed), BLUE);
    gr_tool()->run(typed);
    if (history.empty() || history.back() != typed) history.emplace_back(typed);
    recalled = history.size();
    *typed = '\0';
}

} // namespace

void console_listen() {
    while (const char *line = gr_tool()->log_line(&next_logged)) print(line, INK);
}

void console_panel() {
    static bool follows;
    std::string usage = usage_of_typed();
    float below = ImGui::GetFrameHeightWithSpacing() +
                  (usage.empty() ? 0 : ImGui::GetTextLineHeightWithSpacing());
    ImGui::BeginChild("log", {0, -below});
    for (const Line &line : lines) wrapped(line.words, line.color);
    if (follows || ImGui::GetScrollY() >= ImGui::GetScrollMaxY()) ImGui::SetScrollHereY(1);
    ImGui::EndChild();
    if (!usage.empty()) text(usage, FAINT);
    ImGui::SetNextItemWidth(-FLT_MIN);
    bool entered = ImGui::InputTextWithHint(
        "##line",
        "A line of script. Tab completes, Up recalls, Escape gives the keys back to the game",
        typed, sizeof typed,
        ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_CallbackCompletion |
            ImGuiInputTextFlags_CallbackHistory,
        assist);
    follows = ImGui::IsItemEdited() || entered;
    if (!entered) return;
    if (*typed) submit();
    ImGui::SetKeyboardFocusHere(-1);
}

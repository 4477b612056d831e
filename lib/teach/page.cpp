#include <gavotte/version.hpp>
#include <support/json_writer.hpp>
#include <teach/page.hpp>

namespace gavotte::teach {

extern const char* const page_text;

std::string page_of(std::string_view recording, std::string_view command) {
    std::string data;
    JsonWriter json(data);
    json.object([&] {
        json.member("version", version());
        json.member("command", command);
        json.key("lesson").raw(recording);
    });
    constexpr std::string_view place = "{/* the recording */}";
    std::string page = page_text;
    return page.replace(page.find(place), place.size(), data);
}

bool starts_page(std::string_view text) {
    return text.starts_with("<!DOCTYPE html>") &&
           text.find("<title>gavotte</title>") != std::string_view::npos;
}

}  // namespace gavotte::teach

#include "cli/query_runner.hpp"

#include "cli/answering.hpp"
#include "parser/words.hpp"

namespace gridpath {

Shard Shard::of(const Arguments& arguments) {
    const auto parse = [](std::string_view text) {
        const std::vector<std::string_view> parts = split(text, "/");
        if (parts.size() != 2) {
            throw Error("{} is not K/N, such as 1/4", in_quotes(text));
        }
        const std::int64_t total = integer_in(parts[1], 1, 1'000'000);
        return Shard{static_cast<std::size_t>(integer_in(parts[0], 1, total) - 1), static_cast<std::size_t>(total)};
    };
    return arguments.parsed("shard", parse).value_or(Shard{});
}

void QueryRunner::prepare(const QueryFeed& feed, std::span<const Task> block) const {
    for (const Task& task : block) {
        if (Site& site = *task.site; !site.router) {
            const Algorithm& algorithm = site.loaded.algorithm("auto");
            mention_unused_guidance(site.loaded.settings(), algorithm);
            site.router = blaming({site.loaded.name()},
                                  [&] { return std::make_unique<Router>(site.loaded.problem(resources_), algorithm); });
            site.router->expect(0, {});
        }
    }
    for (const Forecast& forecast : feed.forecasts()) {
        forecast.site->router->expect(forecast.count, forecast.sample);
    }
}

} // namespace gridpath

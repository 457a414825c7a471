#pragma once

#include <string_view>
#include <vector>

namespace gridpath {

/// The names, numbers, strings and operators of one statement of Python, C or the like, or one member of JSON.
using Statement = std::vector<std::string_view>;

/// Splits `code`, less its comments. `literal` is a part of it, and becomes a single token.
std::vector<Statement> split_statements(std::string_view code, std::string_view literal);

bool is_name(std::string_view token);
/// 1 for an opening round or square bracket, -1 for a closing one, and else 0.
int depth_change(std::string_view token);

} // namespace gridpath

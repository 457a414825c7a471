#include "solver/algorithms/jps/subgoal_index.hpp"

namespace gridpath {

std::uint64_t SubgoalIndex::subgoals_in(const BitRows& open, std::size_t word, const SquareRule& rule) {
    const auto beside = [&](std::size_t side) {
        // A unit going toward the row `side` can cut around a wall that is beside it in its own row.
        const std::uint64_t wall_beside =
            (~open.before(word) & open.before(side)) | (~open.after(word) & open.after(side));
        const std::uint64_t crossing =
            open.word(word) & wall_beside & (rule.joins_diagonally() ? ~std::uint64_t{0} : open.word(side));
        return turning_points<true>(open, word, side, rule) | turning_points<false>(open, word, side, rule) |
               (rule.may_cut_corners() ? crossing : 0);
    };
    return beside(word - open.row_words()) | beside(word + open.row_words());
}

bool SubgoalIndex::follow_edit(const BitRows& open, const SquareRule& rule, std::pair<std::size_t, std::size_t> words) {
    for (std::size_t word = words.first; word < words.second; ++word) {
        for_each_bit(subgoals_in(open, word, rule) & ~bits_.word(word), [&](int bit) {
            added_.try_emplace(word * BitRows::word_bits + bit, static_cast<Node>(count() + added_.size()));
        });
    }
    return added_.size() <= spare_numbers;
}

SubgoalIndex::SubgoalIndex(const BitRows& open, const SquareRule& rule)
    : bits_(open.derive([&](std::size_t word) { return subgoals_in(open, word, rule); })),
      before_word_(open.word_count() + 1) {
    for (std::size_t word = 0; word < bits_.word_count(); ++word) {
        before_word_[word + 1] = before_word_[word] + count_bits(bits_.word(word));
    }
}

std::vector<Point> SubgoalIndex::points() const {
    std::vector<Point> all;
    all.reserve(count());
    for (std::size_t word = 0; word < bits_.word_count(); ++word) {
        for_each_bit(bits_.word(word), [&](int bit) {
            all.push_back({static_cast<int>(word % bits_.row_words()) * BitRows::word_bits + bit - 1,
                           static_cast<int>(word / bits_.row_words()) - 1});
        });
    }
    return all;
}

} // namespace gridpath

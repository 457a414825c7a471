#include "solver/algorithms/any_angle/sweep.hpp"

namespace gridpath {

template <bool IsDown> bool Sweep::run(Point origin, Cone cone, Centre other, std::vector<Node>& found) {
    constexpr int away = IsDown ? 1 : -1;
    constexpr std::size_t side = IsDown ? 1 : 0;
    const Point to_other{other.point.x - origin.x, (other.point.y - origin.y) * away};
    bool sees_other = false;
    // A ray along a straight wall goes on, so only a corner may end the one straight ahead.
    const auto passes = [&](Point& edge, Point ray, const Portals::End& end) {
        if (end.slant != 0 && ray.x * end.slant * away <= 0) {
            found.push_back(end.corner);
        }
        edge = (end.slant | ray.x) != 0 ? ray : edge;
    };
    for (;;) {
        // Most cones meet one portal, so the last goes on without a visit to the stack.
        Cone next{};
        for (std::uint32_t index = cone.portals.first; index < cone.portals.end; ++index) {
            const Portals::Portal& portal = portals_.portals()[index];
            const int distance = (portal.y - origin.y) * away;
            const Point left{portal.ends[0].x - origin.x, distance};
            const Point right{portal.ends[1].x - origin.x, distance};
            if (!cone.is_right_of_left(right)) {
                continue;
            }
            if (!cone.is_left_of_right(left)) {
                break;
            }
            if (next.portals.end != 0) {
                cones_.push_back(next);
            }
            next = {cone.left, cone.right, left.x == right.x ? Portals::Range{} : portal.beyond[side]};
            if (cone.is_right_of_left(left)) {
                passes(next.left, left, portal.ends[0]);
            }
            if (cone.is_left_of_right(right)) {
                passes(next.right, right, portal.ends[1]);
            }
            sees_other |= portal.leads_to[side] == other.rectangle && next.holds(to_other);
        }
        if (next.portals.end != 0) {
            cone = next;
        } else if (cones_.empty()) {
            return sees_other;
        } else {
            cone = cones_.back();
            cones_.pop_back();
        }
    }
}

bool Sweep::from_centre(Centre centre, Centre other, std::vector<Node>& found) {
    const bool above =
        run<false>(centre.point, {{-1, 0}, {1, 0}, portals_.side_of(centre.rectangle, false)}, other, found);
    const bool below =
        run<true>(centre.point, {{-1, 0}, {1, 0}, portals_.side_of(centre.rectangle, true)}, other, found);
    return above || below || centre.rectangle == other.rectangle;
}

void Sweep::from_corner(Node corner, bool is_down, std::vector<Node>& found) {
    // So steep that, of all the rays beyond the quadrant, it lets in only the one along the column.
    constexpr int steep = std::numeric_limits<int>::max();
    constexpr Centre none{{}, Portals::no_corner};
    const Portals::Range ahead = portals_.portal_of(corner).beyond[is_down ? 1 : 0];
    const bool is_rightward = portals_.bends()[corner].heads_down({1, 0}) == is_down;
    const Cone quadrant = is_rightward ? Cone{{-1, steep}, {1, 0}, ahead} : Cone{{-1, 0}, {1, steep}, ahead};
    if (is_down) {
        run<true>(portals_.corners()[corner], quadrant, none, found);
    } else {
        run<false>(portals_.corners()[corner], quadrant, none, found);
    }
}

} // namespace gridpath

// A small C++17 layer over aimcast.h: owners for its handles, and calls that fill in the sizes. MIT OR Apache-2.0.
//
// It throws nothing and allocates nothing. The types are those of aimcast.h, whose comments also describe each call.
// Include this file alone, and keep its parts beside it. Each adds one topic's methods to World:
//
//     aimcast_base.hpp       statuses, arrays, and creating a world
//     aimcast_blocks.hpp     block types, sections and cells
//     aimcast_entities.hpp   shapes, entities and their history
//     aimcast_queries.hpp    cameras, casts, picks and overlaps
//     aimcast_targeting.hpp  lock-on, its camera, aim assist, lead and touch picking

#ifndef AIMCAST_HPP
#define AIMCAST_HPP

#include "aimcast_targeting.hpp"

namespace aimcast {

/// Owns a world. Until create() has worked, every call gives AIMCAST_INVALID_WORLD.
///
/// Any thread may call any method but create(), reset() and assignment at any time. A null filter gives the defaults.
class World : public detail::TargetingCalls {};

}  // namespace aimcast

#endif  // AIMCAST_HPP

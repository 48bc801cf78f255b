// Statuses, arrays and the world's handle. Part of aimcast.hpp. MIT OR Apache-2.0.

#ifndef AIMCAST_BASE_HPP
#define AIMCAST_BASE_HPP

#include <iterator>
#include <type_traits>
#include <utility>

#include "aimcast.h"

// A host that loads the library itself defines this to look `name` up in its table of functions.
#ifndef AIMCAST_FUNCTION
#define AIMCAST_FUNCTION(name) ::name
#endif

namespace aimcast {

/// The text of an error, as UTF-8.
struct Message {
    char text[AIMCAST_MESSAGE_SIZE];
};

/// The calling thread's latest error, which names the argument and the cause. Read it straight after the call: an
/// owner whose entity or shape is already gone replaces it when destroyed.
inline Message last_error() {
    Message message{};
    AIMCAST_FUNCTION(aimcast_error_message)(message.text, sizeof message.text);
    return message;
}

/// How a call ended. True if it worked; a miss is a call that worked.
class [[nodiscard]] Status {
public:
    constexpr Status(AimcastStatus code) : code_(code) {}
    constexpr AimcastStatus code() const { return code_; }
    constexpr explicit operator bool() const { return code_ == AIMCAST_OK; }

private:
    AimcastStatus code_;
};

/// The caller's array: a pointer and a count, a C array, or any container with data() and size().
template <typename T>
struct Span {
    T *data = nullptr;
    size_t size = 0;

    constexpr Span() = default;
    constexpr Span(T *first, size_t count) : data(first), size(count) {}

    // Comparing arrays of the two types rules out a derived element, whose stride would differ.
    template <typename Items, typename Item = std::remove_pointer_t<decltype(std::data(std::declval<Items &>()))>,
              typename = std::enable_if_t<std::is_convertible_v<Item (*)[], T (*)[]>>>
    constexpr Span(Items &&items) : data(std::data(items)), size(std::size(items)) {}
};

namespace detail {

// An init function fails only for an unknown host. The struct then stays zero, and whichever call is given it refuses it.
template <typename T, typename Init, typename... Arguments>
T initialised(Init init, Arguments... arguments) {
    T value{};
    init(&value, sizeof value, arguments...);
    return value;
}

class WorldOwner {
public:
    WorldOwner() = default;
    WorldOwner(WorldOwner &&other) noexcept : handle_(std::exchange(other.handle_, AimcastWorld{0})) {}
    ~WorldOwner() { reset(); }

    WorldOwner &operator=(WorldOwner &&other) noexcept {
        if (this != &other) {
            reset();
            handle_ = std::exchange(other.handle_, AimcastWorld{0});
        }
        return *this;
    }

    /// Makes an empty world. If that works, it replaces the one that this held.
    Status create(const AimcastWorldDesc &desc) {
        WorldOwner made;
        const Status status = AIMCAST_FUNCTION(aimcast_world_create)(&desc, &made.handle_);
        if (status) *this = std::move(made);
        return status;
    }

    void reset() {
        if (handle_ != 0) AIMCAST_FUNCTION(aimcast_world_destroy)(std::exchange(handle_, AimcastWorld{0}));
    }

    AimcastWorld handle() const { return handle_; }
    explicit operator bool() const { return handle_ != 0; }

    Status clear(uint32_t what) { return AIMCAST_FUNCTION(aimcast_world_clear)(handle_, what); }
    Status stats(AimcastWorldStats &out) const { return AIMCAST_FUNCTION(aimcast_world_stats)(handle_, &out, sizeof out); }

protected:
    AimcastWorld handle_ = 0;
};

}  // namespace detail

/// The loaded library's AIMCAST_VERSION.
inline uint32_t version() { return AIMCAST_FUNCTION(aimcast_version)(); }

/// `host` is an AIMCAST_HOST_*.
inline AimcastWorldDesc default_world_desc(uint32_t host) {
    return detail::initialised<AimcastWorldDesc>(AIMCAST_FUNCTION(aimcast_world_desc_init), host);
}

}  // namespace aimcast

#endif  // AIMCAST_BASE_HPP

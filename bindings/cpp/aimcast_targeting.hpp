// Lock-on, its camera, aim assist, lead and touch picking. Part of aimcast.hpp. MIT OR Apache-2.0.

#ifndef AIMCAST_TARGETING_HPP
#define AIMCAST_TARGETING_HPP

#include "aimcast_queries.hpp"

namespace aimcast {

inline AimcastPlayer default_player() {
    return detail::initialised<AimcastPlayer>(AIMCAST_FUNCTION(aimcast_player_init));
}

inline Status sight_requests(AimcastSight &sight, Span<AimcastSightRequest> requests, AimcastCount &count) {
    return AIMCAST_FUNCTION(aimcast_sight_requests)(&sight, requests.data, requests.size, sizeof *requests.data, &count);
}
inline Status sight_answer(AimcastSight &sight, uint32_t ticket, bool is_clear) {
    return AIMCAST_FUNCTION(aimcast_sight_answer)(&sight, ticket, is_clear ? 1u : 0u);
}

/// What the lock-on calls may be given. A null pointer stands for the defaults, or for no sight from the host.
struct LockOptions {
    const AimcastFilter *filter = nullptr;
    const AimcastLockSettings *settings = nullptr;
    AimcastSight *sight = nullptr;
};

namespace detail {

class TargetingCalls : public QueryCalls {
public:
    // Settings. `preset` is an AIMCAST_PRESET_*.

    using QueryCalls::default_settings;
    Status default_settings(AimcastLockSettings &settings) const {
        return AIMCAST_FUNCTION(aimcast_lock_settings_init)(handle_, &settings, sizeof settings);
    }
    Status default_settings(AimcastSteerSettings &settings) const {
        return AIMCAST_FUNCTION(aimcast_steer_settings_init)(handle_, &settings, sizeof settings);
    }
    Status default_settings(AimcastRigSettings &settings) const {
        return AIMCAST_FUNCTION(aimcast_rig_settings_init)(handle_, &settings, sizeof settings);
    }
    Status default_settings(AimcastAssistSettings &settings) const {
        return AIMCAST_FUNCTION(aimcast_assist_settings_init)(handle_, &settings, sizeof settings);
    }
    Status preset_settings(uint32_t preset, AimcastLockSettings &settings) const {
        return AIMCAST_FUNCTION(aimcast_lock_settings_preset)(handle_, preset, &settings, sizeof settings);
    }
    Status preset_settings(uint32_t preset, AimcastRigSettings &settings) const {
        return AIMCAST_FUNCTION(aimcast_rig_settings_preset)(handle_, preset, &settings, sizeof settings);
    }
    Status preset_settings(uint32_t preset, AimcastAssistSettings &settings) const {
        return AIMCAST_FUNCTION(aimcast_assist_settings_preset)(handle_, preset, &settings, sizeof settings);
    }

    // Lock-on. The forms without a camera are for a player with an aim of their own, such as a turret.

    Status rank_targets(const AimcastCamera &camera, const AimcastPlayer &player, Span<AimcastCandidate> candidates,
                        AimcastCount &count, const LockOptions &options = {}, uint32_t list = AIMCAST_LIST_CANDIDATES) const {
        return AIMCAST_FUNCTION(aimcast_lock_rank)(handle_, &camera, &player, options.filter, options.settings, options.sight,
                                                   list, candidates.data, candidates.size, sizeof *candidates.data, &count);
    }
    Status rank_targets(const AimcastPlayer &player, Span<AimcastCandidate> candidates, AimcastCount &count,
                        const LockOptions &options = {}, uint32_t list = AIMCAST_LIST_CANDIDATES) const {
        return AIMCAST_FUNCTION(aimcast_lock_rank)(handle_, nullptr, &player, options.filter, options.settings, options.sight,
                                                   list, candidates.data, candidates.size, sizeof *candidates.data, &count);
    }
    Status check_lock(const AimcastCamera &camera, const AimcastPlayer &player, AimcastEntity entity, uint32_t rules,
                      AimcastCandidate &candidate, const LockOptions &options = {}) const {
        return AIMCAST_FUNCTION(aimcast_lock_check)(handle_, &camera, &player, options.filter, options.settings, options.sight,
                                                    entity, rules, &candidate, sizeof candidate);
    }
    Status check_lock(const AimcastPlayer &player, AimcastEntity entity, uint32_t rules, AimcastCandidate &candidate,
                      const LockOptions &options = {}) const {
        return AIMCAST_FUNCTION(aimcast_lock_check)(handle_, nullptr, &player, options.filter, options.settings, options.sight,
                                                    entity, rules, &candidate, sizeof candidate);
    }
    Status update_lock(const AimcastCamera &camera, const AimcastPlayer &player, AimcastLock &lock, AimcastLockReport &report,
                       const LockOptions &options = {}) const {
        return AIMCAST_FUNCTION(aimcast_lock_update)(handle_, &camera, &player, options.filter, options.settings, options.sight,
                                                     &lock, &report, sizeof report);
    }
    Status update_lock(const AimcastPlayer &player, AimcastLock &lock, AimcastLockReport &report,
                       const LockOptions &options = {}) const {
        return AIMCAST_FUNCTION(aimcast_lock_update)(handle_, nullptr, &player, options.filter, options.settings, options.sight,
                                                     &lock, &report, sizeof report);
    }
    Status set_lock(AimcastLock &lock, AimcastEntity entity, uint32_t point = AIMCAST_NO_LOCK_POINT) const {
        return AIMCAST_FUNCTION(aimcast_lock_set)(handle_, &lock, entity, point);
    }

    // The lock-on camera, steering and markers

    Status update_rig(const AimcastPlayer &player, const AimcastLock &lock, AimcastRig &rig, AimcastRigView &view,
                      const AimcastRigSettings *settings = nullptr) const {
        return AIMCAST_FUNCTION(aimcast_rig_update)(handle_, &player, &lock, settings, &rig, &view, sizeof view);
    }
    Status steer(const AimcastCamera &camera, const AimcastPlayer &player, const AimcastLock &lock, AimcastSteering &steering,
                 const AimcastSteerSettings *settings = nullptr) const {
        return AIMCAST_FUNCTION(aimcast_lock_steer)(handle_, &camera, &player, settings, &lock, &steering, sizeof steering);
    }
    Status place_marker(const AimcastCamera &camera, AimcastEntity entity, uint32_t point, double margin,
                        AimcastMarker &marker) const {
        return AIMCAST_FUNCTION(aimcast_lock_marker)(handle_, &camera, entity, point, margin, &marker, sizeof marker);
    }

    // Aim assist. The form without a camera is for a player with an aim of their own.

    Status assist_aim(const AimcastCamera &camera, const AimcastPlayer &player, AimcastAssist &assist,
                      const AimcastAssistSettings *settings = nullptr, const AimcastFilter *filter = nullptr,
                      AimcastSight *sight = nullptr) const {
        return AIMCAST_FUNCTION(aimcast_assist_aim)(handle_, &camera, &player, filter, settings, sight, &assist, sizeof assist);
    }
    Status assist_aim(const AimcastPlayer &player, AimcastAssist &assist, const AimcastAssistSettings *settings = nullptr,
                      const AimcastFilter *filter = nullptr, AimcastSight *sight = nullptr) const {
        return AIMCAST_FUNCTION(aimcast_assist_aim)(handle_, nullptr, &player, filter, settings, sight, &assist, sizeof assist);
    }
    Status assist_bend(const AimcastRay &ray, AimcastBend &bend, const AimcastAssistSettings *settings = nullptr,
                       const AimcastFilter *filter = nullptr, AimcastSight *sight = nullptr) const {
        return AIMCAST_FUNCTION(aimcast_assist_bend)(handle_, &ray, filter, settings, sight, &bend, sizeof bend);
    }

    // Leading a shot

    Status default_lead_desc(AimcastLeadDesc &desc) const {
        return AIMCAST_FUNCTION(aimcast_lead_desc_init)(handle_, &desc, sizeof desc);
    }
    Status solve_lead(const AimcastLeadDesc &desc, AimcastLead &lead) const {
        return AIMCAST_FUNCTION(aimcast_lead_solve)(handle_, &desc, &lead, sizeof lead);
    }

    // Touch picking

    Status touch_pick(const AimcastCamera &camera, AimcastVec2 pixel, double radius, AimcastTouch &touch,
                      const AimcastFilter *filter = nullptr, AimcastSight *sight = nullptr) const {
        return AIMCAST_FUNCTION(aimcast_touch_pick)(handle_, &camera, pixel.x, pixel.y, radius, filter, sight, &touch,
                                                    sizeof touch);
    }
};

}  // namespace detail

}  // namespace aimcast

#endif  // AIMCAST_TARGETING_HPP

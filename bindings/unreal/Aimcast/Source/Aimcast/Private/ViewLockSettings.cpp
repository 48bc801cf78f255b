#include "ViewLockSettings.h"

#include "ViewLockComponent.h"

namespace ViewLockSettingsDetail
{
	static_assert(static_cast<uint32>(EAimcastPreset::Melee) == AIMCAST_PRESET_MELEE
		&& static_cast<uint32>(EAimcastPreset::Shooter) == AIMCAST_PRESET_SHOOTER
		&& static_cast<uint32>(EAimcastPreset::TopDown) == AIMCAST_PRESET_TOP_DOWN, "The presets must be the library's.");
	static_assert(static_cast<uint32>(EViewLockLook::Free) == AIMCAST_LOOK_FREE
		&& static_cast<uint32>(EViewLockLook::Releases) == AIMCAST_LOOK_RELEASES
		&& static_cast<uint32>(EViewLockLook::Ignored) == AIMCAST_LOOK_IGNORED, "The kinds of look must be the library's.");

	static const struct
	{
		float UViewLockComponent::* Property;
		double AimcastLockSettings::* Setting;
	} LockNumbers[] = {
		{&UViewLockComponent::MaxFocusDist, &AimcastLockSettings::capture_distance},
		{&UViewLockComponent::BreakDistance, &AimcastLockSettings::break_distance},
		{&UViewLockComponent::CloseDistance, &AimcastLockSettings::close_distance},
		{&UViewLockComponent::ViewHalfSize, &AimcastLockSettings::sweep_radius},
		{&UViewLockComponent::ConeAngle, &AimcastLockSettings::cone_angle},
		{&UViewLockComponent::DistanceWeight, &AimcastLockSettings::distance_weight},
		{&UViewLockComponent::GraceTime, &AimcastLockSettings::grace_time},
		{&UViewLockComponent::FlickAngle, &AimcastLockSettings::flick_angle},
		{&UViewLockComponent::SwitchAngle, &AimcastLockSettings::switch_angle},
		{&UViewLockComponent::SwitchDelay, &AimcastLockSettings::switch_delay},
	};

	static const struct
	{
		bool UViewLockComponent::* Property;
		uint32 Flag;
	} LockFlags[] = {
		{&UViewLockComponent::bAllowOffScreen, AIMCAST_LOCK_ALLOW_OFF_SCREEN},
		{&UViewLockComponent::bAllowBehind, AIMCAST_LOCK_ALLOW_BEHIND},
		{&UViewLockComponent::bRetargetWhenGone, AIMCAST_LOCK_NEXT_WHEN_GONE},
		{&UViewLockComponent::bRetargetWhenLost, AIMCAST_LOCK_NEXT_WHEN_LOST},
		{&UViewLockComponent::bSwitchByBearing, AIMCAST_LOCK_SWITCH_BY_BEARING},
		{&UViewLockComponent::bPlanarAim, AIMCAST_LOCK_PLANAR},
		{&UViewLockComponent::bSteadyAnchor, AIMCAST_LOCK_STEADY_ANCHOR},
		{&UViewLockComponent::bPreview, AIMCAST_LOCK_PREVIEW},
	};

	static const struct
	{
		EViewLockTraceType TraceType;
		uint32 Gather;
		uint32 Rank;
	} Rankings[] = {
		{EViewLockTraceType::Single, AIMCAST_GATHER_SWEEP, AIMCAST_RANK_FIRST},
		{EViewLockTraceType::Multi, AIMCAST_GATHER_SWEEP, AIMCAST_RANK_ORIGIN},
		{EViewLockTraceType::Silhouette, AIMCAST_GATHER_CONE, AIMCAST_RANK_SILHOUETTE},
		{EViewLockTraceType::Melee, AIMCAST_GATHER_CONE, AIMCAST_RANK_MELEE},
		{EViewLockTraceType::TopDown, AIMCAST_GATHER_CONE, AIMCAST_RANK_TOP_DOWN},
	};

	static const struct
	{
		float FViewLockFraming::* Property;
		double AimcastRigSettings::* Setting;
	} RigNumbers[] = {
		{&FViewLockFraming::HalfLife, &AimcastRigSettings::half_life},
		{&FViewLockFraming::MaxSpeed, &AimcastRigSettings::max_speed},
		{&FViewLockFraming::LookAhead, &AimcastRigSettings::look_ahead},
		{&FViewLockFraming::Sway, &AimcastRigSettings::sway},
		{&FViewLockFraming::RestLookDown, &AimcastRigSettings::rest_look_down},
		{&FViewLockFraming::MaxTilt, &AimcastRigSettings::max_tilt},
		{&FViewLockFraming::MaxBoom, &AimcastRigSettings::max_boom},
		{&FViewLockFraming::DeadZone, &AimcastRigSettings::dead_zone},
		{&FViewLockFraming::PawnWeight, &AimcastRigSettings::pawn_weight},
		{&FViewLockFraming::PawnClearance, &AimcastRigSettings::pawn_clearance},
		{&FViewLockFraming::FloorClearance, &AimcastRigSettings::floor_clearance},
		{&FViewLockFraming::RecoveryHalfLife, &AimcastRigSettings::recovery_half_life},
	};
}

aimcast::Status ViewLockSettings::ReadLock(
	const UViewLockComponent& Component, EViewLockTraceType TraceType, const aimcast::World& LibraryWorld, AimcastLockSettings& OutSettings)
{
	using namespace ViewLockSettingsDetail;

	AimcastLockSettings Defaults = {};
	aimcast::Status Status = LibraryWorld.default_settings(Defaults);
	Status = Status ? LibraryWorld.preset_settings(static_cast<uint32>(Component.Preset), OutSettings) : Status;
	for (const auto& Number : LockNumbers)
	{
		OutSettings.*Number.Setting = Component.*Number.Property;
	}
	OutSettings.flags = Component.bCheckSight ? 0 : AIMCAST_LOCK_IGNORE_SIGHT;
	for (const auto& Flag : LockFlags)
	{
		OutSettings.flags |= Component.*Flag.Property ? Flag.Flag : 0;
	}
	for (const auto& Ranking : Rankings)
	{
		if (Ranking.TraceType == TraceType)
		{
			OutSettings.gather = Ranking.Gather;
			OutSettings.rank = Ranking.Rank;
		}
	}
	OutSettings.break_distance = FMath::Max(Component.BreakDistance, Component.MaxFocusDist);
	OutSettings.locked_look = static_cast<uint32>(Component.LockedLook);
	// The property can turn recentring back on under a preset that has none.
	const double RecenterTime = OutSettings.recenter_time > 0.0 ? OutSettings.recenter_time : Defaults.recenter_time;
	OutSettings.recenter_time = Component.bRecenterOnFail ? RecenterTime : 0.0;
	return Status;
}

aimcast::Status ViewLockSettings::ReadRig(const UViewLockComponent& Component, const aimcast::World& LibraryWorld, AimcastRigSettings& OutSettings)
{
	const aimcast::Status Status = LibraryWorld.preset_settings(static_cast<uint32>(Component.Preset), OutSettings);
	for (const auto& Number : ViewLockSettingsDetail::RigNumbers)
	{
		OutSettings.*Number.Setting = Component.Framing.*Number.Property;
	}
	return Status;
}

aimcast::Status ViewLockSettings::WritePreset(UViewLockComponent& Component)
{
	using namespace ViewLockSettingsDetail;

	// The presets' lengths are in a world's units, and the component may be a template that has no world of its own.
	aimcast::World LibraryWorld;
	AimcastLockSettings Lock = {};
	AimcastRigSettings Rig = {};
	aimcast::Status Status = LibraryWorld.create(aimcast::default_world_desc(AIMCAST_HOST_UNREAL));
	Status = Status ? LibraryWorld.preset_settings(static_cast<uint32>(Component.Preset), Lock) : Status;
	Status = Status ? LibraryWorld.preset_settings(static_cast<uint32>(Component.Preset), Rig) : Status;
	if (!Status)
	{
		return Status;
	}

	for (const auto& Number : LockNumbers)
	{
		Component.*Number.Property = static_cast<float>(Lock.*Number.Setting);
	}
	for (const auto& Flag : LockFlags)
	{
		Component.*Flag.Property = (Lock.flags & Flag.Flag) != 0;
	}
	for (const auto& Ranking : Rankings)
	{
		if (Ranking.Gather == Lock.gather && Ranking.Rank == Lock.rank)
		{
			Component.TraceType = Ranking.TraceType;
		}
	}
	for (const auto& Number : RigNumbers)
	{
		Component.Framing.*Number.Property = static_cast<float>(Rig.*Number.Setting);
	}
	Component.LockedLook = static_cast<EViewLockLook>(Lock.locked_look);
	Component.bRecenterOnFail = Lock.recenter_time > 0.0;
	Component.MaxLookUp = static_cast<float>(Rig.max_look_up);
	Component.MaxLookDown = static_cast<float>(Rig.max_look_down);
	Component.bSteerCamera = Rig.max_speed > 0.0;

	// The library has no setting for these three. They are off by default, so that older assets keep their meaning.
	const bool bIsGenre = Component.Preset != EAimcastPreset::Default;
	Component.bFrameFight = bIsGenre && Component.bSteerCamera;
	Component.bPauseForOtherViewTargets = bIsGenre;
	Component.bCircleTarget = bIsGenre;
	return Status;
}

// The camera's rows of benches/feel, with that benchmark's fights and variants, filmed on the third-person template's rig
// through the melee preset. It is part of the Shipping build, which has no sanitizer to slow it.

#include <cstdio>

#include "Game.h"

namespace Feel
{
	constexpr double Tau = 360 * FakeRadians;
	constexpr uint64 Variants = 12;
	enum EFight { Idle, Sword, Strafe, Dog, Leap, Flyer, Stairs, RollPast, Switch };

	/** SplitMix64, as the benchmark has it. */
	struct FRandom
	{
		double Range(double Low, double High)
		{
			uint64 Bits = State += 0x9e3779b97f4a7c15;
			Bits = (Bits ^ Bits >> 30) * 0xbf58476d1ce4e5b9;
			Bits = (Bits ^ Bits >> 27) * 0x94d049bb133111eb;
			return Low + (High - Low) * std::ldexp(static_cast<double>((Bits ^ Bits >> 31) >> 11), -53);
		}
		uint64 State;
	};

	struct FVariant
	{
		explicit FVariant(uint64 Seed) : Mirror(Seed % 2 ? -1 : 1)
		{
			if (Seed == 0) return;
			FRandom Random = {Seed};
			Spacing = Random.Range(0.6, 1.7);
			Size = Random.Range(0.5, 1.6);
			Speed = Random.Range(0.55, 1.6);
			Phase = Random.Range(0, Tau);
			Lag = Seed % 3 ? Random.Range(0.02, 0.13) : 0;
		}
		double Mirror, Spacing = 1, Size = 1, Speed = 1, Phase = 0, Lag = 0.06;
	};

	/** The feet of both fighters, and the enemy's bone in its own space. */
	struct FPose
	{
		FVector Pawn, Enemy, Bone;
		double BoneYaw;
	};

	static double Chest(EFight Fight, const FVariant& V) { return V.Size * (Fight == Dog ? 0.5 : Fight == Leap ? 4 : Fight == Flyer ? 0 : 1.3); }
	static bool IsSwitched(EFight Fight, double Time) { return Fight == Switch && Time >= 2 && Time <= 5; }

	static double Smooth(double Value)
	{
		const double X = std::clamp(Value, 0.0, 1.0);
		return X * X * (3 - 2 * X);
	}

	static FPose GetPose(EFight Fight, const FVariant& V, double Time)
	{
		const double T = Time * V.Speed, Gap = 2.2 * V.Spacing;
		const auto At = [&V](double X, double Y, double Z) { return FromShared(X * V.Mirror, Y, Z); };
		const auto Progress = [&](double Start, double Seconds) { return std::clamp((Time - Start) * V.Speed / Seconds, 0.0, 1.0); };
		const auto Wave = [&](double Hertz) { return std::sin(Tau * Hertz * T + V.Phase); };
		const auto OnStairs = [&](double Z) { return At(0, 0.2 * std::floor(Z / 0.4), Z); };
		const double Rolls = std::floor(T / 2), Angle = (3.5 * T + 3 * (Rolls + Smooth((T - 2 * Rolls - 1.2) / 0.5))) / Gap;
		const double There = Progress(2, 1.4), Back = Progress(5, 1.4), Climbed = std::fmin(2 * T, 14);

		FPose Pose = {At(0, 0, 0), At(0, 0, 0), At(0, Chest(Fight, V), 0), 0};
		if (Fight == Idle || Fight == Sword) Pose.Enemy = At(0, 0, Gap);
		if (Fight == Idle) Pose.Bone = Pose.Bone + FromShared(0.15 * Wave(1.3), 0.12 * Wave(2), 0.15 * Wave(1)) * V.Size;
		if (Fight == Sword) Pose.BoneYaw = 180 + 100 * Wave(0.6);
		if (Fight == Strafe) Pose.Pawn = At(std::sin(Angle), 0, -std::cos(Angle)) * Gap;
		if (Fight == Dog) Pose.Enemy = At(1.1 * V.Spacing * std::sin(1.6 * T), 0, 5.6 * std::cos(1.6 * T));
		if (Fight == Leap) Pose.Enemy = At(0.4 * V.Spacing, 20 * V.Size * (There * (1 - There) + Back * (1 - Back)), (8 - 16 * There + 11 * Back) * V.Spacing);
		if (Fight == Flyer) Pose.Enemy = At(5 * std::sin(T) * V.Spacing, (4 + 2.5 * std::sin(1.7 * T + V.Phase)) * V.Size, (3 + 4 * std::cos(T)) * V.Spacing);
		if (Fight == Stairs) Pose.Pawn = OnStairs(Climbed), Pose.Enemy = OnStairs(Climbed + 2.7 * V.Spacing);
		if (Fight == RollPast) Pose.Pawn = At(0.7, 0, 4 * (Smooth(Progress(2, 0.7)) - Smooth(Progress(5, 0.7))) - 2) * V.Spacing;
		if (Fight == Switch) Pose.Enemy = (IsSwitched(Fight, Time) ? At(3, 0, 4) : At(-2, 0, 5)) * V.Spacing;
		return Pose;
	}

	/** An upright body, and a bone that holds either its lock point or its sword. It does not block the camera. */
	static USceneComponent* AddEnemy(FGame& Game, EFight Fight, const FVariant& V)
	{
		const double High = Fight == Leap ? 5 * V.Size : Chest(Fight, V), Low = Fight == Leap ? 1.5 * V.Size : std::fmin(High, 0.3);
		const auto AddCapsule = [](AActor* Actor, const FVector& Middle, double Length, double Radius)
		{
			UCapsuleComponent* const Capsule = Attach<UCapsuleComponent>(Actor, Middle, FromShared(Radius, Length / 2 + Radius, Radius));
			Capsule->FakeBlocks = 1 << ECC_Pawn;
			return Capsule;
		};
		APawn* const Enemy = Game.Spawn<APawn>(TEXT("Enemy"));
		Attach<USceneComponent>(Enemy, GetPose(Fight, V, 0).Enemy);
		AddCapsule(Enemy, FromShared(0, (Low + High) / 2, 0), High - Low, Fight == Leap ? 1.2 * V.Size : 0.3);
		USceneComponent* const Bone = Attach<USceneComponent>(Enemy);
		Bone->FakeName = TEXT("Bone");
		const double Blade = Fight == Sword ? 1.6 * V.Size - 0.3 : 0;
		UCapsuleComponent* const Held = AddCapsule(Enemy, FromShared(0, 0, Blade > 0 ? 0.3 + Blade / 2 : 0), Blade, Blade > 0 ? 0.04 : 0.2);
		Held->FakeParent = Bone;
		Held->FakeRelative.FakeRotation = FRotator(90, 0, 0).Quaternion();
		if (Fight != Sword) Attach<UViewLockTargetComponent>(Enemy)->LockPoints = {{TEXT("Bone")}};
		return Bone;
	}

	/** Percentages of the time, ranges in degrees, and the peak in degrees a second squared. The first second is left out. */
	struct FMeasures
	{
		double TargetOff = 0, KneesOff = 0, Covered = 0, YawRange = 0, PitchRange = 0, Acceleration = 0;
	};

	static bool Shows(const FPlayer& Player, const FVector& Point)
	{
		const FVector2D Pixel = Player.Project(Point);
		const bool bIsAhead = ((Point - Player.View().Location) | Player.View().Rotation.Vector()) > 0;
		return bIsAhead && Pixel.X >= 0 && Pixel.X <= 1920 && Pixel.Y >= 0 && Pixel.Y <= 1080;
	}

	static FMeasures Film(EFight Fight, uint64 Seed, double Rate)
	{
		const FVariant V(Seed);
		const FVector Middle(0, 0, 96);
		FGame Game;
		FPlayer& Hero = Game.Hero;
		Game.AddWall({0, 0, -50}, {5000, 5000, 50});
		USceneComponent* const First = AddEnemy(Game, Fight, V);
		USceneComponent* const Second = Fight == Switch && Seed != 0 ? AddEnemy(Game, Fight, V) : First;
		const FPose Start = GetPose(Fight, V, 0);
		Hero.Pawn->SetActorLocation(Start.Pawn + Middle);
		Hero.Controller->SetControlRotation({-12, (Start.Enemy - Start.Pawn).Rotation().Yaw, 0});
		Hero.Lock->ApplyPreset(EAimcastPreset::Melee);
		Game.Tick();
		Hero.Arm->bEnableCameraLag = V.Lag > 0;
		Hero.Arm->CameraLagSpeed = static_cast<float>(std::log(2) / V.Lag);

		FMeasures Result;
		FRange Yaws, Pitches;
		FRandom Random = {Seed};
		double Yaw = Hero.Yaw(), LastSpeed = 0, LastStep = 0, Measured = 0;
		for (double Time = 0; Time < 8;)
		{
			const double Step = Random.Range(0.75, 1.25) / Rate;
			const FPose Pose = GetPose(Fight, V, Time += Step);
			USceneComponent* const Bone = IsSwitched(Fight, Time) ? Second : First;
			Bone->FakeRelative = {Pose.Bone, FRotator(0, Pose.BoneYaw, 0).Quaternion()};
			Bone->GetOwner()->SetActorLocation(Pose.Enemy);
			Hero.Pawn->SetActorLocation(Pose.Pawn + Middle);
			check(Hero.Lock->GetTarget() == Bone->GetOwner() || Hero.Lock->LockOnActor(Bone->GetOwner()));
			Game.World->FakeTick(static_cast<float>(Step));
			check(Hero.Lock->GetTarget() == Bone->GetOwner());

			const double Speed = FRotator::NormalizeAxis(Hero.View().Rotation.Yaw - Yaw) / Step;
			Yaw += Speed * Step;
			if (Time > 1)
			{
				Measured += Step;
				Result.TargetOff += Shows(Hero, Bone->GetComponentLocation()) ? 0 : Step;
				Result.KneesOff += Shows(Hero, Pose.Pawn + FVector(0, 0, 50)) ? 0 : Step;
				Result.Covered += Hero.Covers(Bone->GetComponentLocation()) ? Step : 0;
				Result.Acceleration = std::fmax(Result.Acceleration, std::abs(Speed - LastSpeed) / ((Step + LastStep) / 2));
				Yaws.Add(Yaw);
				Pitches.Add(Hero.View().Rotation.Pitch);
			}
			LastSpeed = Speed;
			LastStep = Step;
		}
		for (double* Share : {&Result.TargetOff, &Result.KneesOff, &Result.Covered}) *Share *= 100 / Measured;
		Result.YawRange = Yaws.Size();
		Result.PitchRange = Pitches.Size();
		return Result;
	}
}

TEST(the_cameras_rows_of_the_feel_benchmark_hold_on_the_template)
{
	using namespace Feel;
	std::vector<FMeasures> Films[Switch + 1];
	for (int Fight = Idle; Fight <= Switch; ++Fight)
	{
		for (uint64 Seed = 0; Seed < Variants; ++Seed)
		{
			for (const double Rate : {30, 60, 144}) Films[Fight].push_back(Film(static_cast<EFight>(Fight), Seed, Rate));
		}
	}

	bool bAllHold = true;
	const auto Row = [&](const char* Name, double Most, double FMeasures::* Measure, EFight From, EFight To)
	{
		FRange Values;
		for (int Fight = From; Fight <= To; ++Fight)
		{
			for (const FMeasures& Measures : Films[Fight]) Values.Add(Measures.*Measure);
		}
		std::printf("%-20s %8.2f, at most %g\n", Name, Values.Most, Most);
		bAllHold &= Values.Most <= Most;
	};
	Row("leap_target_off", 1, &FMeasures::TargetOff, Leap, Leap);
	Row("leap_pawn_off", 1, &FMeasures::KneesOff, Leap, Leap);
	Row("switch_acceleration", 6000, &FMeasures::Acceleration, Switch, Switch);
	Row("dog_pitch", 10, &FMeasures::PitchRange, Dog, Dog);
	Row("roll_nod", 3, &FMeasures::PitchRange, Strafe, Strafe);
	Row("idle_sway", 1.5, &FMeasures::YawRange, Idle, Idle);
	Row("weapon_sway", 2, &FMeasures::YawRange, Sword, Sword);
	Row("pawn_covers_target", 5, &FMeasures::Covered, Idle, Switch);
	check(bAllHold);
}

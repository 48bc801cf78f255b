// The frame, and the lives of actors and components.

#include "Blueprint/UserWidget.h"
#include "Components/WidgetComponent.h"
#include "Engine/World.h"
#include "GameFramework/Pawn.h"
#include "GameFramework/PlayerController.h"
#include "GameFramework/WorldSettings.h"
#include "Misc/App.h"
#include "Subsystems/WorldSubsystem.h"

template <typename T>
static void Erase(std::vector<T*>& Items, T* Item) { Items.erase(std::remove(Items.begin(), Items.end(), Item), Items.end()); }

void UWorld::FakeTick(float RealTime)
{
	const float DeltaTime = RealTime * FakeTimeDilation;
	FApp::FakeDeltaTime = RealTime;
	++GFrameCounter;
	for (const ETickingGroup Group : {TG_PrePhysics, TG_DuringPhysics, TG_PostPhysics, TG_PostUpdateWork})
	{
		if (Group == TG_PostPhysics && FakePhysics) FakePhysics();
		for (AActor* Actor : std::vector(FakeActors))
		{
			APlayerController* const Player = Cast<APlayerController>(Actor);
			if (!IsValid(Player) || !Player->bFakeIsLocal) continue;
			if (Group == TG_PrePhysics) Player->FakePlayerTick(DeltaTime);
			if (Group == TG_PostUpdateWork) Player->FakeUpdateCamera(DeltaTime);
		}
		for (const AActor* Actor : std::vector(FakeActors))
		{
			for (UActorComponent* Component : std::vector(Actor->FakeComponents)) Component->FakeTick(Group, DeltaTime);
		}
	}
}

void UWorld::FakeTearDown()
{
	while (!FakeActors.empty()) FakeActors.front()->FakeEndPlay(EEndPlayReason::LevelTransition);
	bFakeIsGarbage = true;
	if (!FakeSubsystem) return;
	FakeSubsystem->Deinitialize();
	FakeSubsystem->bFakeIsGarbage = true;
}

AWorldSettings* UWorld::GetWorldSettings() { return SpawnActor<AWorldSettings>(); }

AActor* UActorComponent::GetOwner() const { return Cast<AActor>(FakeOuter); }

void UActorComponent::FakeTick(ETickingGroup Group, float DeltaTime)
{
	if (!IsRegistered() || !IsComponentTickEnabled() || PrimaryComponentTick.TickGroup != Group || FakeLastFrame == GFrameCounter) return;
	FakeLastFrame = GFrameCounter;
	for (const auto& Other : std::vector(FakePrerequisites))
	{
		if (Other.IsValid()) Other->FakeTick(Group, DeltaTime);
	}
	if (IsRegistered()) TickComponent(DeltaTime, LEVELTICK_All, &PrimaryComponentTick);
}

void UActorComponent::RegisterComponent()
{
	GetOwner()->FakeComponents.push_back(this);
	bFakeIsRegistered = true;
	// A component starts with its tick enabled, whether or not it is active.
	SetComponentTickEnabled(true);
	if (bAutoActivate) Activate();
	BeginPlay();
}

void UActorComponent::BeginPlay()
{
	if (FakeOnBeginPlay) FakeOnBeginPlay();
	bHasBegunPlay = true;
}

void UActorComponent::DestroyComponent()
{
	if (HasBegunPlay()) EndPlay(EEndPlayReason::Destroyed);
	Erase(GetOwner()->FakeComponents, this);
	bFakeIsRegistered = false;
	bFakeIsGarbage = true;
}

UActorComponent* UActorComponent::FakeCallServer()
{
	check(bFakeReplicates && Cast<APawn>(GetOwner())->IsLocallyControlled());
	++FakeServerCalls;
	return GetOwner()->HasAuthority() ? this : FakeServerCopy;
}

UActorComponent* UActorComponent::FakeCallClient()
{
	check(bFakeReplicates && GetOwner()->HasAuthority());
	return FakeClientCopy ? FakeClientCopy : this;
}

AActor* UActorComponent::FakeArrive(AActor* Actor) const
{
	for (AActor* Twin : GetWorld()->FakeActors)
	{
		if (IsValid(Actor) && Twin->FakeName == Actor->FakeName) return Twin;
	}
	return nullptr;
}

bool UActorComponent::FakeIsReplicated(FName Property) const
{
	TArray<FLifetimeProperty> Listed;
	GetLifetimeReplicatedProps(Listed);
	return bFakeReplicates && Listed.ContainsByPredicate([&](const FLifetimeProperty& Entry) { return Entry.FakeName == Property; });
}

void UWidgetComponent::SetWidgetClass(TSubclassOf<UUserWidget> Class)
{
	for (AActor* Actor : GetWorld()->FakeActors)
	{
		if (APlayerController* const First = Cast<APlayerController>(Actor)) return SetWidget(CreateWidget(First, Class));
	}
}

bool AActor::IsNetMode(ENetMode Mode) const { return GetWorld()->FakeNetMode == Mode; }

void AActor::GetSimpleCollisionCylinder(float& OutRadius, float& OutHalfHeight) const
{
	OutRadius = static_cast<float>(FakeRoot->FakeBounds.BoxExtent.X);
	OutHalfHeight = static_cast<float>(FakeRoot->FakeBounds.BoxExtent.Z);
}

FTransform AActor::GetActorTransform() const { return FakeRoot ? FakeRoot->FakeRelative : FTransform(); }
void AActor::SetActorLocation(const FVector& Location) { FakeRoot->FakeRelative.FakeLocation = Location; }
void AActor::SetActorRotation(FRotator Rotation) { FakeRoot->FakeRelative.FakeRotation = Rotation.Quaternion(); }

void AActor::GetAttachedActors(TArray<AActor*>& OutActors, bool bResetArray, bool bRecursivelyIncludeAttachedActors) const
{
	if (bResetArray) OutActors = {};
	for (AActor* Actor : GetWorld()->FakeActors)
	{
		if (bRecursivelyIncludeAttachedActors ? Actor->IsAttachedTo(this) : Actor->FakeParent == this) OutActors.Add(Actor);
	}
}

void AActor::FakeEndPlay(EEndPlayReason::Type Reason)
{
	Erase(GetWorld()->FakeActors, this);
	if (APawn* const Pawn = Cast<APawn>(this); Pawn && Pawn->GetController()) Pawn->GetController()->UnPossess();
	if (AController* const Controller = Cast<AController>(this)) Controller->UnPossess();
	for (UActorComponent* Component : std::vector(FakeComponents))
	{
		if (Component->HasBegunPlay()) Component->EndPlay(Reason);
	}
	while (!FakeComponents.empty()) FakeComponents.back()->DestroyComponent();
	FakeRoot = nullptr;
	bFakeIsGarbage = true;
}

FRotator APawn::GetControlRotation() const { return FakeController ? FakeController->GetControlRotation() : FRotator::ZeroRotator; }
bool APawn::IsLocallyControlled() const { return FakeController && FakeController->bFakeIsLocal; }

void AController::Possess(APawn* InPawn)
{
	UnPossess();
	if (InPawn->FakeController) InPawn->FakeController->UnPossess();
	FakePawn = InPawn;
	InPawn->FakeController = this;
}

void AController::UnPossess()
{
	if (FakePawn) std::exchange(FakePawn, nullptr)->FakeController = nullptr;
}

void AController::GetPlayerViewPoint(FVector& Location, FRotator& Rotation) const
{
	Location = FakePawn->GetPawnViewLocation();
	Rotation = GetControlRotation();
}

AActor* AController::GetViewTarget() const { return FakePawn; }

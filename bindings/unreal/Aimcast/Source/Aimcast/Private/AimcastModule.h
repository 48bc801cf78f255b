#pragma once

namespace AimcastLoader
{
	/** Loads the library, the first time only. The module does so as it starts, which may be after a constructor needs it. */
	void LoadOnce();
}

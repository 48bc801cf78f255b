using System;
using System.Collections.Generic;
using UnityEngine;

namespace Aimcast
{
    /// <summary>Bad settings or a missing library would fail in every frame, so each message is logged only once.</summary>
    struct ErrorLog
    {
        List<string> logged;

        /// <summary>For an exception filter: false for an exception that does not come from the library.</summary>
        public bool Reports(Exception error, Component source)
        {
            // The editor keeps an older library loaded after an upgrade, and that one lacks the newer functions.
            bool isOutdated = error is EntryPointNotFoundException;
            if (!(isOutdated || error is AimcastException || error is DllNotFoundException)) return false;
            logged ??= new List<string>();
            if (logged.Contains(error.Message)) return true;
            logged.Add(error.Message);
            string advice = isOutdated ? "\nThe loaded library is older than the package. Restart the editor." : "";
            Debug.LogError(
                $"{source.GetType().Name} on '{source.name}' cannot run. {error.GetType().Name}: {error.Message}{advice}",
                source);
            return true;
        }
    }
}

using UnityEngine;

namespace Aimcast
{
    /// <summary>
    /// Measures a velocity from positions in successive frames. Sample it at the same point of each frame: a script may
    /// move the object before or after any other point.
    /// </summary>
    struct VelocityMeter
    {
        // A sample that is more seconds old than this says nothing about the present.
        const double MaxAge = 0.5;

        // In metres a second. Anything faster is taken for a teleport.
        const float MaxSpeed = 150;

        Vector3 earlierPosition, latestPosition;
        double earlierTime, latestTime;
        int samples;

        /// <summary>The seconds since the earlier of its two samples, or infinity.</summary>
        public double Age => samples < 2 ? double.PositiveInfinity : Time.timeAsDouble - earlierTime;

        /// <summary>Zero while it is unknown.</summary>
        public Vector3 Velocity
        {
            get
            {
                if (Age > MaxAge) return default;
                Vector3 velocity = (latestPosition - earlierPosition) / (float)(latestTime - earlierTime);
                return velocity.magnitude <= MaxSpeed ? velocity : default;
            }
        }

        /// <summary>Takes this frame's position, and returns the velocity.</summary>
        public Vector3 Sample(Vector3 position)
        {
            double now = Time.timeAsDouble;
            if (samples == 0 || now > latestTime)
            {
                (earlierPosition, earlierTime, latestTime) = (latestPosition, latestTime, now);
                if (samples < 2) samples++;
            }
            latestPosition = position;
            return Velocity;
        }
    }
}

using static Aimcast.AimcastNative;
using static System.Runtime.InteropServices.MemoryMarshal;

namespace Aimcast
{
    public sealed unsafe partial class AimcastWorld
    {
        /// <summary>The default settings of a history, in this world's units.</summary>
        public AimcastHistorySettings CreateHistorySettings()
        {
            AimcastHistorySettings settings;
            Check(aimcast_history_settings_init(Handle, &settings, (nuint)sizeof(AimcastHistorySettings)));
            return settings;
        }

        /// <summary>Turns the history on, or off with a duration of 0. Either way it forgets every record.</summary>
        public void ConfigureHistory(AimcastHistorySettings settings) => Check(aimcast_history_configure(Handle, &settings));

        /// <summary>Records every entity as its state at a time in seconds. Call it after each tick's changes.</summary>
        public void RecordHistory(double time) => Check(aimcast_history_record(Handle, time));

        /// <summary>Describes the history, with the times that a query can rewind to.</summary>
        public AimcastHistoryInfo GetHistory()
        {
            AimcastHistoryInfo info;
            Check(aimcast_history_get(Handle, &info, (nuint)sizeof(AimcastHistoryInfo)));
            return info;
        }

        /// <summary>
        /// Finds the point of an entity that is nearest to <paramref name="origin"/>. For a query that rewinds, it finds
        /// the nearest that the entity came in the <paramref name="span"/> seconds up to the query's time.
        /// </summary>
        public AimcastClosestPoint ClosestPoint(ulong entity, AimcastVec3 origin, double span = 0,
            in AimcastQuery query = default)
        {
            AimcastFilter filter;
            AimcastClosestPoint closest;
            fixed (ulong* ignore = &GetReference(query.Ignore))
                Check(aimcast_entity_closest_point(Handle, entity, &origin, span, query.Raw(ignore, &filter), &closest,
                    (nuint)sizeof(AimcastClosestPoint)));
            return closest;
        }
    }
}

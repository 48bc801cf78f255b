using System;
using System.Text;
using static Aimcast.AimcastNative;

namespace Aimcast
{
    /// <summary>
    /// A call that the library refused, and which changed nothing. The message names the argument and the cause.
    /// </summary>
    public sealed class AimcastException : Exception
    {
        AimcastException(int status, string message) : base(message) => Status = status;

        /// <summary><c>AIMCAST_INVALID_ARGUMENT</c>, or one of the statuses that follow it.</summary>
        public int Status { get; }

        /// <summary>
        /// Throws unless a raw call worked. The message belongs to the thread, so check on the one that called.
        /// </summary>
        public static void Check(int status)
        {
            if (status != AIMCAST_OK) throw Latest(status);
        }

        static unsafe AimcastException Latest(int status)
        {
            const int capacity = (int)AIMCAST_MESSAGE_SIZE;
            byte* message = stackalloc byte[capacity];
            int length = Math.Min((int)aimcast_error_message(message, capacity), capacity - 1);
            return new AimcastException(status, Encoding.UTF8.GetString(message, length));
        }
    }
}

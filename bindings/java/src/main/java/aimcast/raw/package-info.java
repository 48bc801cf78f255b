/**
 * Every function, struct and constant of {@code aimcast.h}, as the package {@code aimcast} calls them.
 *
 * <p>No argument can crash the JVM. This package is outside the promise of compatibility, though: structs grow, so
 * compile against the very jar that you ship. Call {@link aimcast.Aimcast#load()} first, or make a {@code World}.
 *
 * <table>
 * <caption>From C to Java</caption>
 * <tr><th>In the header<th>Here
 * <tr><td>{@code aimcast_ray_cast}<td>{@code Native.rayCast}
 * <tr><td>a status other than OK<td>an {@link aimcast.AimcastException}
 * <tr><td>a size<td>left out
 * <tr><td>one point, cell, box, ray or grid to read<td>its numbers, one by one
 * <tr><td>one number or handle to write<td>the method's value
 * <tr><td>an {@code AimcastCount}<td>the value, for {@link aimcast.raw.Memory#count} and {@code more}
 * <tr><td>other numbers, points, cells, boxes, rays and edges<td>an array of their numbers
 * <tr><td>other structs<td>a {@code byte[]}, used through {@link aimcast.raw.Memory} and {@link aimcast.raw.Layout}
 * <tr><td>a pointer in a struct<td>an offset into the same {@code byte[]}, a multiple of 8; 0 is null
 * <tr><td>a string<td>its UTF-8 bytes, with no terminator
 * </table>
 */
package aimcast.raw;

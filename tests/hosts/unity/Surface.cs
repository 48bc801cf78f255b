using System;
using System.Reflection;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;
using Aimcast;
using Aimcast.Samples;
using UnityEngine;

/// <summary>
/// Prints what must never drift: the raw layer, in the form of layout.py, all that scenes store, and all
/// that scripts can name.
/// </summary>
static class Surface
{
    public static void PrintLayout()
    {
        foreach (FieldInfo constant in typeof(AimcastNative).GetFields())
            Console.WriteLine($"constant {constant.Name} {constant.GetRawConstantValue()}");
        foreach (MethodInfo function in typeof(AimcastNative).GetMethods(BindingFlags.Public | BindingFlags.Static))
        {
            // This throws unless the library exports it.
            Marshal.Prelink(function);
            string[] kinds = Array.ConvertAll(function.GetParameters(), parameter =>
                " " + KindOf(parameter.ParameterType));
            Console.WriteLine($"function {function.Name} {KindOf(function.ReturnType)}{string.Concat(kinds)}");
        }
        foreach (Type type in typeof(AimcastNative).Assembly.GetExportedTypes())
        {
            if (!type.IsValueType || type.IsNested || type.Name == nameof(AimcastQuery)) continue;
            Console.WriteLine($"struct {type.Name} {Marshal.SizeOf(type)}");
            foreach (FieldInfo field in type.GetFields(BindingFlags.Instance | BindingFlags.Public |
                BindingFlags.NonPublic))
            {
                FixedBufferAttribute array = field.GetCustomAttribute<FixedBufferAttribute>();
                string kind = array != null ? $"{KindOf(array.ElementType)}[{array.Length}]"
                    : IsRaw(field.FieldType) ? field.FieldType.Name : KindOf(field.FieldType);
                Console.WriteLine($"field {type.Name}.{field.Name} {Marshal.OffsetOf(type, field.Name)} {kind}");
            }
        }
    }

    public static void PrintSerialized()
    {
        foreach (Type type in typeof(AimcastScene).Assembly.GetExportedTypes())
        {
            if (type.IsEnum)
            {
                foreach (FieldInfo value in type.GetFields(BindingFlags.Public | BindingFlags.Static))
                    Console.WriteLine($"{type.FullName}.{value.Name} = {value.GetRawConstantValue()}");
            }
            else if (type.IsSerializable || type.IsSubclassOf(typeof(MonoBehaviour)))
            {
                // Private fields count, since Unity carries them over a script reload.
                PrintFields(type, BindingFlags.Public | BindingFlags.NonPublic);
            }
        }
        // Importing a sample again replaces its scripts, and scenes keep their values.
        foreach (Type type in typeof(ClickToPick).Assembly.GetExportedTypes())
            if (type.Namespace == typeof(ClickToPick).Namespace) PrintFields(type, BindingFlags.Public);
    }

    /// <summary>A scene that was saved before a field existed gives it its default, so the defaults are pinned too.</summary>
    static void PrintFields(Type type, BindingFlags access)
    {
        object fresh = Activator.CreateInstance(type);
        foreach (FieldInfo field in type.GetFields(access | BindingFlags.Instance | BindingFlags.DeclaredOnly))
        {
            if (field.IsNotSerialized) continue;
            Console.WriteLine($"{type.FullName}.{field.Name}: {field.FieldType}");
            if (field.FieldType.IsValueType)
                Console.WriteLine($"{type.FullName}.{field.Name} defaults to {Show(field.GetValue(fresh))}");
        }
    }

    static string Show(object value) => value switch
    {
        Vector2 v => $"({v.x}, {v.y})",
        Vector3 v => $"({v.x}, {v.y}, {v.z})",
        Color color => $"({color.r}, {color.g}, {color.b}, {color.a})",
        LayerMask mask => $"{mask.value}",
        IConvertible plain => $"{plain}",
        _ => throw new NotSupportedException($"A {value.GetType()} cannot be shown."),
    };

    /// <summary>Leaves out the raw functions and fields, which the header holds.</summary>
    public static void PrintMembers()
    {
        foreach (Type known in new[] { typeof(AimcastNative), typeof(AimcastScene) })
            foreach (Type type in known.Assembly.GetExportedTypes())
                if (type != typeof(AimcastNative) && !(type.IsNested && IsRaw(type))) PrintMembers(type);
    }

    static void PrintMembers(Type type)
    {
        Console.WriteLine($"{type} : {type.BaseType}");
        foreach (Type promised in type.GetInterfaces())
            if (!promised.IsAssignableFrom(type.BaseType)) Console.WriteLine($"{type} : {promised}");
        bool hasOwnFields = !IsRaw(type) || type == typeof(AimcastQuery);
        foreach (MemberInfo member in type.GetMembers(BindingFlags.Public | BindingFlags.Instance |
            BindingFlags.Static | BindingFlags.DeclaredOnly))
        {
            if (member is FieldInfo field && hasOwnFields && !field.IsSpecialName)
                Console.WriteLine($"{type}.{field.Name}: {field.FieldType}");
            if (member is not MethodBase method) continue;
            string parameters = string.Join(", ", Array.ConvertAll(method.GetParameters(), parameter =>
                $"{parameter.ParameterType} {parameter.Name}{(parameter.IsOptional ? "?" : "")}"));
            Console.WriteLine($"{type}.{method.Name}({parameters}): {(method as MethodInfo)?.ReturnType ?? type}");
            foreach (ParameterInfo parameter in method.GetParameters())
                if (parameter.IsOptional && parameter.DefaultValue is IConvertible value)
                    Console.WriteLine($"{type}.{method.Name}({parameter.Name}) defaults to {value}");
        }
    }

    static bool IsRaw(Type type) => type.IsValueType && type.Assembly == typeof(AimcastNative).Assembly;

    /// <summary>Takes only what is blittable and what Burst can pass: no bool, no string, no struct by value.</summary>
    static string KindOf(Type type) =>
        type.IsPointer ? (IsRaw(type.GetElementType()) || type == typeof(void*) ? type.Name
            : KindOf(type.GetElementType()) + "*").Replace("Void", "void") :
        type == typeof(byte) ? "char" :
        type == typeof(ushort) ? "uint16_t" :
        type == typeof(int) ? "int32_t" :
        type == typeof(uint) ? "uint32_t" :
        type == typeof(ulong) ? "uint64_t" :
        type == typeof(UIntPtr) ? "size_t" :
        type == typeof(float) ? "float" :
        type == typeof(double) ? "double" : throw new NotSupportedException($"{type} is not for a raw declaration.");
}

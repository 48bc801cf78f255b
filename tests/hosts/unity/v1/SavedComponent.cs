using System;
using System.Collections.Generic;
using System.IO;
using System.Reflection;
using UnityEngine;

/// <summary>
/// Opens a component from the YAML beside this file, which has the first release's fields in the form that Unity saves
/// them. As in Unity, a field that the YAML lacks keeps the value of its initializer.
/// </summary>
static class SavedComponent
{
    /// <summary>The YAML's values, by paths such as <c>rules.rank</c>.</summary>
    public static Dictionary<string, string> Read<T>()
    {
        var values = new Dictionary<string, string>();
        string group = "";
        foreach (string line in File.ReadAllLines($"tests/hosts/unity/v1/{typeof(T).Name}.yaml"))
        {
            string[] pair = line.Split(new[] { ':' }, 2);
            string name = pair[0].Trim(), value = pair[1].Trim();
            if (value == "") group = name;
            else if (name == "m_Bits") values[group] = value;
            else if (name != "serializedVersion") values[line.StartsWith("    ") ? $"{group}.{name}" : name] = value;
        }
        return values;
    }

    public static T Open<T>(GameObject owner) where T : MonoBehaviour
    {
        owner.SetActive(false);
        T component = owner.AddComponent<T>();
        foreach (KeyValuePair<string, string> saved in Read<T>())
        {
            string[] path = saved.Key.Split('.');
            object holder = path.Length == 1 ? component : typeof(T).GetField(path[0]).GetValue(component);
            FieldInfo field = holder.GetType().GetField(path[path.Length - 1]) ?? throw new MissingFieldException(saved.Key);
            if (field.FieldType.IsValueType) field.SetValue(holder, Parse(saved.Value, field.FieldType));
        }
        component.Send("OnValidate");
        owner.SetActive(true);
        return component;
    }

    static object Parse(string text, Type type)
    {
        if (type == typeof(bool)) return text == "1";
        if (type == typeof(float)) return float.Parse(text);
        if (type == typeof(LayerMask)) return (LayerMask)int.Parse(text);
        if (type.IsEnum) return Enum.ToObject(type, int.Parse(text));
        object value = Activator.CreateInstance(type);
        foreach (string member in text.Trim('{', '}').Split(new[] { ',' }))
        {
            string[] pair = member.Split(new[] { ':' });
            type.GetField(pair[0].Trim()).SetValue(value, float.Parse(pair[1]));
        }
        return value;
    }
}
